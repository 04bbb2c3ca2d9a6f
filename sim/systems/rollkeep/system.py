"""Roll-and-keep, as the rest of the program knows it."""

from pathlib import Path

from events.rollkeep.notes import Move, Purpose, Reason
from sim.plugin import System, Vocabulary, lazily
from sim.plugin.goals import GoalSupport
from sim.plugin.maps import Diagonals
from sim.plugin.skills import SkillMeaning
from sim.plugin.talents import TalentKeys
from sim.systems.rollkeep import rules
from sim.systems.rollkeep.ai import worth
from sim.systems.rollkeep.loading import keys
from sim.systems.rollkeep.loading.build import build
from sim.systems.rollkeep.loading.buying import CREATION
from sim.systems.rollkeep.loading.ground import read_place
from sim.systems.rollkeep.loading.options import RuleOptions
from sim.systems.rollkeep.narration.figures import carried, details, figure
from sim.systems.rollkeep.narration.lines import NARRATOR, faces
from sim.systems.rollkeep.narration.verbs import VERBS
from sim.systems.rollkeep.play.dice import Exploding
from sim.systems.rollkeep.play.referee import RollkeepReferee
from sim.systems.rollkeep.play.tracks import RollkeepTracks
from sim.systems.rollkeep.rules.moves import SHOTS

SYSTEM = System(
    name="rollkeep",
    module=rules,
    ai=worth,
    vocabulary=Vocabulary(
        Move,
        Purpose,
        Reason,
        verbs=VERBS,
        plain_moves=("body_shot",),
        open_ground_moves=("approach", "retreat", "flee"),
    ),
    narrator=NARRATOR,
    build=build,
    creation=CREATION,
    describe=lazily("sim.systems.rollkeep.loading.describing", "describe"),
    figure=figure,
    details=details,
    faces=faces,
    follows=dict.fromkeys(SHOTS, (Move.ATTACK,)),
    combatant=keys.FighterKeys,
    options=RuleOptions,
    scene=keys.SceneKeys,
    gear={
        "weapons": keys.WeaponKeys,
        "armor": keys.ArmorKeys,
        "traits": keys.TraitKeys,
        "skills": SkillMeaning,
        "talents": TalentKeys,
    },
    gear_file=Path(__file__).parent / "loading" / "gear.toml",
    max_rounds=100,
    can_escape=True,
    diagonals=Diagonals.SHORT,
    goals=GoalSupport(
        read_place=read_place,
        task=keys.ChallengeKeys,
        task_odds=lazily("sim.systems.rollkeep.odds.tasks", "task_odds"),
        noncombatants=True,
    ),
    tracks=RollkeepTracks,
    referee=RollkeepReferee(),
    dice=Exploding(),
    odds=lazily("sim.systems.rollkeep.odds.checks", "odds"),
    attack_odds=lazily("sim.systems.rollkeep.odds.attack", "attack_odds"),
    chance=lazily("sim.systems.rollkeep.odds.choices", "chance"),
    carried=carried,
)
