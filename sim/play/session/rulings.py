"""A game master's rulings between two steps, as events."""

import re
from collections.abc import Callable
from typing import Any

from events import State, fold_all
from events.conditions.sheets import Condition, ConditionRules
from events.core.clock import Clock, Ending, Stage
from events.core.marks import Change, Overruled
from events.core.roster import NOBODY, Combatant, Presence, Status
from events.core.turns import Initiative, InitiativeSet, Seated
from events.records import tag
from sim.conditions.changes import WORST_BLEEDING, die, gain, is_immune, let_go, lose
from sim.conditions.dying import become_dying
from sim.conditions.queries import has
from sim.engine.arrival import bring_in
from sim.engine.combatants import is_present, set_status, side_of
from sim.engine.dice import battle_key, mix
from sim.engine.goals.verdict import judge
from sim.engine.table import Table
from sim.interface.scene import spoken
from sim.interface.words import IllegalError, Words, longest_opening, split, whole_number
from sim.keys.spelling import match, quote, suggest
from sim.limits import MOST_ROUNDS
from sim.play.language.lexicon import Lexicon
from sim.report.story import SHIP_STATUS
from sim.store.logs.log import Log
from sim.store.logs.steps import table_for

WAYS_OUT = {
    spoken(status): status
    for status in (Status.FLED, Status.DEAD, Status.DOWN, Status.SURRENDERED, Status.ESCAPED)
} | {word: status for status, word in SHIP_STATUS.items()}


def rule(log: Log, lexicon: Lexicon, state: State, text: str) -> list[Any]:
    """The `Overruled` event, and those that follow from it. `state` is left as it is."""
    verb, *words = split(text)
    if verb == "note":
        if not words:
            raise IllegalError("write the note after it: note the bridge is on fire")
        return [Overruled(text)]
    if state[Clock][0].stage == Stage.OVER:
        raise IllegalError("the fight is over")
    ruling = Ruling(log, lexicon, state)
    RULINGS_BY_VERB[verb](ruling, tuple(words))
    if (result := judge(ruling.table)).ending != Ending.UNDECIDED:
        ruling.table.emit(result)
    return [Overruled(text, tuple(ruling.changes)), *ruling.table.log]


class Ruling:
    """Works out one ruling, on a table of its own."""

    def __init__(self, log: Log, lexicon: Lexicon, state: State) -> None:
        self.log, self.lexicon, self.state = log, lexicon, state
        self.changes: list[Change] = []
        self.table = self.new_table(state)

    def new_table(self, state: State) -> Table:
        log, table = self.log, table_for(Table, self.log, state)
        table.start_battle(mix(battle_key(log.seed, log.number), state[Clock][0].round), log.number)
        table.begin(0)
        return table

    def name(self, who: int) -> str:
        return self.log.names["combatants"][who]

    def set(self, words: Words) -> None:
        who, rest = self.lexicon.combatants.one(words)
        tracks = self.log.system.tracks(self.log.system.carried, self.log.names)
        cells = tracks.cells(self.state, who)
        label = " ".join(word for word in rest[:-1] if word != "to")
        value = whole_number(rest[-1]) if rest else None
        if value is None or not label:
            raise IllegalError(f"write: set NAME WHAT NUMBER, with one of: {', '.join(cells)}")
        found = next((each for each in cells if split(each) == split(label)), None)
        if found is None:
            raise IllegalError(f"{self.name(who)} has no {quote(label)}; {suggest(label, cells)}")
        assigned = tracks.assignments(self.state, who, cells[found], value)
        self.changes = [
            Change(*tag(cell.record), cell.row, cell.field, now) for cell, now in assigned.items()
        ]
        self.table = self.new_table(fold_all(self.state, [Overruled("", tuple(self.changes))]))
        tracks.follow_up(self.table, who, cells[found])

    def afflicted(self, words: Words) -> tuple[int, Condition, Words]:
        if ConditionRules not in self.state:
            raise IllegalError(f"{self.log.system.name} has no conditions")
        who, rest = self.lexicon.combatants.one(words)
        known, name = [spoken(each) for each in Condition], rest[0] if rest else ""
        found = match(name.replace("ised", "ized"), known)
        if found is None:
            raise IllegalError(f"there is no condition {quote(name)}; {suggest(name, known)}")
        if not is_present(self.table, who):
            raise IllegalError(f"{self.name(who)} is not in the fight")
        return who, Condition[found.upper()], rest[1:]

    def condition(self, words: Words) -> None:
        who, condition, rest = self.afflicted(words)
        pattern = r"(?:(?:level )?([0-9]{1,4}) )?(?:for ([0-9]{1,4}) (?:rounds? )?)?(?:by (.+))?"
        found = re.fullmatch(pattern, "".join(f"{word} " for word in rest))
        if not found or int(found[2] or 0) > MOST_ROUNDS:
            raise IllegalError("write: condition NAME CONDITION [NUMBER] [for N rounds] [by NAME]")
        if is_immune(self.table, who, condition):
            raise IllegalError(f"{self.name(who)} is immune to that")
        source = self.lexicon.combatants.one(split(found[3]))[0] if found[3] else NOBODY
        # As in a scenario, a bare number is a level where there are levels, and else rounds.
        number, rounds, level = int(found[1] or 0), int(found[2] or 0), 0
        if condition == Condition.EMP:
            level = self.table.row(ConditionRules).emp_restart_actions
        if condition in (Condition.BLEEDING, Condition.AGONY):
            level = number or 1
        if condition == Condition.BLEEDING and level > WORST_BLEEDING:
            raise IllegalError(f"bleeding goes up to {WORST_BLEEDING}")
        if condition == Condition.DYING:
            become_dying(self.table, who, source)
        else:
            levelled = condition in (Condition.BLEEDING, Condition.AGONY)
            gain(self.table, who, condition, source, level, rounds or number * (not levelled))

    def clear(self, words: Words) -> None:
        who, condition, rest = self.afflicted(words)
        if rest or not has(self.table, who, condition):
            raise IllegalError(f"{self.name(who)} is not {' '.join((spoken(condition), *rest))}")
        lose(self.table, who, condition)

    def crew(self, ship: int) -> list[int]:
        return [who for who, each in enumerate(self.state[Combatant]) if each.aboard == ship]

    def bring(self, words: Words) -> None:
        who, rest = self.lexicon.combatants.one(words[words[:1] in (("in",), ("back",)) :])
        if rest not in ((), ("in",), ("back",)):
            raise IllegalError("write: bring NAME")
        if self.table.row(Presence, who).status == Status.STANDING:
            raise IllegalError(f"{self.name(who)} is already in the fight")
        if self.table.row(Presence, who).status == Status.WAITING:
            bring_in(self.table, who)
            return
        for each in (who, *self.crew(who)):
            set_status(self.table, each, Status.STANDING)
            if ConditionRules in self.state:
                lose(self.table, each, Condition.DYING)
                lose(self.table, each, Condition.UNCONSCIOUS)

    def remove(self, words: Words) -> None:
        who, rest = self.lexicon.combatants.one(words)
        way = " ".join(rest) or "fled"
        if way not in WAYS_OUT:
            raise IllegalError(f"nobody leaves {quote(way)}; {suggest(way, WAYS_OUT)}")
        if self.table.row(Presence, who).status == WAYS_OUT[way]:
            raise IllegalError(f"{self.name(who)} has already left the fight so")
        for each in (who, *self.crew(who)):
            if ConditionRules in self.state:
                (die if WAYS_OUT[way] == Status.DEAD else let_go)(self.table, each)
            set_status(self.table, each, WAYS_OUT[way])

    def initiative(self, words: Words) -> None:
        """Scores are rolled as usual, then dealt out in the stated order."""
        table = self.table
        if Initiative not in self.state:
            raise IllegalError("this system has phases; state each result: NAME: ROLL RESULT")
        able = [
            who
            for who, each in enumerate(self.state[Combatant])
            if each.takes_turns and (is_present(table, who) or table.row(Initiative, who).rolled)
        ]
        order, roller = self.stated(words, able), self.new_table(self.state)
        scores = {
            who: held.score
            if (held := table.row(Initiative, who)).rolled
            else table.rules.initiative(roller, who)
            for who in able
        }
        order += sorted((who for who in able if who not in order), key=lambda who: -scores[who])
        dealt = sorted(scores.values())
        for place in range(1, len(dealt)):
            dealt[place] = max(dealt[place], dealt[place - 1] + 1)
        for who in order:
            table.emit(InitiativeSet(who, dealt.pop()))
        if table.row(Clock).stage != Stage.IN_ROUND or table.row(Clock).position < 0:
            for slot, who in enumerate(order):
                table.emit(Seated(slot, who))

    def stated(self, words: Words, able: list[int]) -> list[int]:
        """A side's name, or a ship's, stands for its next member."""
        meanings = {
            split(name): [who for who in able if side_of(self.table, who) == side]
            for side, name in enumerate(self.log.names["sides"])
        }
        for name, (_, meant) in self.lexicon.combatants.forms.items():
            if len(meant) == 1 and (name not in meanings or name == split(self.name(meant[0]))):
                meanings[name] = [each for each in (*meant, *self.crew(*meant)) if each in able]
        order: list[int] = []
        while words or not order:
            name = longest_opening(words, meanings)
            if not name:
                self.lexicon.combatants.one(words)
            left = [who for who in meanings[name] if who not in order]
            if not left:
                raise IllegalError(f"{' '.join(name)} has no turn left to be given")
            order.append(left[0])
            words = words[len(name) :]
        return order


RULINGS_BY_VERB: dict[str, Callable[[Ruling, Words], None]] = {
    "set": Ruling.set,
    "condition": Ruling.condition,
    "clear": Ruling.clear,
    "bring": Ruling.bring,
    "remove": Ruling.remove,
    "initiative": Ruling.initiative,
}
