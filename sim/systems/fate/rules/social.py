"""Social conflict: Intimidation, Deceit and Diplomacy, and reading people."""

from events.fate.aspects import Aspects
from events.fate.attacks import SocialAttack
from events.fate.notes import Measured, Move, Purpose, Unrolled
from events.fate.sheets import NOTHING, Character, Mark, Skill, Track
from sim.plugin import Choice, Combatant, Table, conditions, is_foe
from sim.systems.fate.rules.aspects import reveal
from sim.systems.fate.rules.blocks import behind_block
from sim.systems.fate.rules.harm import Blow, scatter, strike
from sim.systems.fate.rules.invoking import Stake, contest
from sim.systems.fate.rules.minions import are_minions, numbers_bonus
from sim.systems.fate.rules.moves import SOCIAL_MOVES
from sim.systems.fate.rules.rolls import Roll, check_total, gain_spin, roll_action, roll_check
from sim.systems.fate.rules.scattering import chase_off, is_in_earshot, spreads
from sim.systems.fate.rules.skills import better_of, sub_skill, total_with_stunts

#: In the order of SOCIAL_MOVES.
SOCIAL_SKILLS = (Skill.INTIMIDATION, Skill.SPOKEN, Skill.CONVINCING)
SKILL_BY_MOVE = tuple(
    SOCIAL_SKILLS[SOCIAL_MOVES.index(move) if move in SOCIAL_MOVES else 0] for move in sorted(Move)
)
MOVE_BY_SKILL = tuple(
    SOCIAL_MOVES[SOCIAL_SKILLS.index(skill) if skill in SOCIAL_SKILLS else 0] for skill in Skill
)


def social_skill(move: int) -> Skill:
    return SKILL_BY_MOVE[move]


def resisting_skill(table: Table, who: int, against: Skill) -> Skill:
    if against == Skill.INTIMIDATION:
        return better_of(table, who, Skill.RESOLVE, Skill.INTIMIDATION)
    if against == Skill.SPOKEN:
        return sub_skill(table, who, Skill.READING_EMOTIONS, Skill.EMPATHY)
    return Skill.RESOLVE


def reading_skill(table: Table, who: int) -> Skill:
    return sub_skill(table, who, Skill.UNDERSTANDING_BACKGROUNDS, Skill.EMPATHY)


def offer_words(table: Table, who: int, target: int) -> None:
    for skill in table.row(Character, who).social_attacks:
        table.offer(Choice(MOVE_BY_SKILL[skill], target))


def offer_social_actions(table: Table, who: int, may_attack: bool) -> None:
    """These need no declared target."""
    character = table.row(Character, who)
    if not len(character.social_maneuvers):
        return
    for foe in range(table.count(Combatant)):
        if not is_foe(table, who, foe) or not is_in_earshot(table, who, foe):
            continue
        if may_attack:
            offer_words(table, who, foe)
        table.offer(Choice(Move.MANEUVER, foe, Mark.RATTLED))
        if table.row(Aspects, foe).hidden:
            table.offer(Choice(Move.READ, foe))


def social_total(table: Table, who: int, target: int, skill: Skill) -> int:
    total = total_with_stunts(table, who, skill, target) + numbers_bonus(table, who)
    return total + conditions.attack_modifier(table, who, target, False)


def meet_resistance(
    table: Table, who: int, target: int, roll: Roll, skill: Skill, stake: Stake
) -> tuple[int, int]:
    """Rolled anew each time. Minions do not roll, and against an attack set nothing at all."""
    resistance = Roll(skill, 0, 0, False)
    if not are_minions(table, target):
        if stake != Stake.WORDS or not spreads(table, target, roll.skill):
            resistance = roll_check(table, target, Purpose.RESIST, skill)
    elif stake != Stake.WORDS:
        quality = table.row(Character, target).quality
        table.rolling(target, Purpose.RESIST)
        table.note(Unrolled(target, quality, quality, False))
        resistance = Roll(skill, quality, 0, False)
    resistance = behind_block(table, who, target, Track.SOCIAL, resistance)
    roll, resistance = contest(table, who, target, roll, resistance, stake, NOTHING)
    gain_spin(table, target, roll, resistance)
    return roll.total, resistance.met


def social_attack(table: Table, who: int, target: int, skill: Skill) -> None:
    table.rolling(who, Purpose.SOCIAL_ATTACK)
    roll = roll_action(table, who, skill, social_total(table, who, target, skill), target)
    against = resisting_skill(table, target, skill)
    effort, defense = meet_resistance(table, who, target, roll, against, Stake.WORDS)
    shifts, cause = max(0, effort - defense), cause_of(table, who, skill)
    table.emit(SocialAttack(who, target, skill, effort, defense, shifts))
    if spreads(table, target, skill):
        shifts = chase_off(table, who, target, cause, shifts)
    elif are_minions(table, target):
        shifts = scatter(table, target, who, cause, shifts)
    elif shifts:
        strike(table, target, Blow(who, cause, shifts, Track.SOCIAL))
    conditions.count_roll(table, who, shifts > 0)


def cause_of(table: Table, who: int, skill: Skill) -> int:
    character, found = table.row(Character, who), 0
    for index, known in enumerate(character.social_attacks):
        if known == skill:
            found = character.social_causes[index]
    return found


def read_person(table: Table, who: int, target: int) -> None:
    """Empathy against Deceit uncovers a hidden aspect, with a free tag."""
    table.rolling(who, Purpose.READ)
    skill = reading_skill(table, who)
    roll = roll_action(table, who, skill, check_total(table, who, skill))
    effort, defense = meet_resistance(table, who, target, roll, Skill.DECEIT, Stake.TASK)
    table.note(Measured(who, effort, defense))
    conditions.count_roll(table, who, effort >= defense)
    if effort >= defense:
        reveal(table, target, who)
