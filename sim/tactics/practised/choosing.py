"""The practised player's answer."""

from events.core.notes import Choice
from events.core.practice import Playbook
from sim.engine.combatants import side_of
from sim.engine.hints import cold
from sim.engine.table import Table
from sim.tactics.greedy import wins_tie
from sim.tactics.practised.cues import begin_noticing, notice_situation, retargets, role_of
from sim.tactics.practised.exploring import explore
from sim.tactics.practised.scoring import FORBIDDEN, find_rivals, score_choices
from sim.tactics.practised.weights import (
    ANY_WEIGHT,
    OCCASIONS,
    OTHER_MOVES,
    first_departure,
    first_occasion,
    move_number,
)


def pick_by_practice(table: Table, who: int, options: int, usual: int) -> int:
    """`usual` is greedy's answer, which has left its `worths` on the table."""
    table.cued = 0  # even if it notices nothing, since the watcher of lessons reads this
    weighted = find_rivals(table, who, options, usual)
    is_learning = table.learner == side_of(table, who) + 1
    if not (weighted & ANY_WEIGHT or is_learning):
        return usual
    begin_noticing(table, who, table.heeded if is_learning else weighted)
    if weighted & OTHER_MOVES:  # else it would add the same to every score
        notice_situation(table, who, table.row(Choice, usual))
    if is_learning:
        for index in range(options):
            table.scores[index] = FORBIDDEN
    score_choices(table, who, usual, only_best=not is_learning)
    if is_learning:
        return explore(table, who, options, usual)
    best = usual
    for at in range(table.rivalled):
        index = table.rivals[at]
        lead = table.scores[index] - table.scores[best]
        if lead > 0 or (lead == 0 and usual != best and greedy_prefers(table, who, index, best)):
            best = index
    if best != usual and is_dropped(table, who, usual, best):
        best = usual
    if table.counting:
        note_rivals(table, who, usual, best)
    return best


@cold
def note_rivals(table: Table, who: int, usual: int, chosen: int) -> None:
    """Each occasion has two counts: when it was passed over, and when it was made."""
    if table.trailed + table.rivalled > len(table.trail):
        return
    first = first_departure(side_of(table, who), table.row(Choice, usual).move)
    for at in range(table.rivalled):
        index = table.rivals[at]
        departure = first + move_number(table.row(Choice, index).move)
        occasion = first_occasion(role_of(table, who)) + table.ranks[index] - 1
        table.trail[table.trailed] = 2 * (OCCASIONS * departure + occasion) + (index == chosen)
        table.trailed += 1


def count_departures(table: Table) -> None:
    """Call it once the battle is over, so that one that is played again counts once."""
    while table.trailed:
        table.trailed -= 1
        table.departures[table.trail[table.trailed]] += 1


def greedy_prefers(table: Table, who: int, index: int, rival: int) -> bool:
    if table.worths[index] != table.worths[rival]:
        return table.worths[index] > table.worths[rival]
    return wins_tie(table, who, table.row(Choice, index), table.row(Choice, rival))


@cold
def is_dropped(table: Table, who: int, usual: int, chosen: int) -> bool:
    before, after = table.row(Choice, usual), table.row(Choice, chosen)
    side, aims_elsewhere = side_of(table, who), retargets(before, after)
    for each in table.row(Playbook).dropped:
        same_moves = each.usual == before.move and each.chosen == after.move
        if same_moves and each.side == side and each.retargets == aims_elsewhere:
            return True
    return False
