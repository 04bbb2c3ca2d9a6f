"""The `[rules]` of a Fate scenario."""

from typing import Annotated

from attrs import frozen

from events.fate.sheets import Conflict, Skill, StressMode
from sim.plugin import Between, key
from sim.plugin.conditions import ConditionOptions
from sim.systems.fate.loading.keys import Modifier, Penalty, SomeSkills, named
from sim.systems.fate.rules.poison import NOTICE_DIFFICULTY

WORDS = {"conflict": (Conflict.MIXED, Conflict.SOCIAL)}


@frozen(kw_only=True)
class ConditionSkillKeys:
    toughness: SomeSkills = key(named(Skill.ENDURANCE), "For dying and asphyxiation.")
    willpower: SomeSkills = key(named(Skill.RESOLVE), "For agony and waking, if better.")
    first_aid: SomeSkills = key(named(Skill.SURGERY_AND_FIELD_MEDICINE), "For first aid.")
    balance: SomeSkills = key(named(Skill.ACROBATICS), "To move while floating.")
    unarmed: SomeSkills = key(named(Skill.MELEE_COMBAT, Skill.MIGHT), "For grapples.")
    cool: SomeSkills = key(named(Skill.RESOLVE), "The Social box that the demoralized can bear.")


@frozen(kw_only=True)
class Options(ConditionOptions):
    fate_points: Annotated[int, Between(0, 100)] = key(3, "What a character starts with.")
    plain_point_bonus: bool = key(True, "A fate point with no aspect buys +1.")
    share_free_tags: bool = key(True, "A free tag can be given to an ally.")
    concession: bool = key(True, "Anyone may concede in place of taking a hit.")
    initiative_each_round: bool = key(False, "Roll initiative every round, not once.")
    range_penalty: Penalty = key(1, "For each zone past the first.", needs="zones")
    assailant_penalty: Penalty = key(1, "Off Defense, for each attacker avoided past the first.")
    declarations_bind: bool = key(True, "Whoever declares an attack has to make one.")
    ignored_defense: Modifier = key(0, "What an ignored attacker meets, before armor.")
    spin: bool = key(False, "Defending by 3 or more moves the next action by 1.")
    stress_mode: StressMode = key(StressMode.GRADED, "How hits are marked on a track.")
    consequence_penalties: Annotated[tuple[Penalty, ...], Between(3, 3)] = key(
        (0, 1, 2), "For a mild, a moderate and a severe consequence; the worst counts."
    )
    minions_roll_defense: bool = key(False, "Minions roll Defense like anyone else.")
    poison_detect: Modifier = key(
        NOTICE_DIFFICULTY, "The difficulty of noticing a poison.", needs="poisons"
    )
    poison_resist_roll: bool = key(
        False, "An Endurance effort is taken off a poison's blow.", needs="poisons"
    )
    poison_kills_outright: bool = key(True, "Done by a killing poison is dead.", needs="poisons")
    intimidation_spreads: bool = key(
        True, "One roll scatters minor characters listed apart.", needs=WORDS
    )
    persuasion_attacks: bool = key(True, "Deceit and Diplomacy do Social stress.", needs=WORDS)
    escape_shifts: Annotated[int, Between(1, 100)] = key(6, "Of sprinting, to leave by an exit.")
    condition_skills: ConditionSkillKeys = key(ConditionSkillKeys(), "For conditions' checks.")
    extreme_success: Annotated[int, Between(1, 20)] = key(3, "Shifts, on a condition's check.")
    extreme_failure: Annotated[int, Between(1, 20)] = key(4, "Points short, on such a check.")
