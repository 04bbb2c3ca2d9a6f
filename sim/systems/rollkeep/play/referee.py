"""Roll-and-keep at the table: its players' words, and its part in rulings."""

from collections.abc import Sequence
from typing import ClassVar

from events.rollkeep.movement import Placed, Position
from events.rollkeep.notes import AmountRolled, Pool, Reason
from events.rollkeep.sheets import (
    NO_SKILL,
    UNLIMITED,
    Ability,
    Check,
    Fighter,
    Knack,
    Options,
    Traits,
    Weapon,
)
from events.rollkeep.wounds import Body
from sim.plugin import Scene, Table, conditions, spoken, talents
from sim.plugin.keys import Place, match
from sim.plugin.play import Arm, FreeCheck, IllegalError, Referee, SharedPurpose
from sim.plugin.space import Point
from sim.plugin.talents import Attempt
from sim.systems.rollkeep.loading.characters import by_skill
from sim.systems.rollkeep.loading.knacks import number_of
from sim.systems.rollkeep.loading.notation import Pairing
from sim.systems.rollkeep.loading.skills import COMBAT_SKILLS, skills_meant
from sim.systems.rollkeep.narration.figures import weapon_name
from sim.systems.rollkeep.rules.attacks import attack
from sim.systems.rollkeep.rules.checks import (
    NO_THRESHOLD,
    PHYSICAL,
    adjust,
    attempt_at,
    check_pool,
    dice_for,
    knack_for,
    least_usual,
    roll_test,
    tries_again,
    wound_penalty,
)
from sim.systems.rollkeep.rules.dice import roll_and_keep, take_up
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
    axes = 2
    modifier_units: ClassVar = {"die": 1, "dice": 1}

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return [arm(table, scene, who, row) for row in weapon_rows(table, who)]

    def place(self, table: Table, who: int, point: Point) -> None:
        table.emit(Placed(who, Position(point.x, point.y)))

    def check(self, table: Table, check: FreeCheck) -> str:
        """One of the fight's own tests by its name; any other skill with its ability first."""
        who, needed = check.who, check.difficulty
        table.rolling(who, SharedPurpose.CHECK)
        if known := match(check.skill, (each.name for each in Check)):
            knack, pool = knack_for(table, who, Check[known]), check_pool(table, who, Check[known])
            dice, attempt = dice_for(table, knack, pool), attempt_at(table, who, knack)
            total = roll_test(table, who, knack, dice, NO_THRESHOLD)
            if tries_again(table, attempt, total < (needed or least_usual(dice))):
                total = roll_test(table, who, knack, dice, NO_THRESHOLD)
        else:
            total = roll_other_skill(table, check)
        conditions.count_roll(table, who, total >= (needed or 0))
        if needed is None:
            return ""
        return f"Against {needed}: {'a success' if total >= needed else 'a failure'}."

    def attack(self, table: Table, who: int, target: int, arm: int) -> bool:
        attack(table, who, target, weapon_rows(table, who)[arm])
        return True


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


def roll_other_skill(table: Table, check: FreeCheck) -> int:
    who, (first, _, skill) = check.who, check.skill.partition(" ")
    ability = next((each for each in Ability if first in (spoken(each), spoken(each)[:3])), None)
    if ability is None:
        raise IllegalError(f"name the ability first, as in: agility {check.skill}")
    ranks = by_skill(check.setup, check.keys.skills, Place())
    skill, options = skills_meant(check.setup, skill.removeprefix("+ "))[0], table.row(Options)
    attempt = Attempt(who, number_of(Pairing(ability, skill or None)))
    rank, traits, lost = ranks.get(skill, 0), table.row(Traits, who), wound_penalty(table, who)
    capped = skill in COMBAT_SKILLS and traits.combat_rank_cap != UNLIMITED
    excess = max(0, rank - traits.combat_rank_cap) if capped else 0
    pool = listed = Pool(getattr(check.keys, spoken(ability)) + rank, rank)
    for reason, shift in {
        Reason.BATTLESUIT: Pool(-excess, -excess),
        Reason.ACUTE_SENSES: Pool(traits.acute_senses * (ability == Ability.PERCEPTION)),
        Reason.MODIFIER: check.keys.modifiers.all.pool,
        Reason.WOUNDS: Pool(-lost, -lost * options.wounds_lower_rank),
    }.items():
        pool = pool.plus(adjust(table, who, reason, shift))
    extra = table.modifier(who, Reason.FATIGUE, -table.row(Body, who).fatigue)
    extra += conditions.check_modifier(table, who, ability in PHYSICAL, False)
    extra += talents.modifier(table, attempt)
    explodes = options.unskilled_explodes or rank > excess
    dice = take_up(pool.plus(Pool(extra)), options.ten_dice_rule, explodes)
    total = roll_and_keep(table, who, dice)
    table.note(AmountRolled(who, listed, dice, total))
    if tries_again(table, attempt, total < (check.difficulty or least_usual(dice))):
        total = roll_and_keep(table, who, dice)
        table.note(AmountRolled(who, listed, dice, total))
    return total
