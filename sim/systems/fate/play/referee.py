"""Fate at the table: its players' words, and its part in rulings."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from events.fate.aspects import Aspects, FreeTag
from events.fate.notes import Measured
from events.fate.sheets import Aspect, AspectHolder, Character, Skill, Weapon
from events.fate.zones import Moved
from sim.plugin import NOBODY, Scene, State, Table, conditions
from sim.plugin.keys import Place
from sim.plugin.play import Arm, FreeCheck, IllegalError, Referee, SharedPurpose
from sim.plugin.space import Point
from sim.systems.fate.loading.skill_list import table_skills
from sim.systems.fate.narration.figures import weapon_name
from sim.systems.fate.rules.attacks import attack, is_usable
from sim.systems.fate.rules.rolls import check_total, roll_effort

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
    position_key, harm_is_a_hit = "zone", True
    modifier_units: ClassVar = {"shift": 1}

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return [arm(table, scene, who, row) for row in table.row(Character, who).weapons]

    def place(self, table: Table, who: int, point: Point) -> None:
        """Attached minions go with their leader."""
        for each in {who, table.row(Character, who).followers} - {NOBODY}:
            table.emit(Moved(each, point.x))

    def check(self, table: Table, check: FreeCheck) -> str:
        who, skills = check.who, table_skills(check.setup)
        if not skills.names.meant_by(check.skill):
            raise IllegalError(skills.names.objection(check.skill))
        skill = skills.numbers(check.skill, Place())[0]
        if skill >= len(table.row(Character, who).ratings):
            raise IllegalError("this log's sheets have no rating for that; name its parent skill")
        table.rolling(who, SharedPurpose.CHECK)
        effort = roll_effort(table, who, skill, check_total(table, who, skill)).total
        if check.difficulty is not None:
            table.note(Measured(who, effort, check.difficulty))
        conditions.count_roll(table, who, effort >= (check.difficulty or 0))
        return ""

    def attack(self, table: Table, who: int, target: int, arm: int) -> bool:
        attack(table, who, target, table.row(Character, who).weapons[arm])
        return True

    def moved_rows(self, old: State, new: State) -> Mapping[type, Sequence[int]]:
        """The scene's aspects come after everyone's."""
        first, gained = old[AspectHolder][-1].first, len(new[Aspect]) - len(old[Aspect])
        return {
            Aspects: [*range(len(old[Aspects]) - 1), len(new[Aspects]) - 1],
            FreeTag: [row + gained * (row >= first) for row in range(len(old[Aspect]))],
        }


def arm(table: Table, scene: Scene, who: int, row: int) -> Arm:
    weapon, name = table.row(Weapon, row), weapon_name(scene, row)
    trouble = "" if is_usable(table, who, row) else "is spent, or cannot be used in a grapple"
    if weapon.skill == Skill.MELEE_COMBAT:
        return Arm(name, "strike", weapon.range, trouble)
    return Arm(name, "throw" if weapon.skill == Skill.THROWN else "shoot", weapon.range, trouble)
