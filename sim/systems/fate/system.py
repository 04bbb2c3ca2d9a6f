"""Fate, as the rest of the program knows it."""

from pathlib import Path

from events.core.notes import SharedMove
from events.fate.notes import Move, Purpose, Reason
from sim.systems.fate import rules
from sim.systems.fate.building import build
from sim.systems.fate.figures import carried, details, faces, figure
from sim.systems.fate.keys import (
    ArmorKeys,
    CharacterKeys,
    PoisonKeys,
    SceneKeys,
    WeaponKeys,
)
from sim.systems.fate.narration import NARRATOR
from sim.systems.fate.options import Options
from sim.systems.scene import Vocabulary
from sim.systems.system import System, lazily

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


SYSTEM = System(
    name="fate",
    module=rules,
    vocabulary=Vocabulary(Move, Purpose, Reason),
    narrator=NARRATOR,
    build=build,
    figure=figure,
    details=details,
    faces=faces,
    chance=lazily("sim.systems.fate.chances", "chance"),
    combatant=CharacterKeys,
    options=Options,
    scene=SceneKeys,
    gear={"weapons": WeaponKeys, "armor": ArmorKeys, "poisons": PoisonKeys},
    gear_file=Path(__file__).with_name("gear.toml"),
    max_rounds=100,
    can_escape=True,
    follows=FOLLOWS,
    odds=lazily("sim.systems.fate.odds", "odds"),
    attack_odds=lazily("sim.systems.fate.attack_odds", "attack_odds"),
    carried=carried,
)
