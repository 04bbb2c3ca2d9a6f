"""Fate, as the rest of the program knows it."""

from pathlib import Path

from events.fate.notes import Move, Purpose, Reason
from sim.systems.fate import rules
from sim.systems.fate.building import build
from sim.systems.fate.figures import carried, details, figure
from sim.systems.fate.keys import (
    ArmorKeys,
    CharacterKeys,
    Options,
    PoisonKeys,
    SceneKeys,
    WeaponKeys,
)
from sim.systems.fate.narration import NARRATOR
from sim.systems.scene import Vocabulary
from sim.systems.system import System

SYSTEM = System(
    name="fate",
    module=rules,
    vocabulary=Vocabulary(Move, Purpose, Reason),
    narrator=NARRATOR,
    build=build,
    figure=figure,
    details=details,
    combatant=CharacterKeys,
    options=Options,
    scene=SceneKeys,
    gear={"weapons": WeaponKeys, "armor": ArmorKeys, "poisons": PoisonKeys},
    gear_file=Path(__file__).with_name("gear.toml"),
    max_rounds=100,
    can_escape=True,
    carried=carried,
)
