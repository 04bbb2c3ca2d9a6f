"""Fate, as the rest of the program knows it."""

from pathlib import Path

from events.core.notes import Choice, SharedMove
from events.fate.notes import Move, Purpose, Reason
from sim.engine.table import Table
from sim.keys.setup import Names
from sim.systems.fate import rules
from sim.systems.fate.building import build
from sim.systems.fate.figures import carried, details, faces, figure
from sim.systems.fate.keys import (
    ArmorKeys,
    CharacterKeys,
    Options,
    PoisonKeys,
    SceneKeys,
    WeaponKeys,
)
from sim.systems.fate.narration import NARRATOR
from sim.systems.scene import Odds, Vocabulary
from sim.systems.system import OddsRequest, System

#: The choices that lead to each of these. Actions that need no target are declared as "other".
FOLLOWS: dict[int, tuple[int, ...]] = {
    Move.PUSH: (Move.ATTACK,),
    Move.PUSH_INTO: (Move.PUSH,),
    Move.MANEUVER: (Move.ATTACK, Move.OTHER_ACTION),
    Move.USE_SKILL: (Move.MANEUVER,),
    Move.BAR_THE_WAY: (Move.BLOCK,),
    Move.PROTECT: (Move.BLOCK,),
    **dict.fromkeys(
        (
            *(Move.INTIMIDATE, Move.DECEIVE, Move.CONVINCE, Move.READ, Move.BLOCK),
            *(Move.MOVE, Move.SPRINT, Move.ESCAPE, Move.CLIMB_UP),
            *(SharedMove.FIRST_AID, SharedMove.STAND),
            *(SharedMove.ESCAPE_GRAPPLE, SharedMove.RELEASE, SharedMove.RESTART),
        ),
        (Move.OTHER_ACTION,),
    ),
}


# icepool is slow to import, so these wait until they are called.
def odds(request: OddsRequest) -> Odds:
    from sim.systems.fate.odds import odds

    return odds(request)


def attack_odds(table: Table, names: Names, who: int, target: int) -> Odds:
    from sim.systems.fate.attack_odds import attack_odds

    return attack_odds(table, names, who, target)


def chance(table: Table, who: int, choice: Choice) -> float | None:
    from sim.systems.fate.attack_odds import choice_chance

    return choice_chance(table, who, choice)


SYSTEM = System(
    name="fate",
    module=rules,
    vocabulary=Vocabulary(Move, Purpose, Reason),
    narrator=NARRATOR,
    build=build,
    figure=figure,
    details=details,
    faces=faces,
    chance=chance,
    combatant=CharacterKeys,
    options=Options,
    scene=SceneKeys,
    gear={"weapons": WeaponKeys, "armor": ArmorKeys, "poisons": PoisonKeys},
    gear_file=Path(__file__).with_name("gear.toml"),
    max_rounds=100,
    can_escape=True,
    follows=FOLLOWS,
    odds=odds,
    attack_odds=attack_odds,
    carried=carried,
)
