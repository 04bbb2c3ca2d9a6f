"""A question that the rules put to someone."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from attrs import frozen

from events.core.notes import Choice, Chose, SharedMove
from events.core.roster import NOBODY, Combatant
from events.core.turns import Initiative
from events.folding import thaw
from sim.engine.table import Table
from sim.interface.referee import Arm
from sim.interface.scene import PLAIN_MOVES, Scene
from sim.interface.words import Words, split
from sim.play.language.lexicon import Lexicon
from sim.play.language.phrases import cut_out
from sim.tactics.details import details_of

REMEMBERED_CHOICES = 40


class Option(NamedTuple):
    choice: Choice
    move: str
    target: str
    details: str

    def __str__(self) -> str:
        return " ".join(filter(None, self[1:]))


@frozen(slots=False)
class Prompt:
    """It reads the table, so it holds only until it is answered."""

    who: int
    choices: tuple[Choice, ...]
    table: Table
    lexicon: Lexicon
    past: Sequence[Any]  # the battle so far
    last: Choice | None  # this combatant's previous choice in the step
    #: Given an option and the words that it leaves, those of them that would never be used.
    rehearse: Callable[[int, Words], Words] | None = None

    @cached_property
    def scene(self) -> Scene:
        return Scene(thaw(self.table.state), self.lexicon.names, self.lexicon.system.vocabulary)

    def option(self, choice: Choice) -> Option:
        scene = self.scene
        target = "" if choice.target == NOBODY else scene.name(choice.target)
        details = details_of(self.lexicon.system, scene, self.who, choice)
        return Option(choice, scene.vocabulary.move(choice.move), target, details)

    @cached_property
    def options(self) -> list[Option]:
        return list(map(self.option, self.choices))

    def chosen(self, answer: int) -> Option:
        """After those on offer come the squares of the map."""
        if answer < len(self.choices):
            return self.options[answer]
        return self.option(Choice(SharedMove.GO, option=answer - len(self.choices)))

    @cached_property
    def moves(self) -> list[str]:
        return list(dict.fromkeys(option.move for option in self.options))

    @property
    def legal(self) -> list[str]:
        return [f"{self.scene.name(self.who)}: {option}" for option in self.options]

    @property
    def offers_action(self) -> bool:
        """It offers a whole action, as against a reaction or one of an action's details."""
        return "attack" in self.moves or "wait" in self.moves or len(self.moves) > 3

    @property
    def refines(self) -> bool:
        """It only asks how the last choice is made."""
        last = self.last
        aimed = last is not None and last.target != NOBODY
        return aimed and all(last and each.target == last.target for each in self.choices)

    @property
    def begins_anew(self) -> bool:
        """What was typed with an earlier choice cannot be meant for anything after this."""
        return bool({"attack", "wait", "end_turn"} & set(self.moves)) and not self.refines

    @property
    def precedes_turn(self) -> bool:
        """It is a declaration, whose details are asked for when the turn comes."""
        return bool(self.table.secret) and Initiative in self.table.start

    def is_for(self, speaker: int) -> bool:
        """A line is for anyone if it names nobody, and for all the crew of a ship that it names."""
        return speaker in (NOBODY, self.who, self.table.row(Combatant, self.who).aboard)

    def slot_for(self, speaker: int) -> int | None:
        """Where a side picks who acts next, a line's speaker is the answer."""
        for at, choice in enumerate(self.choices):
            if choice.move == SharedMove.TAKE_SLOT and speaker != NOBODY:
                ship = self.table.row(Combatant, choice.target).aboard
                if speaker in (choice.target, ship):
                    return at
        return None

    def plain(self) -> int | None:
        moves = [option.move for option in self.options]
        refusals = [move for move in moves if move.startswith("no_")]
        plain = (*refusals, *PLAIN_MOVES, *self.scene.vocabulary.plain_moves)
        return next((moves.index(move) for move in plain if move in moves), None)

    @cached_property
    def arms(self) -> Sequence[Arm]:
        return self.lexicon.system.referee.arms(self.table, self.scene, self.who)

    def arm_of(self, option: Option) -> Arm | None:
        details = split(option.details)
        named = [arm for arm in self.arms if cut_out(details, split(arm.name)) != details]
        return max(named, key=lambda arm: len(arm.name), default=None)

    @cached_property
    def earlier(self) -> list[str]:
        """The details of this combatant's last choices, latest first."""
        own = (each for each in reversed(self.past) if type(each) is Chose and each.who == self.who)
        aimed = (each.choice for each in islice(own, REMEMBERED_CHOICES))
        return [self.option(choice).details for choice in aimed if choice.target != NOBODY]
