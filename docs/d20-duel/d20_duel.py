"""A d20 duel: a whole rule system for Battlefold."""

import sys
from enum import IntEnum
from random import Random
from types import SimpleNamespace
from typing import Annotated

from attrs import frozen

from sim import plugin as bf
from sim.plugin import Between, Choice, Scene, Table, conditions, goals, key, play, space
from sim.plugin.conditions import Condition, Result, Urge
from sim.plugin.keys import match
from sim.plugin.space import Moved, Point, Position
from sim.plugin.worth import POINTLESS, in_attacks, remedy_worth

DAMAGE_DIE = 8
REACH = 1  # squares
EXTREME_MARGIN = 10
Square = Annotated[int, Between(-1000, 1000)]


@frozen(kw_only=True)
class Keys(conditions.AfflictableCombatant):
    hit_points: Annotated[int, Between(1, 1000)] = key(20, "It falls at 0.")
    armor_class: int = key(14, "What an attack must meet or beat.")
    to_hit: int = key(5, "Added to the d20.")
    damage_bonus: Annotated[int, Between(0, 100)] = key(3, "Added to the d8.")
    initiative: int = key(0, "The highest acts first.")
    save: int = key(0, "Added to the d20 of any check that a condition calls for.")
    x: Square = key(0, "Its square on the grid.")
    y: Square = key(0, "Its square on the grid.")
    speed: Annotated[int, Between(0, 100)] = key(6, "Squares in one move.")
    on_hit: tuple[conditions.OnHitKeys, ...] = key((), "Conditions that its hits bring.")
    skills: dict[str, int] = key({}, "What is added to the d20 of each task that it may try.")


class Move(IntEnum):
    ATTACK = 0
    APPROACH = 1
    RETREAT = 2
    WAIT = 3


class Deed(IntEnum):
    ATTACK = 0
    DAMAGE = 1


@bf.sheet
class Stats:
    hit_points: int
    armor_class: int
    to_hit: int
    damage_bonus: int
    initiative: int
    save: int = 0
    speed: int = 6
    on_hit: tuple[conditions.Effect, ...] = ()


@bf.record
class Wounds:
    taken: int = 0


@bf.verdict
class Swing:
    who: int
    target: int
    total: int


@bf.verdict
class Save:
    who: int
    total: int


@bf.harm
class Damage:
    who: int
    source: int
    points: int
    cause: int = 0


@bf.reducer(at="who")
def wound(wounds: Wounds, event: Damage) -> Wounds:
    return Wounds(wounds.taken + event.points)


def build(setup: bf.Setup[Keys, conditions.ConditionOptions]) -> bf.State:
    setup.cause("sword")
    stats, positions = [], []
    for each in setup.entrants:
        keys = each.keys
        on_hit = conditions.on_hit_effects(setup, keys.on_hit, each.place.at("on_hit"))
        fighting = keys.hit_points, keys.armor_class, keys.to_hit, keys.damage_bonus
        stats.append(Stats(*fighting, keys.initiative, keys.save, keys.speed, on_hit))
        positions.append(Position(Point(keys.x, keys.y)))
    units = conditions.Translation(penalty=-2, difficulty=lambda dc: dc + 4, wound=4)
    return {
        Stats: tuple(stats),
        Wounds: (Wounds(),) * len(stats),
        Position: tuple(positions),
        **bf.turn_rows(len(stats)),
        **conditions.condition_rows(setup, units),
        **goal_rows(setup),
    }


def step(table: Table) -> None:
    bf.step_by_initiative(table)


def initiative(table: Table, who: int) -> int:
    return table.row(Stats, who).initiative


def take_turn(table: Table, who: int) -> None:
    conditions.begin_turn(table, who)
    forced = conditions.compulsion(table, who)
    able = bf.is_standing(table, who) and forced.urge != Urge.HELPLESS
    if able and conditions.braves_agony(table, who):
        offer_choices(table, who, forced)
        if table.offers:
            perform(table, who, table.ask(who))
    conditions.end_turn(table, who)


def offer_choices(table: Table, who: int, forced: conditions.Compulsion) -> None:
    if forced.urge == Urge.FLEE:
        offer_move(table, who, Choice(Move.RETREAT, forced.other))
    elif forced.urge == Urge.RESTART:
        table.offer(Choice(bf.SharedMove.RESTART, who))
    elif forced.urge == Urge.ATTACK:
        offer_fighting(table, who, forced.other, goals.may_attack(table, who))
    else:
        for target in range(table.count(Stats)):
            if bf.is_foe(table, who, target) and goals.may_attack(table, who):
                offer_fighting(table, who, target, forced.urge == Urge.FREE)
        conditions.offer_standing(table, who)
        goals.offer_journeys(table, who)
        if forced.urge == Urge.FREE:
            conditions.offer_remedies(table, who)
            goals.offer_deeds(table, who)
        if goals.has_objectives(table):
            table.offer(Choice(Move.WAIT))


def offer_fighting(table: Table, who: int, target: int, may_attack: bool) -> None:
    if not is_in_reach(table, who, target):
        offer_move(table, who, Choice(Move.APPROACH, target))
    elif may_attack:
        table.offer(Choice(Move.ATTACK, target))


def perform(table: Table, who: int, choice: Choice) -> None:
    if choice.move == Move.ATTACK:
        attack(table, who, choice.target)
    elif conditions.is_remedy(choice):
        conditions.perform_remedy(table, who, choice)
    elif goals.is_deed(choice):
        goals.perform_deed(table, who, choice)
    elif choice.move != Move.WAIT and conditions.finds_purchase(table, who):
        table.emit(Moved(who, destination(table, who, choice)))


def attack(table: Table, who: int, target: int) -> None:
    stats = table.row(Stats, who)
    table.rolling(who, Deed.ATTACK)
    bonus = stats.to_hit + conditions.attack_modifier(table, who, target, melee=True)
    natural = table.roll(who, 20)
    table.note(Swing(who, target, natural + bonus))
    hits = natural + bonus >= table.row(Stats, target).armor_class
    conditions.count_roll(table, who, hits)
    if not hits:
        return
    table.rolling(who, Deed.DAMAGE)
    points = stats.damage_bonus
    for _ in range(2 if natural == 20 else 1):
        points += table.roll(who, DAMAGE_DIE)
    injure(table, target, who, 0, conditions.Injury.DAMAGE, points)
    conditions.take_hurt(table, target)
    conditions.check_nerve(table, target)
    degree = conditions.Hit.AMAZING if natural == 20 else conditions.Hit.ORDINARY
    conditions.land_effects(table, stats.on_hit, target, who, degree)


def distance(table: Table, who: int, other: int) -> int:
    return space.grid_distance(table.row(Position, who).at, table.row(Position, other).at)


def is_in_reach(table: Table, who: int, other: int) -> bool:
    return distance(table, who, other) <= REACH


def destination(table: Table, who: int, choice: Choice) -> Point:
    here = table.row(Position, who).at
    cost = conditions.movement_cost(table, who) + conditions.has(table, who, Condition.SLOWED)
    steps = table.row(Stats, who).speed // cost
    if choice.move == bf.SharedMove.GO_TO:
        area = table.row(space.Area, choice.option)
        return space.square_toward(here, space.nearest_point(area, here), steps, area.radius)
    there = table.row(Position, choice.target).at
    if choice.move == Move.RETREAT:
        away = Point(here.x + (steps if here.x >= there.x else -steps), here.y)
        return space.within(table.row(Ground).bounds, away)
    return space.square_toward(here, there, steps, REACH)


def may_go(table: Table, who: int, choice: Choice) -> bool:
    to = destination(table, who, choice)
    allowed = conditions.may_move(table, who) and conditions.may_move_to(table, who, to)
    return allowed and space.grid_distance(table.row(Position, who).at, to) > 0


def offer_move(table: Table, who: int, choice: Choice) -> None:
    if may_go(table, who, choice):
        table.offer(choice)


def roll_save(table: Table, who: int, modifier: int) -> int:
    total = table.roll(who, 20) + table.row(Stats, who).save + modifier
    table.note(Save(who, total))
    return total


def check(table: Table, who: int, trial: conditions.Trial) -> Result:
    margin = roll_save(table, who, trial.modifier) - trial.difficulty
    if margin >= 0:
        return Result.EXTREME_SUCCESS if margin >= EXTREME_MARGIN else Result.SUCCESS
    return Result.EXTREME_FAILURE if margin <= -EXTREME_MARGIN else Result.FAILURE


def injure(table: Table, who: int, source: int, cause: int, injury: int, amount: int) -> None:
    table.emit(Damage(who, source, amount, cause))
    if table.row(Wounds, who).taken >= table.row(Stats, who).hit_points:
        conditions.die(table, who)


def die(table: Table, who: int, source: int) -> None:
    conditions.die(table, who)


def is_badly_hurt(table: Table, who: int) -> bool:
    return 2 * table.row(Wounds, who).taken > table.row(Stats, who).hit_points


def nears(table: Table, who: int, other: int, to: Point) -> bool:
    return space.grid_distance(to, table.row(Position, other).at) < distance(table, who, other)


host = SimpleNamespace(
    check=check,
    grapple_score=roll_save,
    injure=injure,
    die_by_own_rules=die,
    is_too_hurt_to_wake=is_badly_hurt,
    is_overstressed=is_badly_hurt,
    is_in_reach=is_in_reach,
    nears=nears,
)
arrive = conditions.arrive
begin_round = conditions.begin_round
aftermath = conditions.make_last_checks


def health(table: Table, who: int) -> int:
    return max(0, 100 - 100 * table.row(Wounds, who).taken // table.row(Stats, who).hit_points)


def hitting_faces(table: Table, who: int, choice: Choice, modifier: int = 0) -> int:
    bonus = table.row(Stats, who).to_hit + modifier
    return max(0, min(20, 21 + bonus - table.row(Stats, choice.target).armor_class))


def worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == Move.ATTACK:
        return hitting_faces(table, who, choice) * bf.appeal(table, who, choice.target)
    if conditions.is_remedy(choice):
        return remedy_worth(table, who, choice)
    if goals.is_deed(choice) or goals.is_journey(choice):
        return goals.goal_worth(table, who, choice)
    if choice.move == Move.APPROACH and not goals.keeps_post(table, who):
        closing = in_attacks(table, who, 50) * goals.importance(table, who, choice.target) // 100
        return closing // distance(table, who, choice.target)
    return 0 if choice.move == Move.WAIT else POINTLESS


NARRATOR = bf.Narrator()


@NARRATOR.tells
def tell_swing(swing: Swing, scene: Scene) -> str:
    needed = scene.row(Stats, swing.target).armor_class
    roll = f"{scene.show_dice()}, total {swing.total} against {needed}"
    return f"{scene.name(swing.who)} attacks {scene.name(swing.target)}: {roll}."


@NARRATOR.tells
def tell_damage(damage: Damage, scene: Scene) -> str:
    return f"{scene.name(damage.who)} takes {damage.points}."


@NARRATOR.tells
def tell_save(save: Save, scene: Scene) -> str:
    return f"{scene.name(save.who)} rolls {scene.purpose}: {scene.show_dice()}, total {save.total}."


@NARRATOR.tells
def tell_move(moved: Moved, scene: Scene) -> str:
    return f"{scene.name(moved.who)} moves to {moved.to.x}, {moved.to.y}."


def figure(scene: Scene, who: int) -> bf.Figure:
    taken, hit_points = scene.row(Wounds, who).taken, scene.row(Stats, who).hit_points
    at = scene.row(Position, who).at
    whereabouts = f"at {at.x}, {at.y}" if at != Point() else ""
    return bf.Figure((bf.Track("damage", taken, hit_points),), at.x, at.y, whereabouts)


class Dice(play.TypedDice):
    """Faces and totals can be typed in any system. This one also takes `crit` for a natural 20."""

    def begins_roll(self, word: str) -> bool:
        return word == "crit" or super().begins_roll(word)

    def read(self, words: play.Words, roll: play.Throw, random: Random) -> play.Meant:
        return [20] if list(words) == ["crit"] else super().read(words, roll, random)


def chance(table: Table, who: int, choice: Choice) -> float | None:
    if choice.move != Move.ATTACK:
        return None
    modifier = conditions.attack_modifier(table, who, choice.target, melee=True)
    return hitting_faces(table, who, choice, modifier) / 20


@frozen(kw_only=True)
class SceneKeys(conditions.HazardScene):
    size: space.Size = space.size_key()


@frozen(kw_only=True)
class TaskKeys(goals.TaskKeys):
    difficulty: int = key(15, "What the d20 and the skill must meet or beat.")


@bf.sheet
class Ground:
    bounds: space.Box


@bf.sheet
class Skills:
    """One for each task."""

    difficulty: int
    trained: tuple[bool, ...]  # by combatant
    bonuses: tuple[int, ...]


def goal_rows(setup: bf.Setup[Keys, conditions.ConditionOptions]) -> bf.State:
    bounds, rows = space.bounds_of(setup.scene.size), []
    for each in setup.entrants:
        if space.within(bounds, at := Point(each.keys.x, each.keys.y)) != at:
            each.place.complain("it starts off the ground that `size` bounds")
    for task in setup.tasks.values():
        bonuses = [
            each.keys.skills.get(match(task.skill, each.keys.skills)) for each in setup.entrants
        ]
        trained = tuple(bonus is not None for bonus in bonuses)
        rows.append(Skills(task.difficulty, trained, tuple(bonus or 0 for bonus in bonuses)))
    return {Ground: (Ground(bounds),), Skills: tuple(rows)}


def distance_to(table: Table, who: int, place: int) -> int:
    return space.grid_gap(table.row(space.Area, place), table.row(Position, who).at)


def task_bonus(table: Table, who: int, task: int) -> int:
    modifier = conditions.check_modifier(table, who, physical=False, by_sight=True)
    return table.row(Skills, task).bonuses[who] + modifier


def passing_faces(table: Table, task: int, bonus: int) -> int:
    """A natural 20 always passes."""
    return max(1, min(20, 21 + bonus - table.row(Skills, task).difficulty))


def task_pace(table: Table, who: int, task: int) -> int:
    skills = table.row(Skills, task)
    return 5 * passing_faces(table, task, skills.bonuses[who]) if skills.trained[who] else 0


def try_task(table: Table, who: int, task: int) -> int:
    bonus = task_bonus(table, who, task)
    natural = table.roll(who, 20)
    table.note(Save(who, natural + bonus))
    passes = natural > 20 - passing_faces(table, task, bonus)
    conditions.count_roll(table, who, passes)
    return int(passes)


def task_odds(table: Table, who: int, task: int) -> dict[int, float]:
    passing = passing_faces(table, task, task_bonus(table, who, task)) / 20
    return {0: 1 - passing, 1: passing}


def can_carry(table: Table, who: int, other: int) -> bool:
    return True


def bring_along(table: Table, who: int, carrier: int) -> None:
    if distance(table, who, carrier):
        table.emit(Moved(who, table.row(Position, carrier).at))


GOALS = goals.GoalSupport(
    read_place=lambda setup, value, place: goals.read_circle(
        value, place, space.bounds_of(setup.scene.size)
    ),
    task=TaskKeys,
    task_odds=task_odds,
    noncombatants=True,
)


SYSTEM = bf.System(
    name="d20",
    module=sys.modules[__name__],
    combatant=Keys,
    options=conditions.ConditionOptions,
    scene=SceneKeys,
    build=build,
    vocabulary=bf.Vocabulary(moves=Move, purposes=Deed),
    narrator=NARRATOR,
    figure=figure,
    chance=chance,
    dice=Dice(),
    carried=lambda state, names, who: {"damage": bf.Cell(Wounds, who, "taken")},
    max_rounds=100,
    goals=GOALS,
)
