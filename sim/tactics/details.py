"""From a line's words, such as a weapon's name, to the numbers that a choice carries.

A system says how a choice reads, never how one is written. So its `details` is tried on the start
state with each option and amount in turn, and the words that come back are remembered.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from events.conditions.sheets import Condition
from events.core.notes import Choice, SharedMove
from events.core.orders import Detail, Order
from events.core.roster import Combatant
from sim.interface.scene import Scene, spoken
from sim.interface.system import System
from sim.keys.spelling import as_text
from sim.space.maps.words import map_details

AMOUNTS = (*range(31), *range(-1, -11, -1))
#: Options are tried from 0, until this many in a row have no text or no row could be meant.
PATIENCE, MOST_OPTIONS = 64, 8192
#: What a choice may carry while its weapon, say, is still to be asked for.
NO_OPTION = -1
AIDED = (Condition.BLEEDING, Condition.DYING, Condition.UNCONSCIOUS)
#: The moves whose option is a name, by the kind of name.
NAMED_OPTIONS: dict[int, str] = {SharedMove.WORK: "tasks", SharedMove.GO_TO: "places"}

REROLL_ANSWERS: dict[int, str] = {
    SharedMove.TALENT: "to reroll with {}",
    SharedMove.NO_TALENT: "to save {}",
}

Texts = dict[int, str]


def details_of(system: System, scene: Scene, who: int, choice: Choice) -> str:
    if choice.move == SharedMove.FIRST_AID:
        return spoken(Condition(choice.option)) if choice.option in AIDED else ""
    if choice.move in REROLL_ANSWERS and choice.option >= 0:
        return REROLL_ANSWERS[choice.move].format(scene.word("talents", choice.option))
    if choice.move in NAMED_OPTIONS:
        return scene.word(NAMED_OPTIONS[choice.move], choice.option) if choice.option >= 0 else ""
    return (
        system.details(scene, who, choice) if choice.move >= 0 else map_details(scene.rows, choice)
    )


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"(?<!\w)-\d+|[^\W_]+", as_text(text)))


class DetailWords:
    """The words in which one combatant's choices are detailed."""

    def __init__(self, system: System, scene: Scene, who: int) -> None:
        self.system, self.scene, self.who = system, scene, who
        sides = [each.side for each in scene.rows[Combatant]]
        self.foe = next((other for other, side in enumerate(sides) if side != sides[who]), who)
        self.most_rows = min(MOST_OPTIONS, max(map(len, scene.rows.values())))
        self.texts = cache(self.list_texts)

    def details(self, words: Iterable[str], order: Order) -> tuple[Detail, ...] | None:
        """None if a word is in no text at all."""
        found: list[Detail] = []
        for word in words:
            for moves in self.candidate_moves(order):
                if meanings := [each for move in moves if (each := self.meaning(word, move))]:
                    found += meanings
                    break
            else:
                return None
        return tuple(found)

    def phrases(self, order: Order) -> list[str]:
        """For a message that suggests one."""
        for moves in self.candidate_moves(order):
            texts = (text for move in moves for text in self.texts(move)[0].values())
            parts = (part.strip(" )") for text in texts for part in re.split(r"[,(:]", text))
            if found := [part.removeprefix("with ") for part in parts if part]:
                return list(dict.fromkeys(found))
        return []

    def candidate_moves(self, order: Order) -> list[tuple[int, ...]]:
        """The moves whose details a line may mean, the likeliest first.

        Where a system does not say which moves follow which, any of them may.
        """
        unknown = order.move >= 0 and not self.system.follows
        rest = tuple(map(int, self.system.vocabulary.moves)) if unknown else order.sequels
        return [(order.move, *order.openers), rest]

    def meaning(self, word: str, move: int) -> Detail | None:
        by_option, by_amount = self.texts(move)
        options, amounts = (
            tuple(value for value, text in texts.items() if word in words_in(text))
            for texts in (by_option, by_amount)
        )
        if 0 < len(amounts) < len(by_amount):
            return Detail(move, amounts=amounts)
        unasked = (NO_OPTION,) * (self.text(move, NO_OPTION, 1) == "")
        return Detail(move, options=options + unasked) if options else None

    def list_texts(self, move: int) -> tuple[Texts, Texts]:
        """A move's texts by option, and by amount."""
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
