"""Narrative-dice vehicle combat, as the rest of the program sees it."""

from events.vehicles.notes import Move, Purpose, Reason
from sim.plugin import System, Vocabulary, goals, lazily
from sim.plugin.skills import SkillMeaning
from sim.plugin.talents import TalentKeys
from sim.systems.vehicles import rules
from sim.systems.vehicles.ai import worth
from sim.systems.vehicles.ai.cues import CUES
from sim.systems.vehicles.importers import IMPORTERS
from sim.systems.vehicles.loading import ground, keys
from sim.systems.vehicles.loading.build import build
from sim.systems.vehicles.loading.options import OptionKeys
from sim.systems.vehicles.narration import figures
from sim.systems.vehicles.narration.lines import NARRATOR
from sim.systems.vehicles.narration.rolls import faces
from sim.systems.vehicles.narration.verbs import VERBS
from sim.systems.vehicles.play.dice import NarrativeDice
from sim.systems.vehicles.play.referee import VehicleReferee
from sim.systems.vehicles.play.tracks import VehicleTracks

SYSTEM = System(
    name="vehicles",
    module=rules,
    ai=worth,
    vocabulary=Vocabulary(Move, Purpose, Reason, verbs=VERBS, cues=CUES),
    narrator=NARRATOR,
    build=build,
    describe=lazily("sim.systems.vehicles.loading.describing", "describe"),
    figure=figures.figure,
    details=figures.details,
    carried=figures.carried,
    faces=faces,
    chance=lazily("sim.systems.vehicles.odds.choices", "chance"),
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
    gear={
        "ships": keys.ShipKeys,
        "weapons": keys.WeaponKeys,
        "skills": SkillMeaning,
        "talents": TalentKeys,
    },
    gear_file=keys.GEAR_FILE,
    importers=IMPORTERS,
    can_escape=True,
    goals=goals.GoalSupport(
        read_place=ground.read_place,
        task=keys.TaskKeys,
        task_odds=lazily("sim.systems.vehicles.odds.choices", "task_odds"),
        noncombatants=True,
    ),
    tracks=VehicleTracks,
    referee=VehicleReferee(),
    dice=NarrativeDice(),
    odds=lazily("sim.systems.vehicles.odds.checks", "odds"),
    attack_odds=lazily("sim.systems.vehicles.odds.attack", "attack_odds"),
)
