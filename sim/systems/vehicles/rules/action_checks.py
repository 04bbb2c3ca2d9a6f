"""The skill and difficulty of every check but an attack, and how one is made."""

from events.vehicles.damage import NO_PART, Critical, Hull
from events.vehicles.flight import Course, Helm, Pair
from events.vehicles.notes import Checked, Move, Pool, Purpose, Reason
from events.vehicles.sheets import Crew, Options, Ship, Skill, Space
from sim.plugin import NOBODY, Choice, Table, evolve, kind_of, record
from sim.systems.vehicles.rules import checks, ships, spending
from sim.systems.vehicles.rules.checks import AVERAGE, EASY, FORMIDABLE, HARD
from sim.systems.vehicles.rules.criticals import CRITICALS
from sim.systems.vehicles.rules.dice import Terms
from sim.systems.vehicles.rules.moves import ACTIONS, KINDS, places_in
from sim.systems.vehicles.rules.spending import Purse
from sim.systems.vehicles.rules.threats import spend_threat


@record
class Check:
    purpose: Purpose
    skill: Skill
    difficulty: int = 0  # 0 where it depends on the situation
    other_skill: Skill = Skill.PILOTING
    other_difficulty: int = 0  # 0 where there is no other skill


_CHEAT_SHEET = {
    Move.NAVIGATE_TERRAIN: Check(Purpose.NAVIGATE_TERRAIN, Skill.PILOTING),
    Move.GAIN_ADVANTAGE: Check(Purpose.GAIN_THE_ADVANTAGE, Skill.PILOTING),
    Move.PLOT_COURSE: Check(Purpose.PLOT_COURSE, Skill.ASTROGATION, 2, Skill.PERCEPTION, 2),
    Move.COPILOT: Check(Purpose.COPILOT, Skill.PILOTING, 2),
    Move.JAM: Check(Purpose.JAMMING, Skill.COMPUTERS, 2),
    Move.BOOST_SHIELDS: Check(Purpose.BOOST_SHIELDS, Skill.MECHANICS, 2),
    Move.FIRE_DISCIPLINE: Check(Purpose.FIRE_DISCIPLINE, Skill.LEADERSHIP, 3, Skill.DISCIPLINE, 3),
    Move.SCAN: Check(Purpose.SCAN_THE_ENEMY, Skill.COMPUTERS, 3, Skill.PERCEPTION, 3),
    Move.SLICE: Check(Purpose.SLICE_ENEMY_SYSTEMS, Skill.COMPUTERS, 3),
    Move.REPAIR_HULL: Check(Purpose.DAMAGE_CONTROL, Skill.MECHANICS),
    Move.REPAIR_STRAIN: Check(Purpose.DAMAGE_CONTROL, Skill.MECHANICS),
    Move.REPAIR_CRITICAL: Check(Purpose.DAMAGE_CONTROL, Skill.MECHANICS),
    Move.MANUAL_REPAIR: Check(Purpose.MANUAL_REPAIR, Skill.ATHLETICS, 3),
    Move.JURY_RIG: Check(Purpose.JURY_RIG, Skill.MECHANICS, 3),
    Move.JUMP: Check(Purpose.JUMP_TO_HYPERSPACE, Skill.ASTROGATION),
    Move.SPOOF_MISSILES: Check(Purpose.SPOOF_MISSILES, Skill.COMPUTERS, 2, Skill.VIGILANCE, 3),
    Move.REGAIN_CONTROL: Check(Purpose.REGAIN_CONTROL, Skill.PILOTING),
    Move.BREAK_TRACTOR: Check(Purpose.BREAK_TRACTOR, Skill.PILOTING),
}
_PUBLISHED = _CHEAT_SHEET | {
    Move.PLOT_COURSE: Check(Purpose.PLOT_COURSE, Skill.ASTROGATION, 2, Skill.PERCEPTION, 3),
    Move.BOOST_SHIELDS: Check(Purpose.BOOST_SHIELDS, Skill.MECHANICS, 3),
    Move.SCAN: Check(Purpose.SCAN_THE_ENEMY, Skill.PERCEPTION, 3),
}
ROLLED_MOVES = tuple(_CHEAT_SHEET)
CHECK_PLACES = places_in(ROLLED_MOVES)
#: By `Options.published`, then in the order of ROLLED_MOVES.
CHECKS = (tuple(_CHEAT_SHEET.values()), tuple(_PUBLISHED.values()))
#: Gain the Advantage, by how much slower than the target, from -1 to 2.
CHASE_DIFFICULTY = (1, 2, 3, 4)


def check_for(table: Table, move: int) -> Check:
    return CHECKS[table.row(Options).published][kind_of(CHECK_PLACES, move) - 1]


def repair_difficulty(table: Table, total: int, threshold: int) -> int:
    if 2 * total == threshold:
        return table.row(Options).half_threshold_difficulty
    return EASY if 2 * total < threshold else AVERAGE if total <= threshold else HARD


def chase_difficulty(table: Table, ship: int, target: int) -> int:
    slower = table.row(Helm, target).speed - table.row(Helm, ship).speed
    return CHASE_DIFFICULTY[max(-1, min(2, slower)) + 1]


def counter_difficulty(table: Table, ship: int, target: int) -> int:
    """Against one who holds the advantage: a die for each time that either has gained it."""
    if not ships.holds_advantage(table, target, ship):
        return 0
    earlier = table.row(Pair, ships.pair_of(table, ship, target)).gains
    return earlier + table.row(Pair, ships.pair_of(table, target, ship)).gains


def difficulty_of(table: Table, ship: int, choice: Choice) -> int:
    move, helm, hull = choice.move, table.row(Helm, ship), table.row(Hull, ship)
    if move == Move.GAIN_ADVANTAGE:
        return chase_difficulty(table, ship, choice.target)
    if move == Move.REPAIR_HULL and not table.row(Options).published:
        return repair_difficulty(table, hull.trauma, ships.hull_threshold(table, ship))
    if move in (Move.REPAIR_HULL, Move.REPAIR_STRAIN):
        return repair_difficulty(table, hull.strain, ships.strain_threshold(table, ship))
    if move == Move.REPAIR_CRITICAL:
        return CRITICALS[table.row(Critical, choice.option).fault].severity
    if move == Move.JUMP:
        return table.row(Options).jump_difficulty
    return helm.tractor if move == Move.BREAK_TRACTOR else min(FORMIDABLE, helm.speed)


def terms_of(table: Table, who: int, choice: Choice, fixed: int) -> Terms:
    ship, target = table.row(Crew, who).ship, choice.target
    if choice.move == Move.NAVIGATE_TERRAIN:
        speed, size = table.row(Helm, ship).speed, (table.row(Ship, ship).silhouette + 1) // 2
        terrain = max(0, table.row(Space).terrain - table.row(Course, ship).plotted)
        return Terms(
            difficulty=table.modifier(who, Reason.DIFFICULTY, max(speed, size)),
            dangers=table.modifier(who, Reason.SPEED_AND_SIZE, min(speed, size)),
            setback=checks.setbacks(table, who, Reason.TERRAIN, terrain),
        )
    difficulty = fixed if fixed else difficulty_of(table, ship, choice)
    table.modifier(who, Reason.DIFFICULTY, difficulty)
    if choice.move == Move.GAIN_ADVANTAGE:
        difficulty += table.modifier(who, Reason.COUNTER, counter_difficulty(table, ship, target))
    return Terms(difficulty)


def is_action(table: Table, move: int) -> bool:
    if move == Move.NAVIGATE_TERRAIN:
        return table.row(Options).published
    return kind_of(KINDS, move) in ACTIONS


def pool_for(table: Table, who: int, choice: Choice, skill: Skill, fixed: int) -> Pool:
    terms = terms_of(table, who, choice, fixed)
    return checks.plain_pool(table, who, skill, terms, is_action(table, choice.move))


def make_check(table: Table, who: int, choice: Choice) -> Checked:
    check = check_for(table, choice.move)
    skill, fixed = check.skill, check.difficulty
    if check.other_difficulty:
        table.offer(Choice(Move.SKILL, NOBODY, skill, fixed))
        table.offer(Choice(Move.SKILL, NOBODY, check.other_skill, check.other_difficulty))
        picked = table.ask(who)
        skill, fixed = Skill(picked.option), picked.amount
    table.rolling(who, check.purpose)
    pool = pool_for(table, who, choice, skill, fixed)
    return checks.roll_check(table, who, skill, pool, is_action(table, choice.move))


def spend_symbols(table: Table, result: Checked, choice: Choice) -> None:
    """For a check with no options of its own."""
    who, purse = result.who, Purse(result.advantage, result.triumph)
    ship = table.row(Crew, who).ship
    while purse.common or purse.rare:
        spending.offer_general(table, who, ship, choice.target, purse)
        bought = table.ask(who)
        if bought.move == Move.PASS:
            break
        purse = spending.pay(table, who, purse, bought)
        spending.buy_general(table, who, ship, bought)
    spend_threat(table, result, choice.target, NO_PART, choice.move == Move.NAVIGATE_TERRAIN)


def without_advantage(result: Checked) -> Checked:
    return evolve(result, advantage=0, triumph=0)
