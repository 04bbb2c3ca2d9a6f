"""The exact outcome of one attack, before any fate point, from the rules' own functions."""

from icepool import Die

from events.fate.sheets import (
    NOTHING,
    Character,
    Conflict,
    HouseRules,
    Poison,
    Severity,
    Skill,
    Track,
    Weapon,
)
from events.fate.stress import Hit, mark_track
from events.fate.zones import Block
from sim.plugin import NOBODY, BadInputError, Names, Odds, Table, talents
from sim.systems.fate.odds.rolls import dice_of, spread
from sim.systems.fate.rules import minions
from sim.systems.fate.rules.attacks import attack_total, is_usable
from sim.systems.fate.rules.blocks import strongest_blocker
from sim.systems.fate.rules.defense import expected_defense, newcomer_penalty
from sim.systems.fate.rules.minions import are_minions, members_left
from sim.systems.fate.rules.movement import distance
from sim.systems.fate.rules.poison import is_delivered, works_on
from sim.systems.fate.rules.rolls import action_modifier, check_total
from sim.systems.fate.rules.scattering import spreads
from sim.systems.fate.rules.skills import attempt_at, best_of
from sim.systems.fate.rules.social import resisting_skill, social_total
from sim.systems.fate.rules.stress import land, landing, stress_of

#: An outcome is a Severity, or this much more than the number of minions taken out.
MINIONS = 100
NO_DICE = Die([0])


def attack_odds(table: Table, names: Names, who: int, target: int) -> Odds:
    """With the first weapon that reaches; where none does, the first at its longest range."""
    character, pair = table.row(Character, who), (names["combatants"][n] for n in (who, target))
    title = "{} attacks {}".format(*pair)
    if table.row(HouseRules).conflict == Conflict.SOCIAL:
        skill = best_of(table, who, character.social_attacks)
        margins = social_margins(table, who, target, skill)
        outcomes = margins.map(lambda margin: outcome_of_words(table, target, skill, margin))
        return report(f"{title} with {skill.name.title()}", table, target, margins, outcomes)
    usable = [row for row in character.weapons if is_usable(table, who, row)]
    if not usable:
        raise BadInputError("--attack", f"{names['combatants'][who]} has no weapon it can use")
    zones = distance(table, who, target)
    row = next((row for row in usable if table.row(Weapon, row).range >= zones), usable[0])
    weapon = table.row(Weapon, row)
    zones = min(zones, weapon.range)
    margins = weapon_margins(table, who, target, row, zones)
    soak = talents.soak(table, attempt_at(who, weapon.skill, target))
    outcomes = margins.map(lambda margin: outcome_of_blow(table, target, weapon, margin, soak))
    title += f" with {names['weapons'][weapon.name]}" + f", at range {zones}" * (zones > 0)
    return report(title, table, target, margins.clip(None, weapon.most_shifts) - soak, outcomes)


def report(title: str, table: Table, target: int, shifts: Die[int], outcomes: Die[int]) -> Odds:
    def word(outcome: int) -> str:
        if outcome >= MINIONS:
            return f"{outcome - MINIONS}_out"
        return Severity(outcome).name.lower() if outcome else "miss"

    order = ["miss"] if are_minions(table, target) else map(word, Severity)
    return Odds(title, spread(outcomes, word, order), {"mean_shifts": float(shifts.clip(0).mean())})


def margins_over(
    table: Table,
    who: int,
    target: int,
    effort: Die[int],
    met: Die[int],
    track: Track = Track.SOCIAL,
) -> Die[int]:
    """An effort, less the higher of what it meets and any block on that track."""
    if (blocker := strongest_blocker(table, who, target, track)) != NOBODY:
        met = met.clip(table.row(Block, blocker).effort)
    return effort + action_modifier(table, who) - met


def margins_over_defense(
    table: Table, who: int, target: int, effort: Die[int], armor: int
) -> Die[int]:
    defense, to_roll = expected_defense(table, target, who, armor)
    defense -= newcomer_penalty(table, who, target)
    met = (dice_of(table, target, Skill.DEFENSE) if to_roll else NO_DICE) + defense
    return margins_over(table, who, target, effort, met, Track.HEALTH)


def weapon_margins(table: Table, who: int, target: int, row: int, zones: int) -> Die[int]:
    skill = table.row(Weapon, row).skill
    effort = dice_of(table, who, skill, target) + attack_total(table, who, target, row, zones)
    return margins_over_defense(
        table, who, target, effort, table.row(Character, target).armor[skill]
    )


def check_effort(table: Table, who: int, skill: int) -> Die[int]:
    return dice_of(table, who, skill) + check_total(table, who, skill)


def resistance(table: Table, who: int, skill: Skill, unrolled: int) -> Die[int]:
    return Die([unrolled]) if are_minions(table, who) else check_effort(table, who, skill)


def social_margins(table: Table, who: int, target: int, skill: Skill) -> Die[int]:
    met = resistance(table, target, resisting_skill(table, target, skill), 0)
    met = NO_DICE if spreads(table, target, skill) else met
    effort = dice_of(table, who, skill, target) + social_total(table, who, target, skill)
    return margins_over(table, who, target, effort, met)


def shifts_to_tell(table: Table, target: int, skill: Skill) -> int:
    scatters = are_minions(table, target) or spreads(table, target, skill)
    return table.row(Character, target).resistance if scatters else 1


def outcome_of_words(table: Table, target: int, skill: Skill, margin: int) -> int:
    if margin <= 0:
        return Severity.NONE
    if are_minions(table, target):
        fleeing = minions.number_fleeing(margin, table.row(Character, target).resistance)
        return MINIONS + min(fleeing, members_left(table, target))
    if spreads(table, target, skill):
        return Severity.DONE if margin >= shifts_to_tell(table, target, skill) else Severity.NONE
    return landing(table, target, Track.SOCIAL, margin)[1]


def outcome_of_blow(table: Table, target: int, weapon: Weapon, margin: int, soak: int) -> Die[int]:
    """The worse of what the weapon does and what its poison then does."""
    shifts, group = max(0, min(margin, weapon.most_shifts) - soak), minions.group_of(table, target)
    if group != NOBODY:
        lost, damage, spare = minions.soak(table, group, shifts, weapon.single_target)
        if group == target or not spare:
            quality, left = table.row(Character, group).quality, members_left(table, group) - lost

            def with_poison(dose: int) -> int:
                poisoned, _, _ = minions.spill(quality, left, damage + dose, True)
                return MINIONS + lost + poisoned if shifts or dose else 0

            return doses(table, weapon, group, margin).map(with_poison)
        shifts = spare
    return doses(table, weapon, target, margin).map(
        lambda dose: worst_landing(table, target, (shifts, dose))
    )


def doses(table: Table, weapon: Weapon, victim: int, margin: int) -> Die[int]:
    poison = weapon.poison
    if poison == NOTHING or not is_delivered(table, poison, margin):
        return NO_DICE
    strength = table.row(Poison, poison).strength * works_on(table, poison, victim)
    if not table.row(HouseRules).poison_resist_roll:
        return Die([strength])
    endurance = check_effort(table, victim, Skill.ENDURANCE)
    return (strength - endurance.clip(0)).clip(0)


def worst_landing(table: Table, who: int, hits: tuple[int, ...]) -> int:
    stress, worst = stress_of(table, who, Track.HEALTH), Severity.NONE
    size, mode = table.row(Character, who).tracks[Track.HEALTH], table.row(HouseRules).stress_mode
    for shifts in filter(None, hits):
        box, severity = land(stress, size, mode, shifts)
        stress = mark_track(stress, Hit(who, NOBODY, 0, shifts, 0, Track.HEALTH, box, severity))
        worst = max(worst, severity)
    return int(worst)
