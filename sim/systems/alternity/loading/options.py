"""The `[rules]` of an Alternity scenario."""

from fractions import Fraction
from typing import Annotated, Any, Literal

from attrs import frozen

from events.alternity.sheets import METRE, HouseRules
from events.alternity.terms import Degree, Skill
from sim.plugin import Between, key
from sim.plugin.conditions import ConditionOptions
from sim.plugin.keys import Share
from sim.systems.alternity.loading.notation import SkillCost

RankNeeded = Annotated[int, Between(0, 13)]
Few = Annotated[int, Between(0, 4)]
Modifier = Annotated[int, Between(-10, 10)]
#: Beyond any degree that can be rolled.
NEVER = len(Degree)


@frozen(kw_only=True)
class Options(ConditionOptions):
    step_cap: Annotated[int, Between(5, 14)] = key(7, "Each step past +5 adds a d20.")
    low_dex_rm: Modifier = key(-1, "The resistance modifier of DEX 4 or less.")
    melee_reach_m: Annotated[int, Between(1, 20)] = key(2, "How far a close attack reaches.")
    weapon_accuracy: bool = key(True, "Whether a weapon's accuracy counts.")
    weapon_action_cap: bool = key(False, "Whether a weapon's `actions` limit its uses in a round.")
    published_ranged_benefits: bool = key(True, "Distance precision, double-shot, fast loading.")
    shotgun_range_class: Literal["pistol", "rifle"] = key("pistol", "Whose range steps it takes.")
    autofire_repeat_target: bool = key(True, "Whether autofire may hit one target again.")
    autofire_jams: bool = key(False, "Whether autofire jams as a burst does.")

    area_attack_uses_rm: bool = key(False, "Whether a blast's target resists the aim.")
    str_adds_to_blast: bool = key(False, "Whether STR adds to a thrown explosive.")
    grenade_delay_phases: Annotated[int, Between(0, 8)] = key(0, "From landing to exploding.")

    defence_declared: Literal["after_hit", "before_roll"] = key(
        "after_hit", "When a parry is chosen.", also=("defense_declared",)
    )
    parry_takes_phase: bool = key(True, "Whether a parry is all that one does in its phase.")
    parry_replaces_declared: bool = key(True, "Whether an unresolved action can become a parry.")
    reaction_parry_rank: RankNeeded = key(3, "The rank for a reaction parry.")
    parry_borrows_next_round: bool = key(False, "Whether it can spend next round's action.")
    max_action_debt: Few = key(1, "How many of next round's actions can be spent.")
    unarmed_parries_weapons: bool = key(False, "Whether bare hands can parry a weapon.")
    shield_free_parries: Few = key(1, "In a round, from shield rank 4.")
    str_rm_stacking: Literal["best_only", "sum"] = key("best_only", "Of several skills' bonuses.")
    dodge_rank_rm: bool = key(False, "Whether dodge ranks 4, 8 and 12 raise DEX resistance.")
    knockdown_on: Literal["ordinary", "good", "amazing", "never"] = key(
        "amazing", "The least defensive martial arts hit that knocks prone."
    )
    grappling: bool = key(False, "Whether an unarmed attack may overpower its target.")
    conceal_benefit_rank: RankNeeded = key(4, "The rank at which conceal hides a step better.")

    armor_dex_rm_floor: Modifier = key(0, "How low armor can bring DEX resistance.")
    armor_mode_skill: Literal["maneuverability", "operation"] = key(
        "maneuverability", "Whose rank an air or water mode takes."
    )
    armor_exertion_check: bool = key(False, "Whether a run, jump or climb in armor takes a check.")
    shield_adds_to_armor: bool = key(True, "Whether a shield's figures add to the armor roll.")
    stun_shake_off: Literal["per_hit", "per_phase"] = key("per_hit", "Operation's cut in stun.")
    firepower_upgrade: bool = key(False, "Whether firepower above toughness raises the type.")
    secondary_from: Literal["pre_armor", "post_armor"] = key("pre_armor", "Secondary damage.")
    dazed: bool = key(True, "Whether over half of stun, or of wound, costs a step.")
    damage_penalty_on_action_check: bool = key(True, "Whether injuries slow one down.")
    knockout_needs_damage: bool = key(True, "Whether an Amazing hit must mark a box to knock out.")
    last_resorts_when_down: bool = key(False, "Whether one who is down may spend last resorts.")
    wake_restores_stun: Annotated[int, Between(0, 20)] = key(1, "Boxes of a full stun track.")

    skill_points: Annotated[int, Between(0, 10_000)] | None = key(None, "A sheet's budget.")
    ability_points: Annotated[int, Between(6, 180)] = key(60, "The most for all six abilities.")
    skill_costs: dict[str, SkillCost] = key({}, 'By skill, a cost and its professions: "4 CF".')

    toughness_skill: Skill = key(Skill.ENDURANCE, "For conditions: dying, breath and agony.")
    willpower_skill: Skill = key(Skill.MENTAL_RESOLVE, "For conditions: agony and waking.")
    first_aid_skill: Skill = key(Skill.FIRST_AID, "For conditions: first aid.")
    balance_skill: Skill = key(Skill.ACROBATICS, "For conditions: moving while floating.")
    unarmed_skill: Skill = key(Skill.MELEE_COMBAT, "For conditions: grapples.")
    extreme_success: Literal["good", "amazing"] = key("amazing", "For conditions' checks.")
    extreme_failure: Literal["failure", "critical_failure"] = key("critical_failure", "The same.")
    nerve: Share = key(Share(Fraction(1, 2)), "Stun above this share of WIL turns doubt to fear.")


def house_rules(options: Options) -> HouseRules:
    """An option with the name of a field is copied, unless it is converted here."""
    converted: dict[str, Any] = {
        "reach": options.melee_reach_m * METRE,
        "knockdown_on": Degree.__members__.get(options.knockdown_on.upper(), NEVER),
        "secondary_after_armor": options.secondary_from == "post_armor",
        "shakes_stun_per_phase": options.stun_shake_off == "per_phase",
        "defence_before_roll": options.defence_declared == "before_roll",
        "extreme_success": Degree[options.extreme_success.upper()],
        "extreme_failure": Degree[options.extreme_failure.upper()],
    }
    copied = HouseRules.__annotations__.keys() - converted
    return HouseRules(**{name: getattr(options, name) for name in copied}, **converted)
