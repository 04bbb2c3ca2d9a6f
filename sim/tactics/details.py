"""From a line's words, such as a weapon's name, to the numbers that a choice carries.

A system says how a choice reads, never how one is written. So its `details` is tried on the start
state with each option and amount in turn, and the words that come back are remembered.
"""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from events.conditions.sheets import Condition
from events.core.notes import Choice, SharedMove
from events.core.orders import Detail
from events.core.roster import Combatant
from sim.keys.spelling import as_text
from sim.systems.scene import Scene, spoken
from sim.systems.system import System

AMOUNTS = (*range(31), *range(-1, -11, -1))
#: Options are tried from 0, until this many in a row have no text or no row could be meant.
PATIENCE, MOST_OPTIONS = 64, 8192
#: What a choice may carry while its weapon, say, is still to be asked for.
NO_OPTION = -1
AIDED = (Condition.BLEEDING, Condition.DYING, Condition.UNCONSCIOUS)

Texts = dict[int, str]


def details_of(system: System, scene: Scene, who: int, choice: Choice) -> str:
    if choice.move == SharedMove.FIRST_AID:
        return spoken(Condition(choice.option)) if choice.option in AIDED else ""
    return system.details(scene, who, choice) if choice.move >= 0 else ""


def words_in(text: str) -> list[str]:
    return re.findall(r"(?<!\w)-\d+|[^\W_]+", as_text(text))


class Glossary:
    """The words in which one combatant's choices are detailed."""

    def __init__(self, system: System, scene: Scene, who: int) -> None:
        self.system, self.scene, self.who = system, scene, who
        sides = [each.side for each in scene.rows[Combatant]]
        self.foe = next((other for other, side in enumerate(sides) if side != sides[who]), who)
        self.most_rows = min(MOST_OPTIONS, max(map(len, scene.rows.values())))

    def details(self, words: Iterable[str], move: int) -> tuple[Detail, ...] | None:
        """For `move` and any move that may follow it; None if a word is in no text at all."""
        found: list[Detail] = []
        for word in words:
            meanings = [each for other in self.moves(move) if (each := self.meaning(word, other))]
            if not meanings:
                return None
            found += meanings
        return tuple(found)

    def phrases(self, move: int) -> list[str]:
        """For a message that suggests one; those of `move` itself come first."""
        texts = (text for each in self.moves(move) for text in self.texts[each][0].values())
        parts = (part.strip(" )") for text in texts for part in re.split(r"[,(:]", text))
        return list(dict.fromkeys(part.removeprefix("with ") for part in parts if part))

    def moves(self, move: int) -> list[int]:
        return [move, *(each for each in self.texts if each != move and min(each, move) >= 0)]

    def meaning(self, word: str, move: int) -> Detail | None:
        by_option, by_amount = self.texts[move]
        options, amounts = (
            tuple(value for value, text in texts.items() if word in words_in(text))
            for texts in (by_option, by_amount)
        )
        if 0 < len(amounts) < len(by_amount):
            return Detail(move, amounts=amounts)
        unasked = (NO_OPTION,) * (self.text(move, NO_OPTION, 1) == "")
        return Detail(move, options=options + unasked) if options else None

    @cached_property
    def texts(self) -> dict[int, tuple[Texts, Texts]]:
        """For each move: its texts by option, and by amount."""
        return {
            int(move): self.survey(move) for move in (*self.system.vocabulary.moves, *SharedMove)
        }

    def survey(self, move: int) -> tuple[Texts, Texts]:
        by_option = tried(lambda option: self.text(move, option, 1), self.most_rows)
        first = max(by_option, default=0)
        amounts = {amount: self.text(move, first, amount) for amount in AMOUNTS}
        return by_option, {amount: text for amount, text in amounts.items() if text is not None}

    def text(self, move: int, option: int, amount: int) -> str | None:
        try:
            choice = Choice(move, self.foe, option, amount)
            return details_of(self.system, self.scene, self.who, choice)
        except (LookupError, ValueError):  # there is no such weapon, say
            return None


def tried(text_of: Callable[[int], str | None], rows: int) -> Texts:
    texts: Texts = {}
    last = 0
    for option in range(NO_OPTION, rows + PATIENCE):
        if text := text_of(option):
            texts[option], last = text, option
        if option - last >= PATIENCE:
            break
    return texts
