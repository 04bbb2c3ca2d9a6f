"""A Python function as a player, on the interpreted engine."""

from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Any

from attrs import field, frozen

from events import State
from events.core.clock import Clock
from events.core.notes import Choice
from events.core.roster import NOBODY, Combatant
from events.folding import thaw
from sim.engine.combatants import are_enemies, is_standing, side_of
from sim.engine.table import Table
from sim.errors import BadInputError, UserError
from sim.interface.scene import Scene
from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.setup import Names
from sim.keys.spelling import plain, quote
from sim.tactics import players
from sim.tactics.details import details_of
from sim.tactics.facts import health_of
from sim.tactics.terms import without_copy


class PlayerError(UserError):
    """A Python player failed, or gave an answer that was not on offer."""


@frozen
class Option:
    """One legal answer, in the words of a priority list."""

    move: str
    target: str | None
    details: str
    worth: int  # what greedy thinks of it

    def __str__(self) -> str:
        return " ".join(filter(None, (self.move, self.target, self.details)))


@frozen(kw_only=True)
class Question:
    """All that a player may know. It holds no secret, and no way to the dice."""

    who: str
    side: str
    round: int
    options: tuple[Option, ...]
    #: Those who still stand, `who` apart.
    allies: tuple[str, ...]
    enemies: tuple[str, ...]
    #: Everyone's, from 100 to 0.
    health: Mapping[str, int]
    #: Every row of the state; a combatant's row number is its place in `health`.
    state: State = field(repr=False)


#: Returns one of the question's options, or its index; or None, for the scenario's own tactics.
Player = Callable[[Question], Option | int | None]


def question_for(table: Table, system: System, names: Names, who: int, options: int) -> Question:
    """`options` choices are on offer to `who`."""
    state, everyone = table.state, names["combatants"]
    scene = Scene(thaw(state), names, system.vocabulary)
    offered = tuple(
        Option(
            system.vocabulary.move(choice.move),
            None if choice.target == NOBODY else everyone[choice.target],
            details_of(system, scene, who, choice),
            table.rules.worth(table, who, choice),
        )
        for choice in (table.row(Choice, index) for index in range(options))
    )
    others = [each for each in range(len(everyone)) if each != who and is_standing(table, each)]
    return Question(
        who=everyone[who],
        side=names["sides"][side_of(table, who)],
        round=table.row(Clock).round,
        options=offered,
        allies=tuple(everyone[each] for each in others if not are_enemies(table, who, each)),
        enemies=tuple(everyone[each] for each in others if are_enemies(table, who, each)),
        health={name: health_of(table, each) for each, name in enumerate(everyone)},
        state=state,
    )


def index_of(answer: Any, question: Question) -> int:
    for index, option in enumerate(question.options):
        if answer is option:
            return index
    if answer in question.options:
        return question.options.index(answer)
    is_whole = isinstance(answer, Integral) and not isinstance(answer, bool)
    if is_whole and 0 <= answer < len(question.options):
        return int(answer)
    raise PlayerError(
        f"the player for {question.who} returned {answer!r:.60}; return one of question.options, "
        f"its index from 0 to {len(question.options) - 1}, or None"
    )


@frozen
class WithCallables:
    """The engine's `Players`, where functions choose for some combatants."""

    system: System
    names: Names
    callables: Mapping[int, Player]

    on_choice = staticmethod(players.on_choice)
    advance = staticmethod(players.advance)
    play = staticmethod(players.play)

    def pick(self, table: Table, who: int, options: int) -> int:
        # Another side's search may not ask a function what it would do.
        if who in self.callables and not table.imagining:
            question = question_for(table, self.system, self.names, who, options)
            try:
                answer = self.callables[who](question)
            except Exception as error:
                raise PlayerError(f"the player for {question.who} failed with {error!r}") from error
            if answer is not None:
                return index_of(answer, question)
        return players.pick(table, who, options)


def assign(given: Mapping[str, Player], state: State, names: Names) -> dict[int, Player]:
    """Each combatant's function: by its own name, its copies', its ship's, or else its side's."""
    place = Place()
    if not isinstance(given, Mapping):
        raise BadInputError("players", 'give a dict, such as {"red": my_function}')
    meanings = [names_for(who, state, names) for who in range(len(state[Combatant]))]
    known = dict.fromkeys([*names["sides"], *(name for each in meanings for name in each)])
    by_name = {place.find(str(name), known, "side or combatant"): f for name, f in given.items()}
    for name, player in given.items():
        if not callable(player):
            place.at(str(name)).complain(f"give a function of one question, not {quote(player)}")
    place.raise_if_wrong("players")
    by_plain = {plain(str(name)): player for name, player in by_name.items()}
    return {
        who: by_plain[plain(name)]
        for who, each in enumerate(meanings)
        for name in reversed(each)
        if plain(name) in by_plain
    }


def names_for(who: int, state: State, names: Names) -> list[str]:
    """From the narrowest to the widest."""
    combatant, name = state[Combatant][who], names["combatants"][who]
    if combatant.aboard != NOBODY:
        return [name, without_copy(name), *names_for(combatant.aboard, state, names)]
    return [name, without_copy(name), names["sides"][combatant.side]]
