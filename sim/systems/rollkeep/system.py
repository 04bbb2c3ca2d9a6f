"""Roll-and-keep, as the rest of the program knows it."""

from pathlib import Path

from events.core.notes import Choice
from events.rollkeep.notes import Move, Purpose, Reason
from sim.engine.table import Table
from sim.keys.setup import Names
from sim.systems.rollkeep import rules
from sim.systems.rollkeep.building import build
from sim.systems.rollkeep.figures import carried, details, figure
from sim.systems.rollkeep.keys import ArmorKeys, FighterKeys, SceneKeys, TraitKeys, WeaponKeys
from sim.systems.rollkeep.narration import NARRATOR, faces
from sim.systems.rollkeep.options import RuleOptions
from sim.systems.scene import Odds, Vocabulary
from sim.systems.system import OddsRequest, System


# These three need NumPy, which would slow the start of every other command.
def odds(request: OddsRequest) -> Odds:
    from sim.systems.rollkeep.odds import odds

    return odds(request)


def attack_odds(table: Table, names: Names, who: int, target: int) -> Odds:
    from sim.systems.rollkeep.fight_odds import attack_odds

    return attack_odds(table, names, who, target)


def chance(table: Table, who: int, choice: Choice) -> float | None:
    from sim.systems.rollkeep.fight_odds import chance

    return chance(table, who, choice)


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
    odds=odds,
    attack_odds=attack_odds,
    chance=chance,
    carried=carried,
)
