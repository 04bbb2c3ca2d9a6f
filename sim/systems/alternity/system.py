"""Alternity, as the rest of the program knows it."""

from events.alternity.notes import Move, Purpose, Reason
from sim.plugin import System, Vocabulary, lazily
from sim.plugin.goals import GoalSupport
from sim.plugin.maps import Diagonals
from sim.plugin.skills import SkillMeaning
from sim.plugin.talents import TalentKeys
from sim.systems.alternity import rules
from sim.systems.alternity.ai import worth
from sim.systems.alternity.importers import STAT_BLOCKS
from sim.systems.alternity.loading.build import build
from sim.systems.alternity.loading.buying import CREATION
from sim.systems.alternity.loading.field import read_place
from sim.systems.alternity.loading.keys import (
    GEAR_FILE,
    ArmorKeys,
    CharacterKeys,
    ComplexCheckKeys,
    FieldKeys,
    WeaponKeys,
)
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.narration.figures import carried, details, figure
from sim.systems.alternity.narration.lines import NARRATOR
from sim.systems.alternity.narration.verbs import VERBS
from sim.systems.alternity.play.referee import AlternityReferee
from sim.systems.alternity.play.tracks import AlternityTracks
from sim.systems.alternity.rules.moves import ACROSS_GROUND, FOLLOWS

SYSTEM = System(
    name="alternity",
    module=rules,
    ai=worth,
    vocabulary=Vocabulary(
        Move,
        Purpose,
        Reason,
        verbs=VERBS,
        open_ground_moves=tuple(move.name.lower() for move in ACROSS_GROUND),
    ),
    narrator=NARRATOR,
    build=build,
    creation=CREATION,
    describe=lazily("sim.systems.alternity.loading.describing", "describe"),
    importers=(STAT_BLOCKS,),
    figure=figure,
    details=details,
    follows=FOLLOWS,
    combatant=CharacterKeys,
    options=Options,
    scene=FieldKeys,
    gear={"weapons": WeaponKeys, "armor": ArmorKeys, "skills": SkillMeaning, "talents": TalentKeys},
    gear_file=GEAR_FILE,
    can_escape=True,
    tracks=AlternityTracks,
    referee=AlternityReferee(),
    odds=lazily("sim.systems.alternity.odds.checks", "odds"),
    attack_odds=lazily("sim.systems.alternity.odds.attack", "attack_odds"),
    chance=lazily("sim.systems.alternity.odds.choices", "chance"),
    carried=carried,
    goals=GoalSupport(
        read_place=read_place,
        task=ComplexCheckKeys,
        task_odds=lazily("sim.systems.alternity.odds.choices", "task_odds"),
        noncombatants=True,
    ),
    diagonals=Diagonals.LONG,
)
