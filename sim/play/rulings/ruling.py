"""One ruling while it is worked out."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from events import State, fold_all
from events.conditions.sheets import ConditionRules
from events.core.clock import Clock
from events.core.marks import Change, Drawn, Overruled
from events.core.notes import Choice, Rolling
from events.core.roster import NOBODY, Combatant
from events.folding import thaw
from events.records import tag
from sim.engine.combatants import is_present
from sim.engine.dice import battle_key, mix
from sim.engine.table import Table
from sim.interface.scene import PLAIN_MOVES, Scene
from sim.interface.tracks import Cell
from sim.interface.words import IllegalError, Words, split, starts_with
from sim.play.language.clauses import Clause
from sim.play.language.lexicon import Lexicon
from sim.play.language.names import Directory, no_use_for
from sim.play.rolls import Roll, TrialTable
from sim.store.logs.log import Log
from sim.store.logs.steps import table_for
from sim.tactics.greedy import pick_greedily


class Occasion(NamedTuple):
    """When a ruling is made."""

    log: Log  # with the names and the scenario of that moment
    lexicon: Lexicon
    state: State
    entries: int = 0  # of the log so far, so that no two rulings roll alike
    #: For one that is put before the step in progress: that step, and how far it has come.
    step: int = 0
    dice: Mapping[int, int] = {}
    taped: int = 0
    asks_for_dice: bool = False


class DiceWantedError(Exception):
    """A ruling needs a roll that its words do not give."""

    def __init__(self, roll: Roll) -> None:
        self.roll = roll


class Ruling:
    def __init__(self, occasion: Occasion, text: str) -> None:
        self.occasion, self.text = occasion, text
        self.log, self.lexicon, self.state = occasion[:3]
        self.referee = self.log.system.referee
        self.words = text  # as it is logged; a ruling may spell it out
        self.changes: list[Change] = []
        self.earlier: list[Any] = []
        self.table = self.new_table(self.state)

    @property
    def events(self) -> list[Any]:
        return [Overruled(self.words, tuple(self.changes)), *self.earlier, *self.table.log]

    @property
    def scene(self) -> Scene:
        return Scene(thaw(self.table.state), self.log.names, self.log.system.vocabulary)

    def new_table(self, state: State) -> "RulingTable":
        log, table = self.log, table_for(RulingTable, self.log, state)
        luck = mix(
            mix(battle_key(log.seed, log.number), state[Clock][0].round), self.occasion.entries
        )
        table.ruling = self
        table.start_battle(luck, log.number)
        table.begin(0)
        return table

    def assign(self, values: Mapping[Cell, int]) -> None:
        """Before anything is emitted."""
        self.changes += [
            Change(*tag(cell.record), cell.row, cell.field, int(value))
            for cell, value in values.items()
        ]
        self.table = self.new_table(fold_all(self.state, [Overruled("", tuple(self.changes))]))

    def name(self, who: int) -> str:
        return self.log.names["combatants"][who]

    def subject(self, words: Words) -> tuple[int, Words]:
        """Whom the ruling is about. The log has the name in full."""
        who, rest = self.lexicon.combatants.one(words)
        typed = words[: len(words) - len(rest)]
        if typed != split(self.name(who)) and ";" not in self.words:
            self.words = " ".join((split(self.text)[0], self.name(who), *rest))
        return who, rest

    def present(self, words: Words) -> tuple[int, Words]:
        who, rest = self.subject(words)
        if not is_present(self.table, who):
            raise IllegalError(f"{self.name(who)} is not in the fight")
        return who, rest

    def actor(self, words: Words) -> tuple[int, Words]:
        """One who rolls and takes turns. A ship stands for its crew, if that is one."""
        who, rest = self.present(words)
        if self.state[Combatant][who].takes_turns:
            return who, rest
        if len(crew := self.crew(who)) > 1:
            raise IllegalError("name one of its crew", list(map(self.name, crew)))
        return crew[0], rest

    def side(self, words: Words) -> tuple[int, Words]:
        return Directory(self.log.names["sides"], "side").one(words)

    def crew(self, ship: int) -> list[int]:
        return [who for who, each in enumerate(self.state[Combatant]) if each.aboard == ship]

    def need_conditions(self) -> None:
        if ConditionRules not in self.state:
            raise IllegalError(f"{self.log.system.name} has no conditions, which this needs")

    def roll(
        self, deed: Callable[[Table], object], dice: Sequence[Clause], aim: int = NOBODY
    ) -> None:
        """Carry out something that rolls. `aim` is whom to attack, if the rules ask."""
        table = self.table
        self.earlier += table.log
        self.table = table = self.new_table(table.state)
        table.deed, table.dice, table.aim = deed, list(dice), aim
        deed(table)
        if table.dice:
            raise no_use_for((*table.dice[0].purpose, *table.dice[0].words))


class RulingTable(Table):
    """It takes its dice from the ruling's words, and declines whatever is optional."""

    ruling: Ruling
    deed: Callable[[Table], object] | None = None
    aim = NOBODY

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.dice: list[Clause] = []
        self.faces: list[int] = []

    def answer(self, who: int, options: int) -> int:
        vocabulary = self.ruling.log.system.vocabulary
        choices = [self.row(Choice, index) for index in range(options)]
        moves = [vocabulary.move(choice.move) for choice in choices]
        for at, choice in enumerate(choices):
            if (moves[at], choice.target) == ("attack", self.aim):
                self.aim = NOBODY
                return at
        plain = [move for move in (*PLAIN_MOVES, *vocabulary.plain_moves) if move in moves]
        self.noting = False
        answer = moves.index(plain[0]) if plain else pick_greedily(self, who, options)
        self.noting = True
        return answer

    def throw(self, who: int, sides: int) -> int:
        if self.deed and not self.faces:
            self.faces = self.typed_faces(who, self.deed)
        return self.faces.pop(0) if self.faces else super().throw(who, sides)

    def typed_faces(self, who: int, deed: Callable[[Table], object]) -> list[int]:
        log, trial = self.ruling.log, table_for(TrialTable, self.ruling.log, self.start)
        trial.key, trial.opening, trial.deed = self.key, self.tape[: self.cursor], deed
        opened = next((each for each in reversed(self.log) if type(each) is Rolling), None)
        purpose = log.system.vocabulary.purpose(opened.purpose) if opened else ""
        roll = Roll(who, purpose, trial, log.system.dice)
        due = (
            each
            for each in self.dice[:1]
            if starts_with(split(purpose), each.purpose) or not each.purpose
        )
        clause = next(due, None)
        if clause is None and self.ruling.occasion.asks_for_dice:
            raise DiceWantedError(roll)
        words = roll.meant_by(self.dice.pop(0)) if clause else ("?",)
        if not clause and not self.dice:
            return roll.natural()
        faces, drawn = roll.read(words, Random(f"{self.key} {self.cursor}"))
        self.log += [Drawn(" ".join(words))] * drawn
        return faces
