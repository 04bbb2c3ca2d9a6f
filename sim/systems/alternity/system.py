"""Alternity, as the rest of the program knows it."""

from pathlib import Path

from events.alternity.notes import Move, Purpose, Reason
from events.core.notes import Choice
from sim.engine.table import Table
from sim.keys.setup import Names
from sim.systems.alternity import rules
from sim.systems.alternity.building import build
from sim.systems.alternity.figures import carried, details, figure
from sim.systems.alternity.keys import ArmorKeys, CharacterKeys, FieldKeys, WeaponKeys
from sim.systems.alternity.narration import NARRATOR
from sim.systems.alternity.options import Options
from sim.systems.scene import Odds, Vocabulary
from sim.systems.system import OddsRequest, System


# These are imported when called, to keep the start of every other command quick.
def odds(request: OddsRequest) -> Odds:
    from sim.systems.alternity.odds import odds

    return odds(request)


def attack_odds(table: Table, names: Names, who: int, target: int) -> Odds:
    from sim.systems.alternity.attack_odds import attack_odds

    return attack_odds(table, names, who, target)


def chance(table: Table, who: int, choice: Choice) -> float | None:
    from sim.systems.alternity.attack_odds import chance

    return chance(table, who, choice)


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
    odds=odds,
    attack_odds=attack_odds,
    chance=chance,
    carried=carried,
)
