"""Whom greedy would rather attack: the dangerous and the frail, unless allies have them covered."""

from events.alternity.injuries import Injuries
from sim.plugin import Table, appeal, goals
from sim.systems.alternity.ai.estimates import CharacterEstimate, menace_of
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules.actions import actions_left, has_action, is_barred
from sim.systems.alternity.rules.injuries import health
from sim.systems.alternity.rules.intents import Mark


def harm_to_drop(table: Table, who: int) -> int:
    return 1 + table.row(CharacterEstimate, who).durability * health(table, who) // 100


def later_actions(table: Table, who: int) -> int:
    """Those that a fall would cost. One in this very phase is taken all the same."""
    if is_barred(table, who):
        return 0
    return max(0, actions_left(table, who) - has_action(table, who))


def appeal_of(table: Table, who: int, target: int, harm: int) -> int:
    """In percent. `harm` is what one attack is expected to do, and an ally's is taken to match."""
    penalty = min(table.row(Injuries, target).penalty, WEIGHTS.most_penalty_counted)
    menace = menace_of(table, target) * (100 - WEIGHTS.each_penalty * penalty)
    if goals.is_decisive(table, who, target):  # however harmless
        menace = 100 * WEIGHTS.most_menace
    liking = appeal(table, who, target) * menace // (100 * 100)
    liking += liking * later_actions(table, target) * WEIGHTS.each_later_action // 100
    attacks = table.row(Mark, target).attacks
    if attacks:
        covered = 100 * attacks * harm // harm_to_drop(table, target)
        liking = liking * max(WEIGHTS.overkill, min(100, WEIGHTS.fully_covered - covered)) // 100
    return min(liking, WEIGHTS.most_appeal)
