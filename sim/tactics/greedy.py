"""The player who takes whatever the rules say is worth most right now."""

from events.core.notes import Choice
from events.core.practice import Playbook
from events.core.roster import NOBODY, Combatant
from sim.engine.dice import mix
from sim.engine.hints import cold, inlined
from sim.engine.table import Table

BELOW_ANY_WORTH = -(2**63)


def pick_greedily(table: Table, who: int, options: int) -> int:
    best, best_worth, keeps_worths = 0, BELOW_ANY_WORTH, table.count(Playbook)
    for index in range(options):
        choice = table.row(Choice, index)
        worth = table.rules.worth(table, who, choice)
        if keeps_worths:
            table.worths[index] = worth
        if worth >= best_worth and (
            worth > best_worth or wins_tie(table, who, choice, table.row(Choice, best))
        ):
            best, best_worth = index, worth
    return best


@cold
def worth_of(table: Table, who: int, choice: Choice) -> int:
    """For the other players, so that the rules' `worth` is compiled once for all of them."""
    return table.rules.worth(table, who, choice)


@inlined
def wins_tie(table: Table, who: int, choice: Choice, rival: Choice) -> bool:
    """Between targets, by luck, so that the file's order favours nobody. Else the first offered."""
    if choice.target == rival.target or NOBODY in (choice.target, rival.target):
        return False
    luck = table.luck(who)
    mine = mix(luck, table.row(Combatant, choice.target).key)
    return mine > mix(luck, table.row(Combatant, rival.target).key)
