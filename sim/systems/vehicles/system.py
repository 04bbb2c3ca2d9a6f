"""Narrative-dice vehicle combat, as the rest of the program sees it."""

from importlib import import_module
from pathlib import Path
from typing import Any

from events.vehicles.notes import Move, Purpose, Reason
from sim.systems.scene import Vocabulary
from sim.systems.system import System
from sim.systems.vehicles import figures, keys, rules
from sim.systems.vehicles.building import build
from sim.systems.vehicles.narration import faces
from sim.systems.vehicles.narration_of_state import NARRATOR


def from_odds(name: str) -> Any:
    """icepool is slow to import, so `odds` is imported only when it is called."""
    return lambda *given: getattr(import_module("sim.systems.vehicles.odds"), name)(*given)


SYSTEM = System(
    name="vehicles",
    module=rules,
    vocabulary=Vocabulary(Move, Purpose, Reason),
    narrator=NARRATOR,
    build=build,
    figure=figures.figure,
    details=figures.details,
    carried=figures.carried,
    faces=faces,
    chance=from_odds("chance"),
    follows={
        **dict.fromkeys((Move.SCAN, Move.SLICE, Move.JAM), (Move.USE_SENSORS,)),
        Move.GAIN_ADVANTAGE: (Move.PURSUE,),
        Move.WEAPON: (Move.ATTACK,),
        Move.MOVE: (Move.FLY, Move.NAVIGATE_TERRAIN),
        Move.UPGRADES: (Move.EVADE,),
        Move.SHIFT: (Move.ANGLE_SHIELDS,),
    },
    combatant=keys.Keys,
    options=keys.OptionKeys,
    scene=keys.SceneKeys,
    gear={"ships": keys.ShipKeys, "weapons": keys.WeaponKeys},
    gear_file=Path(__file__).with_name("gear.toml"),
    can_escape=True,
    odds=from_odds("odds"),
    attack_odds=from_odds("attack_odds"),
)
