"""The adapter for the conditions layer. Conditions are the crew's; EMP is the ship's."""

from events.vehicles.crew import Post, Strained
from events.vehicles.flight import Helm
from events.vehicles.notes import Pool, Reason
from events.vehicles.sheets import Crew, Options, Ship, Skill
from sim.plugin import Combatant, Table, conditions, is_present
from sim.plugin.conditions import Condition, Injury, Result, Trial
from sim.plugin.space import Point, line_distance
from sim.plugin.talents import Attempt
from sim.systems.vehicles.rules.checks import rank_of, roll_skill, setbacks, skill_pool, strength
from sim.systems.vehicles.rules.damage import judge_strain, strain_ship
from sim.systems.vehicles.rules.dice import Terms
from sim.systems.vehicles.rules.ships import gap_between, ship_of


def skill_for(table: Table, who: int, wanted: conditions.Skill) -> Skill:
    options, toughness = table.row(Options), table.row(Crew, who).toughness
    if wanted == conditions.Skill.FIRST_AID:
        return options.first_aid_skill
    if wanted == conditions.Skill.BALANCE:
        return options.balance_skill
    will = options.willpower_skill
    if wanted == conditions.Skill.BEST_OF_BOTH:
        return will if strength(table, who, will) >= strength(table, who, toughness) else toughness
    return will if wanted == conditions.Skill.WILLPOWER else toughness


def trial_pool(table: Table, who: int, trial: Trial) -> Pool:
    skill = skill_for(table, who, trial.skill)
    difficulty = table.modifier(who, Reason.DIFFICULTY, max(0, trial.difficulty))
    odd = setbacks(table, who, Reason.ODD_DC, trial.dc % 2 * table.row(Options).odd_dc_setback)
    terms = Terms(difficulty, max(0, -trial.modifier), odd + max(0, trial.modifier))
    lost = trial.ranks_lost if skill == table.row(Crew, who).toughness else 0
    return skill_pool(table, who, skill, terms, lost)


def check(table: Table, who: int, trial: Trial) -> Result:
    attempt, options = Attempt(who, skill_for(table, who, trial.skill)), table.row(Options)
    result = roll_skill(table, attempt, trial_pool(table, who, trial))
    if result.successes > 0:
        extreme = result.triumph > 0 or result.successes >= options.extreme_success
        return Result.EXTREME_SUCCESS if extreme else Result.SUCCESS
    extreme = result.despair > 0 or -result.successes >= options.extreme_failure
    return Result.EXTREME_FAILURE if extreme else Result.FAILURE


def grapple_score(table: Table, who: int, modifier: int) -> int:
    """Where a ship is named as the grappler, its first crew member rolls for it."""
    roller = table.row(Ship, who).crew[0] if who < table.count(Ship) else who
    terms = Terms(0, max(0, -modifier), max(0, modifier))
    skill = table.row(Options).unarmed_skill
    pool = skill_pool(table, roller, skill, terms)
    return roll_skill(table, Attempt(roller, skill), pool).successes


def injure(table: Table, who: int, source: int, cause: int, injury: Injury, amount: int) -> None:
    if who < table.count(Ship):
        strain_ship(table, who, source, cause, amount)
    else:
        table.emit(Strained(who, amount, cause, source))
        judge_strain(table, who, source)


def die_by_own_rules(table: Table, who: int, source: int) -> None:
    """The game itself lets strain do no worse than knock someone out."""
    conditions.gain(table, who, Condition.UNCONSCIOUS, source)


def is_too_hurt_to_wake(table: Table, who: int) -> bool:
    return table.row(Post, who).strain > table.row(Crew, who).strain_threshold


def is_overstressed(table: Table, who: int) -> bool:
    willpower = table.row(Crew, who).skills[Skill.DISCIPLINE].characteristic
    return table.row(Post, who).strain > willpower + rank_of(table, who, Skill.COOL)


def is_in_reach(table: Table, who: int, other: int) -> bool:
    return table.row(Combatant, who).aboard == ship_of(table, other)


def nears(table: Table, who: int, other: int, to: Point) -> bool:
    """A pilot keeps away only from other ships that are still in the fight."""
    ship = ship_of(table, who)
    if other >= table.count(Ship) or other == ship or not is_present(table, other):
        return False
    return line_distance(to.x, table.row(Helm, other).position) < gap_between(table, ship, other)
