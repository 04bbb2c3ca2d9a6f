"""Roll-and-keep at the table: its players' words, and its part in rulings."""

from collections.abc import Sequence

from events.rollkeep.sheets import NO_SKILL, Fighter, Knack, Weapon
from sim.plugin import Scene, Table
from sim.plugin.play import Arm, Referee
from sim.systems.rollkeep.narration.figures import weapon_name
from sim.systems.rollkeep.rules.weapons import is_loaded, is_ready

SYNONYMS = {
    **dict.fromkeys(("arm", "leg"), "limb_shot"),
    **dict.fromkeys(("chest", "torso"), "body_shot"),
    **dict.fromkeys(("see to", "see to the wounds of", "patch up", "bandage"), "treat"),
    **dict.fromkeys(("grab", "tackle", "wrestle"), "grapple"),
    **dict.fromkeys(("give up", "yield"), "surrender"),
    **dict.fromkeys(("run", "run away"), "flee"),
    **dict.fromkeys(("run at", "run to", "run toward", "run towards"), "approach"),
    "headshot": "head_shot",
    "duck": "dodge",
}


class RollkeepReferee(Referee):
    synonyms, unit = SYNONYMS, "m"

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return [arm(table, scene, who, row) for row in weapon_rows(table, who)]


def weapon_rows(table: Table, who: int) -> list[int]:
    """Bare hands come last."""
    fighter = table.row(Fighter, who)
    return [*range(fighter.unarmed + 1, fighter.last_weapon + 1), fighter.unarmed]


def arm(table: Table, scene: Scene, who: int, row: int) -> Arm:
    weapon, name = table.row(Weapon, row), weapon_name(scene, row)
    trouble = "" if is_loaded(table, row) else "is empty"
    trouble = trouble if is_ready(table, who, row) else "is not drawn"
    if weapon.melee:
        return Arm(name, "strike", weapon.longest_range, trouble)
    skill = table.row(Knack, weapon.knack).skill
    is_thrown = skill != NO_SKILL and "throw" in scene.word("skills", skill).lower()
    return Arm(name, "throw" if is_thrown else "shoot", weapon.longest_range, trouble)
