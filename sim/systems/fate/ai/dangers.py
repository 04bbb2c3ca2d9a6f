"""What the sheets say of each combatant as a target, beside the rest of their side."""

from events.fate.sheets import NOTHING, Character, Conflict, HouseRules, Poison, Skill, Weapon, Zone
from sim.plugin import NOBODY, Combatant, Goal, Side, State, sheet
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.minions import GROUP_BONUS


@sheet
class Danger:
    """One row for each combatant: how much it is worth to be rid of them."""

    percent: int
    skill: int  # that they are likeliest to attack with
    poisoning: int  # percent of a poison's harm: it is best kept for those whom blows would miss


def dangers(sheets: State) -> tuple[Danger, ...]:
    everyone = range(len(sheets[Combatant]))
    attacks = [attack_of(sheets, who) for who in everyone]
    defenses = [defense_of(sheets, who) for who in everyone]
    return tuple(
        Danger(
            beside_side(sheets, who, attacks, WEIGHTS.danger),
            main_skill(sheets, who),
            beside_side(sheets, who, defenses, WEIGHTS.hard_target),
        )
        for who in everyone
    )


def beside_side(sheets: State, who: int, ratings: list[int], per_point: int) -> int:
    """100 at their side's mean, so that a weak side is worth no less to hit than a strong."""
    sides = [each.side for each in sheets[Combatant]]
    ours = [rating for rating, side in zip(ratings, sides, strict=True) if side == sides[who]]
    above = per_point * (ratings[who] * len(ours) - sum(ours)) // len(ours)
    return max(WEIGHTS.least_danger, min(WEIGHTS.most_danger, 100 + above))


def main_skill(sheets: State, who: int) -> int:
    """That of their first weapon, or in a social conflict of their best words."""
    character: Character = sheets[Character][who]
    if sheets[HouseRules][0].conflict == Conflict.SOCIAL and character.social_attacks:
        return int(max(character.social_attacks, key=character.ratings.__getitem__))
    weapon: Weapon = sheets[Weapon][character.weapons[0]]
    return weapon.skill


def attack_of(sheets: State, who: int) -> int:
    character: Character = sheets[Character][who]
    runs = sheets[Side][sheets[Combatant][who].side].goal == Goal.ESCAPE
    speed = WEIGHTS.fleet_foot * character.ratings[Skill.SPEED] if runs else 0
    return best_attack(sheets, character) + speed


def best_attack(sheets: State, character: Character) -> int:
    """The rating of their best weapon, words or push, with the bonus of their minions."""
    ratings = [character.ratings[skill] for skill in character.social_attacks]
    for row in character.weapons * (sheets[HouseRules][0].conflict != Conflict.SOCIAL):
        weapon = sheets[Weapon][row]
        strength = 0 if weapon.poison == NOTHING else sheets[Poison][weapon.poison].strength
        rating = character.ratings[weapon.skill] + weapon.modifier
        ratings.append(rating + strength // WEIGHTS.poison_per_point)
    if 2 * sum(zone.edge for zone in sheets[Zone]) > len(sheets[Zone]):
        ratings.append(character.ratings[Skill.MIGHT] + WEIGHTS.edge_push)
    group = character if character.followers == NOBODY else sheets[Character][character.followers]
    return max(ratings, default=0) + GROUP_BONUS[min(group.members, len(GROUP_BONUS) - 1)]


def defense_of(sheets: State, who: int) -> int:
    """With their armor at its best."""
    character: Character = sheets[Character][who]
    return character.ratings[Skill.DEFENSE] + max(character.armor)
