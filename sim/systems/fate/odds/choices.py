"""The exact chance of each choice on offer, for whoever plays at the table."""

from icepool import Die

from events.fate.notes import Move
from events.fate.sheets import (
    NOTHING,
    Character,
    ConditionSkills,
    HouseRules,
    Mark,
    Skill,
    Track,
    Zone,
)
from events.fate.zones import OUTSIDE, Block
from sim.plugin import NOBODY, Choice, SharedMove, Table, conditions, goals, kind_of
from sim.systems.fate.odds import attack
from sim.systems.fate.odds.rolls import at_least, dice_of
from sim.systems.fate.rules.blocks import blocking_skill, strongest_blocker
from sim.systems.fate.rules.maneuvers import SCENE_DIFFICULTY
from sim.systems.fate.rules.minions import numbers_bonus
from sim.systems.fate.rules.movement import distance, progress_toward, shifts_to_escape, zone_of
from sim.systems.fate.rules.moves import KINDS, Kind
from sim.systems.fate.rules.places import next_leg
from sim.systems.fate.rules.pushing import push_total
from sim.systems.fate.rules.rolls import Turn, action_modifier, check_total
from sim.systems.fate.rules.skills import best_of, total_with_stunts
from sim.systems.fate.rules.social import reading_skill, social_skill
from sim.systems.fate.rules.tasks import progress_of, task_total


def chance(table: Table, who: int, choice: Choice) -> float | None:
    """That the choice's own roll succeeds, before any invocation."""
    if goals.is_journey(choice):
        choice = next_leg(table, who, choice)
    move, target, character = choice.move, choice.target, table.row(Character, who)
    if move == Move.ATTACK and choice.option != NOTHING:
        zones = distance(table, who, target)
        return at_least(attack.weapon_margins(table, who, target, choice.option, zones), 1)
    if move == Move.PUSH:
        effort = dice_of(table, who, Skill.MIGHT) + push_total(table, who, target)
        return at_least(attack.margins_over_defense(table, who, target, effort, 0), 1)
    if kind_of(KINDS, move) == Kind.SOCIAL_ATTACK:
        margins = attack.social_margins(table, who, target, social_skill(move))
        return at_least(margins, attack.shifts_to_tell(table, target, social_skill(move)))
    if move == Move.READ:
        met = attack.resistance(table, target, Skill.DECEIT, table.row(Character, target).quality)
        effort = attack.check_effort(table, who, reading_skill(table, who))
        return at_least(attack.margins_over(table, who, target, effort, met), 0)
    if move == Move.MANEUVER:
        physical = character.physical_maneuvers * (choice.option != Mark.RATTLED)
        social = character.social_maneuvers * (choice.option != Mark.OFF_BALANCE)
        skill = max(physical + social, key=lambda skill: check_total(table, who, skill))
        return at_least(maneuver_margins(table, who, target, choice.option, skill), 0)
    if move == Move.USE_SKILL:
        turn = table.row(Turn, who)
        return at_least(maneuver_margins(table, who, turn.target, turn.mark, choice.option), 0)
    if move in (Move.BLOCK, Move.BAR_THE_WAY, Move.PROTECT):
        effort = action_effort(table, who, blocking_skill(table, who, Track(choice.option)))
        return at_least(effort + numbers_bonus(table, who), 1)
    if move in (Move.SPRINT, Move.ESCAPE):
        return chance_of_sprint(table, who, choice)
    if move in (SharedMove.FIRST_AID, SharedMove.ESCAPE_GRAPPLE):
        return chance_of_remedy(table, who, choice)
    return None


def task_odds(table: Table, who: int, task: int) -> dict[int, float]:
    """Of each number of successes in one try, before any invocation."""
    total = task_total(table, who, task) + action_modifier(table, who)
    check = table.row(HouseRules).tasks[task]
    gains = (dice_of(table, who, check.skill) + total - check.difficulty).map(progress_of)
    return {gain: ways / gains.denominator() for gain, ways in gains.items()}


def maneuver_margins(table: Table, who: int, target: int, mark: int, skill: int) -> Die[int]:
    effort = attack.check_effort(table, who, skill) + numbers_bonus(table, who)
    if mark == Mark.OFF_BALANCE:
        return attack.margins_over_defense(table, who, target, effort, 0)
    if mark == Mark.RATTLED:
        met = attack.resistance(table, target, Skill.RESOLVE, table.row(Character, target).quality)
        return attack.margins_over(table, who, target, effort, met)
    return effort + action_modifier(table, who) - SCENE_DIFFICULTY


def action_effort(table: Table, who: int, skill: Skill) -> Die[int]:
    return attack.check_effort(table, who, skill) + action_modifier(table, who)


def chance_of_sprint(table: Table, who: int, choice: Choice) -> float:
    """That this one sprint gets all the way there, or out."""
    blocker = strongest_blocker(table, who, NOBODY, Track.HEALTH)
    needed = 0 if blocker == NOBODY else table.row(Block, blocker).effort
    if choice.move == Move.ESCAPE:
        needed += shifts_to_escape(table, who) - progress_toward(table, who, OUTSIDE)
    else:
        zone = zone_of(table, who)
        needed -= progress_toward(table, who, table.row(Zone, zone).first_steps[choice.option])
        while zone != choice.option:
            here, zone = table.row(Zone, zone), table.row(Zone, zone).first_steps[choice.option]
            needed += conditions.movement_cost(table, who) + here.borders[zone]
    return at_least(action_effort(table, who, Skill.SPEED), needed)


def remedy_effort(table: Table, who: int, skills: tuple[Skill, ...], physical: bool) -> Die[int]:
    """A grapple is physical, and first aid goes by sight."""
    skill = best_of(table, who, skills)
    effort = dice_of(table, who, skill) + total_with_stunts(table, who, skill)
    return effort + conditions.check_modifier(table, who, physical, not physical)


def chance_of_remedy(table: Table, who: int, choice: Choice) -> float:
    skills, other = table.row(ConditionSkills), choice.target
    if choice.move == SharedMove.FIRST_AID:
        needed = conditions.first_aid_trial(table, choice).difficulty
        return at_least(remedy_effort(table, who, skills.first_aid, False), needed)
    effort, grip = (remedy_effort(table, each, skills.unarmed, True) for each in (who, other))
    return at_least(effort - grip, 1)
