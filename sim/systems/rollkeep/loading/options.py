"""The `[rules]` of a roll-and-keep scenario."""

from typing import Annotated, Literal

from attrs import frozen

from events.rollkeep.notes import Pool
from events.rollkeep.sheets import Ability
from sim.plugin import Between, key
from sim.plugin.conditions import ConditionOptions
from sim.plugin.keys import Round, Share
from sim.systems.rollkeep.loading.notation import Pairing, Roll, Shift

Threshold = Annotated[int, Between(0, 200)]
Budget = Annotated[int, Between(0, 500)]
Small = Annotated[int, Between(1, 50)]
TO_HIT = "Added to the threshold to hit."


@frozen(kw_only=True, slots=False)
class DiceOptions:
    """These also apply to `battlefold odds`."""

    ten_dice_rule: bool = key(False, "Whether dice over ten turn into kept dice and bonuses.")
    unskilled_explodes: bool = key(True, "Whether tens explode at an effective rank of 0 or less.")
    specializations_stack: bool = key(False, "Whether each one that applies adds a rank.")
    missing_specialization_keep: Annotated[int, Between(-10, 0)] = key(
        -2, "Kept dice for lacking a required specialization."
    )
    resist_rank: Annotated[int, Between(0, 10)] = key(2, "The rank of a test that no skill fits.")


@frozen(kw_only=True)
class RuleOptions(ConditionOptions, DiceOptions):
    pricing: bool = key(True, "Whether sheets must fit the point pools.")
    ability_points: Budget = key(10, "The pool for abilities.", needs="pricing")
    skill_points: Budget = key(20, "The pool for skills and specializations.", needs="pricing")
    extra_points: Budget = key(15, "The pool for anything.", needs="pricing")
    skill_cost_mode: Literal["total", "step"] = key(
        "total", "What the list of prices means.", needs="pricing"
    )
    extra_skill_cost: Literal["flat", "list"] = key(
        "flat", "What extra points pay for a rank.", needs="pricing"
    )
    max_disadvantage_points: Budget | Literal["none"] = key(
        "none", "The most that they give back.", needs="pricing"
    )
    advantage_effects: bool = key(True, "False makes advantages and disadvantages mere labels.")
    paralysis_threshold: Threshold = key(
        15, "To shake off Combat Paralysis.", needs="advantage_effects"
    )
    phobia_threshold: Threshold = key(20, "To face a Phobia.", needs="advantage_effects")
    phobia_rounds: Round = key(3, "How long a Phobia frightens.", needs="advantage_effects")

    initiative_each_round: bool = key(False, "Whether initiative is rolled anew every round.")
    metres_per_agility: Small = key(3, "A move, for each point.", also=("meters_per_agility",))
    reach: Annotated[int, Between(0, 50)] = key(2, "Metres, for melee and first aid.")
    aim_bonus: Shift = key(Shift(Pool(1, 1)), "For the attack after aiming.")
    dodge_bonus: Threshold = key(5, "Added to the threshold to hit, with the Acrobatics rank.")
    off_hand_penalty: Shift = key(Shift(Pool(-2, 0)), "For a weapon in the other hand.")
    carrying_speed: Share = key(Share.parse("50%"), "Of a move, while carrying someone.")
    raise_step: Small = key(5, "The margin that is one raise, at a task.", needs="tasks")
    ready_threshold: Threshold = key(15, "To draw or reload without spending the action.")

    attack_threshold: Threshold | None = key(None, "To hit, in the flat mode; by default, 15.")
    defense_mode: Literal["flat", "agility"] = key("flat", "agility: 5 x the target's, plus 5.")
    low_light: Threshold = key(5, TO_HIT, needs={"light": "low"})
    darkness: Threshold = key(10, TO_HIT, needs={"light": "dark"})
    light_cover: Threshold = key(2, "Added for a map's light cover.", needs="map")
    half_cover: Threshold = key(5, TO_HIT)
    heavy_cover: Threshold = key(10, TO_HIT)
    long_range: Threshold = key(5, "Added beyond the listed range.")
    extreme_range: Threshold = key(10, "Added instead beyond double.")
    range_limit: Small = key(4, "No shot goes beyond so many times the listed range.")
    limb_shot: Threshold = key(5, TO_HIT)
    head_shot: Threshold = key(10, TO_HIT)
    limb_armor: Share = key(Share.parse("50%"), "How much of the armor covers a limb.")
    head_damage: Shift = key(Shift(Pool(1, 1)), "Added to the damage of a head shot.")
    margin_damage: bool = key(True, "Whether a hit's margin adds damage dice.")
    margin_step: Small = key(5, "The margin that adds +1k0.", needs="margin_damage")
    strength_damage: bool = key(True, "Whether melee adds Strength to the dice rolled.")

    wound_base: Small = key(5, "Wounds without a penalty, for each point of Endurance.")
    wound_step: Small = key(2, "Wounds in each later band, for each point of Endurance.")
    wound_penalty: Literal["rolled", "rank"] = key("rolled", "-Nk0, or -NkN.")
    first_aid_threshold: Threshold = key(15, "To treat wounds.")
    first_aid_heals: Roll = key(Roll(Pool(1, 1)), "The wounds that it removes.")

    extreme_success: Small = key(10, "The margin of an extreme success against a condition.")
    extreme_failure: Small = key(10, "The margin of an extreme failure.")
    cool_under_fire: Ability = key(Ability.WILLPOWER, "A larger penalty breaks the demoralized.")
    toughness_check: Pairing = key(Pairing(Ability.ENDURANCE), "Against dying and asphyxiation.")
    willpower_check: Pairing = key(Pairing(Ability.WILLPOWER), "Against agony and fear.")
    first_aid_check: Pairing = key(Pairing(Ability.INTELLIGENCE, "First Aid"), "For all first aid.")
    unarmed_check: Pairing = key(Pairing(Ability.STRENGTH, "Wrestling"), "For grapples.")
    balance_check: Pairing = key(Pairing(Ability.AGILITY, "Acrobatics"), "To move while floating.")
