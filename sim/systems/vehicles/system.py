"""Narrative-dice vehicle combat, as the rest of the program sees it."""

from pathlib import Path

from events.vehicles.notes import Move, Purpose, Reason
from sim.systems.scene import Vocabulary
from sim.systems.system import System, lazily
from sim.systems.vehicles import figures, keys, rules
from sim.systems.vehicles.building import build
from sim.systems.vehicles.narration import faces
from sim.systems.vehicles.narration_of_state import NARRATOR
from sim.systems.vehicles.options import OptionKeys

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
    chance=lazily("sim.systems.vehicles.odds", "chance"),
    follows={
        **dict.fromkeys((Move.SCAN, Move.SLICE, Move.JAM), (Move.USE_SENSORS,)),
        Move.GAIN_ADVANTAGE: (Move.PURSUE,),
        Move.WEAPON: (Move.ATTACK,),
        Move.MOVE: (Move.FLY, Move.NAVIGATE_TERRAIN),
        Move.UPGRADES: (Move.EVADE,),
        Move.SHIFT: (Move.ANGLE_SHIELDS,),
    },
    combatant=keys.Keys,
    options=OptionKeys,
    scene=keys.SceneKeys,
    gear={"ships": keys.ShipKeys, "weapons": keys.WeaponKeys},
    gear_file=Path(__file__).with_name("gear.toml"),
    can_escape=True,
    odds=lazily("sim.systems.vehicles.odds", "odds"),
    attack_odds=lazily("sim.systems.vehicles.attack_odds", "attack_odds"),
)
