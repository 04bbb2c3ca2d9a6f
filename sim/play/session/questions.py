"""A question that the rules put to someone, and which of its choices some words mean."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from attrs import frozen

from events.core.notes import Choice, Chose, SharedMove
from events.core.roster import NOBODY, Combatant
from sim.interface.scene import Scene
from sim.interface.system import System
from sim.interface.words import IllegalError, Words, split, starts_with
from sim.play.session.lines import FILLERS, Lexicon
from sim.tactics.details import details_of

#: The answers assumed where notes leave a small question out, best first. A system adds its own.
PLAIN_MOVES = ("decline", "pass", "done", "end_turn", "wait")
REMEMBERED_CHOICES = 40


class Option(NamedTuple):
    choice: Choice
    move: str
    target: str
    details: str

    def __str__(self) -> str:
        return " ".join(filter(None, self[1:]))


class Match(NamedTuple):
    option: int
    rest: Words  # for the questions that follow, or the dice


@frozen(slots=False)
class Prompt:
    who: int
    choices: tuple[Choice, ...]
    system: System
    scene: Scene
    lexicon: Lexicon
    past: Sequence[Any]  # the battle so far

    @cached_property
    def options(self) -> list[Option]:
        scene = self.scene
        return [
            Option(
                choice,
                scene.vocabulary.move(choice.move),
                "" if choice.target == NOBODY else scene.name(choice.target),
                details_of(self.system, scene, self.who, choice),
            )
            for choice in self.choices
        ]

    @property
    def legal(self) -> list[str]:
        return [f"{self.scene.name(self.who)}: {option}" for option in self.options]

    @property
    def offers_action(self) -> bool:
        """It offers a whole action, as against a reaction or one of an action's details."""
        moves = {option.move for option in self.options}
        return "attack" in moves or "wait" in moves or len(moves) > 3

    def is_for(self, speaker: int) -> bool:
        """A line is for anyone if it names nobody, and for all the crew of a ship that it names."""
        return speaker in (NOBODY, self.who, self.scene.row(Combatant, self.who).aboard)

    def slot_for(self, speaker: int) -> int | None:
        """Where a side picks who acts next, a line's speaker is the answer."""
        for at, choice in enumerate(self.choices):
            if choice.move == SharedMove.TAKE_SLOT and speaker != NOBODY:
                ship = self.scene.row(Combatant, choice.target).aboard
                if speaker in (choice.target, ship):
                    return at
        return None

    def plain(self) -> int | None:
        moves = [option.move for option in self.options]
        refusals = [move for move in moves if move.startswith("no_")]
        plain = (*refusals, *PLAIN_MOVES, *self.scene.vocabulary.plain_moves)
        return next((moves.index(move) for move in plain if move in moves), None)

    def match(self, words: Words) -> Match | None:
        """For words that begin with a move. None if that move is not on offer."""
        fitting = [
            at for at, each in enumerate(self.options) if starts_with(words, split(each.move))
        ]
        if not fitting:
            return None
        found = self.best(words, fitting)
        if found is None:
            raise IllegalError("that target, or that way of doing it, cannot be chosen", self.legal)
        return found

    def follow(self, rest: Words) -> Match | None:
        """For what an earlier question left of a line, as `head_shot` of `attack ada head_shot`."""
        useful = [at for at, each in enumerate(self.options) if self.unused(rest, each) != rest]
        return self.best(rest, useful)

    def best(self, words: Words, indexes: Sequence[int]) -> Match | None:
        matches = [
            Match(at, rest)
            for at in indexes
            if (rest := self.unused(words, self.options[at])) is not None
        ]
        # A word that is left over and details another of these, as a weapon does, rules one out.
        details = {word for at in indexes for word in split(self.options[at].details)}
        details = {word for word in details if word.isalpha() and word not in FILLERS}
        matches = [each for each in matches if not details.intersection(each.rest)]
        if not matches:
            return None
        fewest = min(len(each.rest) for each in matches)
        matches = [each for each in matches if len(each.rest) == fewest]
        whole = [
            each for each in matches if set(split(str(self.options[each.option]))) <= set(words)
        ]
        if len(whole) > 1:  # "fore to aft" and "aft to fore"
            whole = [
                each
                for each in whole
                if cut_out(words, split(self.options[each.option].details)) != words
            ]
        if len(matches) > 1 and len(whole) != 1:
            whole = self.as_before(matches)
        option, rest = (whole or matches)[0]
        return Match(option, rest if self.lexicon.is_roll(rest) else without(rest, FILLERS))

    def as_before(self, matches: list[Match]) -> list[Match]:
        """Words that leave out a detail, such as the weapon, mean the one last named.

        Until a weapon is named, it is the first on offer.
        """
        if len({self.options[each.option][1:3] for each in matches}) == 1:
            for earlier in self.earlier:
                named = [each for each in matches if self.options[each.option].details == earlier]
                if len(named) == 1:
                    return named
            if self.options[matches[0].option].move in self.scene.vocabulary.weapon_moves:
                return matches[:1]
        legal = [self.legal[each.option] for each in matches]
        raise IllegalError("that could mean several choices; say which", legal)

    @cached_property
    def earlier(self) -> list[str]:
        """The details of this combatant's last choices, latest first."""
        own = (each for each in reversed(self.past) if type(each) is Chose and each.who == self.who)
        return [
            details_of(self.system, self.scene, self.who, each.choice)
            for each in islice(own, REMEMBERED_CHOICES)
            if each.choice.target != NOBODY
        ]

    def unused(self, words: Words, option: Option) -> Words | None:
        """The words that an option does not account for; None if they name another target."""
        rest = cut_out(words, split(option.move))
        if option.target:
            named = [
                (at, found)
                for at in range(len(rest))
                if (found := self.lexicon.combatant(rest[at:]))[0] != NOBODY
            ]
            if named and named[0][1][0] != option.choice.target:
                return None
            if named:
                rest = rest[: named[0][0]] + named[0][1][1]
        for word in split(option.details):
            rest = cut_out(rest, (word,))
        return rest


def cut_out(words: Words, phrase: Words) -> Words:
    for at in range(len(words)):
        if starts_with(words[at:], phrase):
            return words[:at] + words[at + len(phrase) :]
    return words


def without(words: Words, unwanted: Words) -> Words:
    return tuple(word for word in words if word not in unwanted)
