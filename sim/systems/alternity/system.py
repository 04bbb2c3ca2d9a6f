"""Alternity, as the rest of the program knows it."""

from pathlib import Path

from events.alternity.notes import Move, Purpose, Reason
from sim.systems.alternity import rules
from sim.systems.alternity.building import build
from sim.systems.alternity.figures import carried, details, figure
from sim.systems.alternity.keys import ArmorKeys, CharacterKeys, FieldKeys, WeaponKeys
from sim.systems.alternity.narration import NARRATOR
from sim.systems.alternity.options import Options
from sim.systems.scene import Vocabulary
from sim.systems.system import System, lazily

STYLES = [move for move in Move if Move.CALLED_SHOT <= move <= Move.GUARDED_ATTACK]
WAYS = (Move.APPROACH, Move.RETREAT, Move.TAKE_COVER, Move.ESCAPE)
FOLLOWS: dict[int, tuple[int, ...]] = {
    **dict.fromkeys(STYLES, (Move.ATTACK, Move.CHARGE)),
    Move.NEXT_TARGET: (Move.AUTOFIRE, Move.MULTISTRIKE),
    **dict.fromkeys((Move.MOVE, Move.ALL_OUT), WAYS),
}

SYSTEM = System(
    name="alternity",
    module=rules,
    vocabulary=Vocabulary(Move, Purpose, Reason),
    narrator=NARRATOR,
    build=build,
    figure=figure,
    details=details,
    follows=FOLLOWS,
    combatant=CharacterKeys,
    options=Options,
    scene=FieldKeys,
    gear={"weapons": WeaponKeys, "armor": ArmorKeys},
    gear_file=Path(__file__).with_name("gear.toml"),
    can_escape=True,
    odds=lazily("sim.systems.alternity.odds", "odds"),
    attack_odds=lazily("sim.systems.alternity.attack_odds", "attack_odds"),
    chance=lazily("sim.systems.alternity.attack_odds", "chance"),
    carried=carried,
)
