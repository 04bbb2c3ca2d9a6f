"""`bring`, `remove` and `end`: who is in the fight, and whether it goes on."""

from events.conditions.sheets import Condition, ConditionRules
from events.core.clock import BattleEnded, Ending
from events.core.marks import Labelled
from events.core.roster import NOBODY, Presence, Status
from sim.conditions.changes import die, let_go, lose
from sim.engine.arrival import bring_in
from sim.engine.combatants import set_status
from sim.interface.scene import spoken
from sim.interface.words import IllegalError, Words
from sim.keys.spelling import quote, suggest
from sim.play.rulings.ruling import Ruling
from sim.report.story import SHIP_STATUS

LEADING = ("the", "fight", "in", "as", "a", "with", "victory", "for")
WAYS_OUT = {
    spoken(status): status
    for status in (Status.FLED, Status.DEAD, Status.DOWN, Status.SURRENDERED, Status.ESCAPED)
} | {word: status for status, word in SHIP_STATUS.items()}


def bring(ruling: Ruling, words: Words) -> None:
    who, rest = ruling.subject(words[words[:1] in (("in",), ("back",)) :])
    if rest not in ((), ("in",), ("back",)):
        raise IllegalError("write: bring NAME")
    if ruling.table.row(Presence, who).status == Status.STANDING:
        raise IllegalError(f"{ruling.name(who)} is already in the fight")
    if ruling.table.row(Presence, who).status == Status.WAITING:
        bring_in(ruling.table, who)
        return
    for each in (who, *ruling.crew(who)):
        set_status(ruling.table, each, Status.STANDING)
        if ConditionRules in ruling.state:
            lose(ruling.table, each, Condition.DYING)
            lose(ruling.table, each, Condition.UNCONSCIOUS)


def remove(ruling: Ruling, words: Words) -> None:
    who, rest = ruling.subject(words)
    way = " ".join(rest) or "fled"
    if way not in WAYS_OUT:
        raise IllegalError(f"nobody leaves {quote(way)}; {suggest(way, WAYS_OUT)}")
    if ruling.table.row(Presence, who).status == WAYS_OUT[way]:
        raise IllegalError(f"{ruling.name(who)} has already left the fight so")
    for each in (who, *ruling.crew(who)):
        if ConditionRules in ruling.state:
            (die if WAYS_OUT[way] == Status.DEAD else let_go)(ruling.table, each)
        set_status(ruling.table, each, WAYS_OUT[way])


def end(ruling: Ruling, words: Words) -> None:
    """`end crew wins, the guards give up`. What follows the result is kept as its reason."""
    words = words[next((at for at, word in enumerate(words) if word not in LEADING), len(words)) :]
    if not words:
        raise IllegalError("write: end SIDE wins, or: end draw; a reason may follow")
    winner, rest = (NOBODY, words[1:]) if words[0] == "draw" else ruling.side(words)
    if winner != NOBODY and rest[:1] not in ((), ("wins",), ("win",), ("won",)):
        raise IllegalError("name the side that wins: end SIDE wins; a reason may follow")
    reason = " ".join(rest[winner != NOBODY :]) or "the game master rules so"
    ruling.table.note(Labelled(NOBODY, 0, reason))
    ruling.table.emit(BattleEnded(winner, Ending.MUTUAL if winner == NOBODY else Ending.GOAL))
