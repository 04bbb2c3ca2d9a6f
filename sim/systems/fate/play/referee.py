"""Fate at the table: its players' words, and its part in rulings."""

from collections.abc import Sequence

from events.fate.sheets import Character, Skill, Weapon
from sim.plugin import Scene, Table
from sim.plugin.play import Arm, Referee
from sim.systems.fate.narration.figures import weapon_name
from sim.systems.fate.rules.attacks import is_usable

SYNONYMS = {
    **dict.fromkeys(("run for the way out", "flee", "run away"), "escape"),
    **dict.fromkeys(("spend a fate point", "fate point"), "spend_point"),
    **dict.fromkeys(("manoeuvre", "maneuver for an opening"), "maneuver"),
    **dict.fromkeys(("go to", "step"), "move"),
    "declare against": "attack",
    "full defence": "full_defense",
    "shove": "push",
    "run": "sprint",
    "climb back up": "climb_up",
    "give up": "concede",
    "threaten": "intimidate",
    "lie to": "deceive",
    "persuade": "convince",
}


class FateReferee(Referee):
    synonyms, unit = SYNONYMS, "zones"

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return [arm(table, scene, who, row) for row in table.row(Character, who).weapons]


def arm(table: Table, scene: Scene, who: int, row: int) -> Arm:
    weapon, name = table.row(Weapon, row), weapon_name(scene, row)
    trouble = "" if is_usable(table, who, row) else "is spent, or cannot be used in a grapple"
    if weapon.skill == Skill.MELEE_COMBAT:
        return Arm(name, "strike", weapon.range, trouble)
    return Arm(name, "throw" if weapon.skill == Skill.THROWN else "shoot", weapon.range, trouble)
