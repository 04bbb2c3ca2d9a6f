"""A crew member's check: the dice that any check of theirs gains, and the roll itself."""

from events.vehicles.crew import Edge, EdgeUsed, Momentum, MomentumChanged
from events.vehicles.flight import Course, CourseSet, Helm
from events.vehicles.notes import Checked, Gathered, Pool, Purpose, Reason
from events.vehicles.sheets import Crew, Options, Skill
from events.vehicles.timers import Timed
from sim.plugin import NOBODY, Combatant, Table, conditions, talents
from sim.plugin.talents import Attempt
from sim.systems.vehicles.rules.dice import Terms, build_pool, mean_successes, roll_pool
from sim.systems.vehicles.rules.ships import handling_of, members_of
from sim.systems.vehicles.rules.turn_state import timed

HIGHEST_RANK = 5
EASY, AVERAGE, HARD, DAUNTING, FORMIDABLE = 1, 2, 3, 4, 5
PHYSICAL = (Skill.PILOTING, Skill.GUNNERY, Skill.ATHLETICS, Skill.RESILIENCE, Skill.BRAWL)
BY_SIGHT = (Skill.PILOTING, Skill.PERCEPTION, Skill.COMPUTERS, Skill.MECHANICS, Skill.ASTROGATION)
INITIATIVE_SPREAD = 256  # more than any pool's advantage


def rank_of(table: Table, who: int, skill: int) -> int:
    crew = table.row(Crew, who)
    if crew.skills[skill].of_the_group:
        return min(HIGHEST_RANK, members_of(table, crew.ship) - 1)
    return crew.skills[skill].rank


def strength(table: Table, who: int, skill: int) -> int:
    return mean_successes(
        table.row(Crew, who).skills[skill].characteristic, rank_of(table, who, skill)
    )


def setbacks(table: Table, who: int, reason: Reason, dice: int) -> int:
    return -table.modifier(who, reason, -dice)


def attack_on(table: Table, who: int, target: int) -> Attempt:
    """The talents that guard a ship are those of whoever flies it."""
    return Attempt(who, Skill.GUNNERY, table.row(Helm, target).pilot)


def skill_pool(
    table: Table, who: int, skill: int, terms: Terms, ranks_lost: int = 0, foe: int = NOBODY
) -> Pool:
    """`foe` is the target of an attack's `Attempt`."""
    training = table.row(Crew, who).skills[skill]
    rank = max(0, rank_of(table, who, skill) - ranks_lost)
    own = table.modifier(who, Reason.STANDING_MODIFIER, training.modifier)
    gift = -talents.modifier(table, Attempt(who, skill, foe))
    boost = terms.boost + max(0, own) + max(0, gift)
    setback = terms.setback + max(0, -own) + max(0, -gift)
    terms = Terms(terms.difficulty, boost, setback, terms.upgrades, terms.dangers, terms.downgrades)
    pool = build_pool(training.characteristic, rank, terms, table.row(Options).copilot_removes_dice)
    if table.noting:
        table.note(Gathered(who, skill, training.characteristic, rank, pool))
    return pool


def check_pool(
    table: Table,
    who: int,
    skill: int,
    terms: Terms,
    penalties: int,
    is_action: bool,
    foe: int = NOBODY,
) -> Pool:
    """`penalties` are those of conditions; below 0 they are bonuses."""
    ship, edge = table.row(Crew, who).ship, table.row(Edge, who)
    boost = edge.boost + is_action * edge.action_boost
    boost += table.row(Momentum, table.row(Combatant, who).side).boost
    setback = edge.setback + is_action * edge.action_setback
    dangers, handling, downgrades = edge.dangers, 0, 0
    if skill in (Skill.PILOTING, Skill.GUNNERY):
        shared = table.row(Edge, ship)
        boost, setback = boost + shared.boost, setback + shared.setback
        dangers += shared.dangers
    if skill == Skill.PILOTING:
        handling = table.modifier(who, Reason.HANDLING, handling_of(table, ship))
        if table.row(Helm, ship).pilot == who:
            downgrades = -table.modifier(who, Reason.COPILOT, -table.row(Course, ship).downgrades)
    boost = table.modifier(who, Reason.BOOSTED, boost) + max(0, handling) + max(0, -penalties)
    setback = setbacks(table, who, Reason.HINDERED, setback) + max(0, -handling) + max(0, penalties)
    setback += setbacks(table, who, Reason.SHAKEN, timed(table, ship, Timed.SHAKEN))
    upgrades = terms.upgrades + table.modifier(who, Reason.TRIUMPH, edge.upgrades)
    dangers = terms.dangers + table.modifier(who, Reason.ENDANGERED, dangers)
    boost, setback = boost + terms.boost, setback + terms.setback
    terms = Terms(terms.difficulty, boost, setback, upgrades, dangers, downgrades)
    return skill_pool(table, who, skill, terms, 0, foe)


def plain_pool(table: Table, who: int, skill: int, terms: Terms, is_action: bool) -> Pool:
    """Of any check but an attack."""
    penalties = conditions.check_modifier(table, who, skill in PHYSICAL, skill in BY_SIGHT)
    return check_pool(table, who, skill, terms, penalties, is_action)


def roll_skill(table: Table, attempt: Attempt, pool: Pool) -> Checked:
    """A second try replaces every symbol of the first."""
    who, skill = attempt.who, attempt.skill
    result = roll_pool(table, who, pool)
    talents.count_uses(table, attempt)
    if result.successes <= 0 and talents.takes_reroll(table, attempt):
        table.rolling(who, Purpose.SECOND_TRY)
        score = table.row(Crew, who).skills[skill].characteristic
        table.note(Gathered(who, skill, score, rank_of(table, who, skill), pool))
        return roll_pool(table, who, pool)
    return result


def roll_check(
    table: Table, who: int, skill: int, pool: Pool, is_action: bool, foe: int = NOBODY
) -> Checked:
    """Roll, and use up all that was waiting for this check."""
    result = roll_skill(table, Attempt(who, skill, foe), pool)
    ship, side = table.row(Crew, who).ship, table.row(Combatant, who).side
    use_edge(table, who, is_action)
    if skill in (Skill.PILOTING, Skill.GUNNERY):
        use_edge(table, ship, True)
    if table.row(Momentum, side).boost:
        table.emit(MomentumChanged(side, 0))
    if skill == Skill.PILOTING and table.row(Helm, ship).pilot == who:
        course = table.row(Course, ship)
        if course.plotted or course.downgrades:
            table.emit(CourseSet(ship, Course()))
    conditions.count_roll(table, who, result.successes > 0)
    return result


def use_edge(table: Table, who: int, is_action: bool) -> None:
    edge = table.row(Edge, who)
    used = edge.boost + edge.setback + edge.upgrades + edge.dangers
    if is_action and used + edge.action_boost + edge.action_setback:
        table.emit(EdgeUsed(who, Edge()))
    elif used:
        table.emit(EdgeUsed(who, Edge(0, 0, 0, 0, edge.action_boost, edge.action_setback)))


def success_pairs(table: Table, successes: int) -> int:
    """What "per two successes" comes to."""
    return (successes - 1 + table.row(Options).count_first_success) // 2


def initiative_of(table: Table, who: int) -> int:
    """By successes, then advantage, then player characters first."""
    crew = table.row(Crew, who)
    skill = Skill.VIGILANCE if crew.surprised else Skill.COOL
    result = roll_skill(table, Attempt(who, skill), skill_pool(table, who, skill, Terms()))
    return (result.successes * INITIATIVE_SPREAD + result.advantage) * 2 + crew.player
