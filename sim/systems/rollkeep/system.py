"""Roll-and-keep, as the rest of the program knows it."""

from pathlib import Path

from events.rollkeep.notes import Move, Purpose, Reason
from sim.systems.rollkeep import rules
from sim.systems.rollkeep.building import build
from sim.systems.rollkeep.figures import carried, details, figure
from sim.systems.rollkeep.keys import ArmorKeys, FighterKeys, SceneKeys, TraitKeys, WeaponKeys
from sim.systems.rollkeep.narration import NARRATOR, faces
from sim.systems.rollkeep.options import RuleOptions
from sim.systems.scene import Vocabulary
from sim.systems.system import System, lazily

SYSTEM = System(
    name="rollkeep",
    module=rules,
    vocabulary=Vocabulary(Move, Purpose, Reason),
    narrator=NARRATOR,
    build=build,
    figure=figure,
    details=details,
    faces=faces,
    follows=dict.fromkeys((Move.BODY_SHOT, Move.LIMB_SHOT, Move.HEAD_SHOT), (Move.ATTACK,)),
    combatant=FighterKeys,
    options=RuleOptions,
    scene=SceneKeys,
    gear={"weapons": WeaponKeys, "armor": ArmorKeys, "traits": TraitKeys},
    gear_file=Path(__file__).with_name("gear.toml"),
    max_rounds=100,
    can_escape=True,
    odds=lazily("sim.systems.rollkeep.odds", "odds"),
    attack_odds=lazily("sim.systems.rollkeep.attack_odds", "attack_odds"),
    chance=lazily("sim.systems.rollkeep.chances", "chance"),
    carried=carried,
)
