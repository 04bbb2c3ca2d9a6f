"""Fate, as the rest of the program knows it."""

from pathlib import Path

from events.fate.notes import Move, Purpose, Reason
from sim.plugin import System, Vocabulary, lazily
from sim.plugin.goals import GoalSupport
from sim.plugin.skills import SkillMeaning
from sim.systems.fate import rules
from sim.systems.fate.ai import worth
from sim.systems.fate.ai.cues import CUES
from sim.systems.fate.loading import keys
from sim.systems.fate.loading.build import build
from sim.systems.fate.loading.buying import CREATION
from sim.systems.fate.loading.goals import TaskKeys, read_place
from sim.systems.fate.loading.options import Options
from sim.systems.fate.narration.figures import carried, details, faces, figure
from sim.systems.fate.narration.lines import NARRATOR
from sim.systems.fate.narration.verbs import VERBS
from sim.systems.fate.play.dice import FateDice
from sim.systems.fate.play.referee import FateReferee
from sim.systems.fate.play.tracks import FateTracks
from sim.systems.fate.rules.moves import FOLLOWS

SYSTEM = System(
    name="fate",
    module=rules,
    ai=worth,
    vocabulary=Vocabulary(
        Move,
        Purpose,
        Reason,
        verbs=VERBS,
        cues=CUES,
        plain_moves=("take_hit", "avoid", "defend", "refuse_compel", "other_action"),
    ),
    narrator=NARRATOR,
    build=build,
    creation=CREATION,
    describe=lazily("sim.systems.fate.loading.describing", "describe"),
    figure=figure,
    details=details,
    faces=faces,
    chance=lazily("sim.systems.fate.odds.choices", "chance"),
    combatant=keys.CharacterKeys,
    options=Options,
    scene=keys.SceneKeys,
    gear={
        "weapons": keys.WeaponKeys,
        "armor": keys.ArmorKeys,
        "poisons": keys.PoisonKeys,
        "skills": SkillMeaning,
        "talents": keys.StuntKeys,
    },
    gear_file=Path(__file__).parent / "loading" / "gear.toml",
    max_rounds=100,
    can_escape=True,
    goals=GoalSupport(
        read_place=read_place,
        task=TaskKeys,
        task_odds=lazily("sim.systems.fate.odds.choices", "task_odds"),
        noncombatants=True,
    ),
    tracks=FateTracks,
    referee=FateReferee(),
    dice=FateDice(),
    follows=FOLLOWS,
    odds=lazily("sim.systems.fate.odds.checks", "odds"),
    attack_odds=lazily("sim.systems.fate.odds.attack", "attack_odds"),
    carried=carried,
)
