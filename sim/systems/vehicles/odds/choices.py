"""The exact chance of each choice on offer."""

from events.vehicles.notes import Move, Pool
from events.vehicles.sheets import Crew, Options, Ship, Skill, Space
from sim.plugin import Choice, SharedMove, Table, conditions, evolve, goals, is_foe, talents
from sim.plugin.talents import Attempt
from sim.systems.vehicles.ai.attacking import shot_worth
from sim.systems.vehicles.odds.checks import success_chance, summed
from sim.systems.vehicles.rules import action_checks, flying, gunnery, ships
from sim.systems.vehicles.rules.checks import attack_on
from sim.systems.vehicles.rules.dice import SUCCESSES
from sim.systems.vehicles.rules.host import trial_pool
from sim.systems.vehicles.rules.tasks import task_pool


def likely_zone(table: Table, ship: int, target: int) -> int:
    """The one that its chooser should pick."""
    zones = range(ships.zones_of(table, target))
    defenses = [ships.defense_of(table, target, zone) for zone in zones]
    if ships.holds_advantage(table, ship, target):
        return defenses.index(min(defenses))
    if table.row(Ship, target).small:
        return defenses.index(max(defenses))
    return gunnery.struck_zone(table, ship, ship, target, False)


def chance(table: Table, who: int, choice: Choice) -> float | None:
    """That an offered choice's own check succeeds, with the best gun or skill for it."""
    ship, target = table.row(Crew, who).ship, choice.target
    if choice.move in (Move.ATTACK, Move.WEAPON):
        guns, gap = table.row(Ship, ship).guns, ships.gap_between(table, ship, target)
        ready = [gun for gun in guns if gunnery.is_ready(table, who, gun)]
        usable = [gun for gun in ready if gunnery.bears_on(table, gun, target, gap)]
        best = max(usable, key=lambda gun: shot_worth(table, gun, target))
        gun = guns[choice.option] if choice.move == Move.WEAPON else best
        zone = likely_zone(table, ship, target)
        pool = gunnery.attack_pool(table, who, gun, target, zone, choice.amount > 0)
        return passing(table, attack_on(table, who, target), pool)
    if choice.move == SharedMove.FIRST_AID:
        return first_aid_chance(table, who, choice)
    if choice.move == Move.PURSUE:
        foes = [other for other in range(table.count(Ship)) if is_foe(table, ship, other)]
        chances = {chance(table, who, Choice(Move.GAIN_ADVANTAGE, foe)) for foe in foes}
        return chances.pop() if len(chances) == 1 else None  # the next question shows each
    if goals.is_journey(choice):
        choice = flying.flight_for(table, ship, choice)
    if choice.move not in action_checks.ROLLED_MOVES:
        return None
    check = action_checks.check_for(table, choice.move)
    ways: list[tuple[Skill, int]] = [(check.skill, check.difficulty)]
    ways += [(check.other_skill, check.other_difficulty)] * (check.other_difficulty > 0)
    return max(
        passing(table, Attempt(who, way[0]), action_checks.pool_for(table, who, choice, *way))
        for way in ways
    )


def passing(table: Table, attempt: Attempt, pool: Pool) -> float:
    once = success_chance(pool)
    return once * (2 - once) if talents.may_reroll(table, attempt) else once


def task_odds(table: Table, who: int, task: int) -> dict[int, float]:
    gained = summed(task_pool(table, who, task), SUCCESSES).clip(min_outcome=0)
    if talents.may_reroll(table, Attempt(who, table.row(Space).tasks[task].skill)):
        gained = gained.reroll([0], depth=1)
    return {successes: ways / gained.denominator() for successes, ways in gained.items()}


def first_aid_chance(table: Table, who: int, choice: Choice) -> float:
    penalties = conditions.check_modifier(table, who, physical=False, by_sight=True)
    trial = evolve(conditions.first_aid_trial(table, choice), modifier=penalties)
    attempt = Attempt(who, table.row(Options).first_aid_skill)
    return passing(table, attempt, trial_pool(table, who, trial))
