"""Fate, as the rest of the program knows it."""

from pathlib import Path

from events.fate.notes import Move, Purpose, Reason
from sim.plugin import SharedMove, System, Vocabulary, lazily
from sim.systems.fate import rules
from sim.systems.fate.ai import worth
from sim.systems.fate.loading.build import build
from sim.systems.fate.loading.keys import (
    ArmorKeys,
    CharacterKeys,
    PoisonKeys,
    SceneKeys,
    WeaponKeys,
)
from sim.systems.fate.loading.options import Options
from sim.systems.fate.narration.figures import carried, details, faces, figure
from sim.systems.fate.narration.lines import NARRATOR
from sim.systems.fate.play import FateDice, FateTracks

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
    ai=worth,
    vocabulary=Vocabulary(
        Move,
        Purpose,
        Reason,
        plain_moves=("take_hit", "avoid", "defend", "refuse_compel", "other_action"),
    ),
    narrator=NARRATOR,
    build=build,
    figure=figure,
    details=details,
    faces=faces,
    chance=lazily("sim.systems.fate.odds.choices", "chance"),
    combatant=CharacterKeys,
    options=Options,
    scene=SceneKeys,
    gear={"weapons": WeaponKeys, "armor": ArmorKeys, "poisons": PoisonKeys},
    gear_file=Path(__file__).parent / "loading" / "gear.toml",
    max_rounds=100,
    can_escape=True,
    tracks=FateTracks,
    dice=FateDice(),
    follows=FOLLOWS,
    odds=lazily("sim.systems.fate.odds", "odds"),
    attack_odds=lazily("sim.systems.fate.odds.attack", "attack_odds"),
    carried=carried,
)
