"""The options under `[rules]`."""

from typing import Annotated, Literal

from attrs import frozen

from events.vehicles.sheets import Band, Skill
from sim.plugin import Between, key
from sim.plugin.conditions import ConditionOptions

Few = Annotated[int, Between(1, 20)]


@frozen(kw_only=True)
class OptionKeys(ConditionOptions):
    rules_profile: Literal["cheat_sheet", "published"] = key("cheat_sheet", "Where the two differ.")
    success_pairs: Literal["additional", "total"] | None = key(
        None, 'What "per two" counts; by default, as the `rules_profile` has it.'
    )
    hull_repair_limit: Literal["one_success_per_ship", "one_attempt_per_ship"] = key(
        "one_success_per_ship", "Whether a failed repair of the hull may be tried again."
    )
    station_change_cost: Few = key(1, "Maneuvers to change station.")
    called_shot_rounds: Few = key(1, "How long a called shot disables a component.")
    assists_lapse: bool = key(True, "An assist is lost as the assisted one's next turn ends.")
    most_assists: Annotated[int, Between(1, 1000)] = key(3, "That may wait for one crew member.")
    hulk_criticals: bool = key(True, "Damage to a crippled ship brings a critical.")
    revive_on_repair: bool = key(True, "A crippled ship revives once within its thresholds.")
    repeat_jury_rig: bool = key(False, "A ship that is crippled again may be jury-rigged again.")
    vicious_on_ships: bool = key(True, "Whether Vicious counts.")
    half_threshold_difficulty: Annotated[int, Between(1, 2)] = key(2, "Of Damage Control.")
    strain_repair: Literal["per_success", "one"] = key("per_success", "By Damage Control.")
    copilot_removes_dice: bool = key(False, "Surplus downgrades remove difficulty dice.")
    jump_difficulty: Annotated[int, Between(1, 5)] = key(1, "Of Astrogation for a jump.")
    jump_min_rounds: Few = key(1, "The least time to a jump, this round included.")
    jam_rounds: Few = key(1, "How long jamming lasts.")
    sensor_range: Band = key(Band.MEDIUM, "For Scan, Slice and Jamming, unless a ship has its own.")
    hidden_stats: bool = key(False, "Greedy knows an enemy's armor and damage only by a scan.")
    stance_needs_speed: bool = key(False, "Evasive and Stay on Target lapse below speed 3.")
    escape_distance: Annotated[int, Between(1, 100)] = key(8, "Steps from all enemies to escape.")
    toughness_skill: Skill = key(Skill.RESILIENCE, "For the checks of conditions.")
    willpower_skill: Skill = key(Skill.DISCIPLINE, "For the checks of conditions.")
    first_aid_skill: Skill = key(Skill.MEDICINE, "For first aid.")
    unarmed_skill: Skill = key(Skill.BRAWL, "For grapples.")
    balance_skill: Skill = key(Skill.ATHLETICS, "For moving while floating.")
    extreme_success: Few = key(3, "Net successes that make one, as does a triumph.")
    extreme_failure: Few = key(2, "Net failures that make one, as does a despair.")
    dying_threshold: Few = key(2, "Dying comes above so many times the strain threshold.")
    odd_dc_setback: Annotated[int, Between(0, 5)] = key(1, "Setback dice for an odd DC.")
