"""All that the rest of the program knows about a rule system."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from inspect import isfunction
from pathlib import Path
from types import ModuleType
from typing import Any

from attrs import Factory, frozen

from events import State
from events.core.maps import Diagonals
from events.core.notes import Choice, Rolled
from sim.engine.defaults import complete
from sim.engine.protocols import Rules
from sim.engine.table import Table
from sim.interface.creation import Creation
from sim.interface.goals import GoalSupport
from sim.interface.importing import Importer
from sim.interface.referee import Referee
from sim.interface.scene import Figure, Narrator, Odds, Scene, Vocabulary
from sim.interface.tracks import Carried, Tracks
from sim.interface.typed_dice import TypedDice
from sim.keys.common import CombatantKeys, NoKeys
from sim.keys.setup import Names, Setup


@frozen(kw_only=True)
class OddsRequest:
    """The arguments of `battlefold odds SYSTEM CHECK`. A system refuses those it has no use for."""

    roll: str
    #: `step`, `target`, `check` and `rank` where given, and each `--set KEY=VALUE`.
    options: Mapping[str, Any] = Factory(dict)


def lazily(module: str, name: str) -> Callable[..., Any]:
    """A function whose module is imported when it is called, as `fight` should not pay for odds."""
    return lambda *arguments: getattr(import_module(module), name)(*arguments)


def plain_faces(dice: Sequence[Rolled], told: Any) -> Sequence[tuple[str, str]]:
    return [(f"d{die.sides}", str(die.face)) for die in dice]


@frozen(kw_only=True, slots=False, eq=False)
class System:
    name: str
    #: Satisfies `sim.engine.protocols.Rules`.
    module: ModuleType
    #: The members that only players use: `worth`, `good_attack` and `estimates`. A small system
    #: keeps them in `module`.
    ai: ModuleType | None = None
    vocabulary: Vocabulary
    narrator: Narrator
    #: The system's own rows of the start state, with every one of its record classes as a key.
    build: Callable[[Setup[Any, Any]], State]
    figure: Callable[[Scene, int], Figure]
    #: A sheet as it was understood, for `check`: lines by label, with the numbers worked out.
    describe: Callable[[Setup[Any, Any], Scene, int], Mapping[str, str]] | None = None
    #: What `play` shows and takes after a choice's move and target, such as a weapon's name.
    #: It must tell apart the choices of one question.
    details: Callable[[Scene, int, Choice], str] = lambda scene, who, choice: ""
    #: Each die of a roll as players know it, such as ("dF", "+"), given the event that tells it.
    faces: Callable[[Sequence[Rolled], Any], Sequence[tuple[str, str]]] = plain_faces
    #: The exact chance that an offered choice's own roll succeeds, for `play`; None if it has none.
    chance: Callable[[Table, int, Choice], float | None] = lambda table, who, choice: None
    #: For a move that is offered only once another is chosen, those others: {BURST: (ATTACK,)}.
    #: With it, a priority list's `burst weakest` chooses the attack that leads to the burst.
    follows: Mapping[int, tuple[int, ...]] = Factory(dict)

    # The classes that declare its keys: of a combatant, of `[rules]`, and at the top of a file.
    combatant: type[CombatantKeys] = CombatantKeys
    options: type = NoKeys
    scene: type = NoKeys
    #: Sections of named things, such as `weapons`, with the class of one entry.
    gear: Mapping[str, type] = Factory(dict)
    #: A TOML file with the bundled entries of those sections.
    gear_file: Path | None = None
    #: What `battlefold import` may turn into a scenario of this system.
    importers: Sequence[Importer] = ()
    #: What a sheet costs and may buy, for `check`, `tournament`, `weights` and `builds`.
    creation: Creation | None = None
    max_rounds: int = 30
    can_escape: bool = False
    #: Given by a system that fights on battle maps, whose rules then have a `map_host`.
    diagonals: Diagonals | None = None
    goals: GoalSupport = Factory(GoalSupport)

    odds: Callable[[OddsRequest], Odds] | None = None
    #: The exact outcome of one attack, on a table where attacker and target have just arrived.
    attack_odds: Callable[[Table, Names, int, int], Odds] | None = None
    #: What a combatant keeps from one fight of a day to the next, by labels that match up.
    carried: Carried | None = None
    #: What a game master may `set`, and how dice are typed, in `play` and in transcripts.
    tracks: type[Tracks] = Tracks
    dice: TypedDice = Factory(TypedDice)
    #: Its players' words for its moves, its weapons, and its part in rulings.
    referee: Referee = Factory(Referee)

    @cached_property
    def rules(self) -> Rules:
        return complete(self.module, self.ai)


@frozen(eq=False)
class HouseRule:
    """`replaces` maps a system's functions to new ones, which may call the ones they replace."""

    system: str
    replaces: Mapping[Callable[..., Any], Callable[..., Any]]

    def __attrs_post_init__(self) -> None:
        if not all(isfunction(each) for pair in self.replaces.items() for each in pair):
            raise TypeError("a house rule maps functions to functions: {old: new}")
