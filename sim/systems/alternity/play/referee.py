"""Alternity at the table: its players' words, and its part in rulings."""

from collections.abc import Sequence

from events.alternity.attacks import Magazine, Stance
from events.alternity.sheets import METRE, Character, Weapon
from sim.plugin import Scene, Table
from sim.plugin.play import Arm, Referee
from sim.systems.alternity.narration.figures import weapon_name
from sim.systems.alternity.rules.ammunition import can_be_used
from sim.systems.alternity.rules.arms import charge_reach, must_draw

PACES = ("walk", "run", "sprint", "sneak", "swim", "glide", "fly")
SYNONYMS = {
    **{pace: f"approach {pace}" for pace in PACES},
    **{f"{pace} away": f"retreat {pace}" for pace in PACES},
    **{f"{pace} for cover": f"take_cover {pace}" for pace in PACES},
    **dict.fromkeys(("close in and strike", "rush"), "charge"),
    **dict.fromkeys(("hide behind", "duck behind", "take cover behind"), "take_cover"),
    **dict.fromkeys(("go prone", "drop prone", "hit the deck"), "lie_down"),
    **dict.fromkeys(("bring both hands to bear", "both hands"), "two_weapons"),
    **dict.fromkeys(("last resort point", "spend a point"), "last_resort"),
    "flee": "escape",
    "full auto": "autofire",
    "change clip": "reload",
    "clear jam": "unjam",
}


class AlternityReferee(Referee):
    synonyms, unit = SYNONYMS, "m"

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return [arm(table, scene, who, row) for row in table.row(Character, who).weapons]


def arm(table: Table, scene: Scene, who: int, row: int) -> Arm:
    weapon, trouble = table.row(Weapon, row), ""
    if must_draw(weapon, row, table.row(Stance, who).held) and not weapon.quick_draw:
        trouble = "must be drawn first"
    elif not can_be_used(table, row):
        trouble = "is jammed" if table.row(Magazine, row).jammed else "has no shot left"
    reach = max(weapon.reach, charge_reach(table, who, row) if weapon.close else 0)
    name, metres = weapon_name(scene, row), reach // METRE
    if weapon.close:
        return Arm(name, "strike", metres, trouble)
    return Arm(name, "throw" if weapon.thrown else "shoot", metres, trouble)
