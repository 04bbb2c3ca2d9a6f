"""A d20 duel: a whole rule system for Battlefold."""

import sys
from enum import IntEnum
from random import Random
from types import SimpleNamespace
from typing import Annotated

from attrs import frozen

from sim import plugin as bf
from sim.plugin import (
    Between,
    Choice,
    Scene,
    Table,
    conditions,
    goals,
    key,
    maps,
    play,
    space,
    talents,
)
from sim.plugin.conditions import Condition, Result, Urge
from sim.plugin.keys import Entrant, match
from sim.plugin.space import Moved, Point, Position
from sim.plugin.talents import Attempt
from sim.plugin.worth import POINTLESS, in_attacks, remedy_worth

DAMAGE_DIE = 8
REACH = 1  # squares
SQUARE = 200  # centimetres
EXTREME_MARGIN = 10
Square = Annotated[int, Between(-1000, 1000)]


@frozen(kw_only=True)
class Keys(conditions.AfflictableCombatant, talents.Talented):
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
    range: Annotated[int, Between(1, 100)] = key(REACH, "Squares; more than 1 for a bow.")
    blast: Annotated[int, Between(0, 10)] = key(0, "Squares around a miss that it still hurts.")


class Move(IntEnum):
    ATTACK = 0
    APPROACH = 1
    RETREAT = 2
    WAIT = 3


class Deed(IntEnum):
    ATTACK = 0
    DAMAGE = 1
    SAVE = 2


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
    range: int = REACH
    blast: int = 0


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
        weapon = on_hit, keys.range, keys.blast
        stats.append(Stats(*fighting, keys.initiative, keys.save, keys.speed, *weapon))
        positions.append(Position(start_of(setup, each)))
    units = conditions.Translation(penalty=-2, difficulty=lambda dc: dc + 4, wound=4)
    return {
        Stats: tuple(stats),
        Wounds: (Wounds(),) * len(stats),
        Position: tuple(positions),
        **bf.turn_rows(len(stats)),
        **conditions.condition_rows(setup, units),
        **goal_rows(setup),
        **talent_rows(setup),
    }


def step(table: Table) -> None:
    bf.step_by_initiative(table)


def initiative(table: Table, who: int) -> int:
    return table.row(Stats, who).initiative


def take_turn(table: Table, who: int) -> None:
    maps.end_overwatch(table, who)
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
        if not maps.has_map(table):
            goals.offer_journeys(table, who)
        elif conditions.may_move(table, who):
            maps.offer_moves(table, who, stride(table, who))
        if forced.urge == Urge.FREE:
            maps.offer_overwatch(table, who)
            conditions.offer_remedies(table, who)
            goals.offer_deeds(table, who)
        if goals.has_objectives(table) or maps.has_map(table):
            table.offer(Choice(Move.WAIT))


def offer_fighting(table: Table, who: int, target: int, may_attack: bool) -> None:
    if not is_within(table, who, target, table.row(Stats, who).range):
        offer_move(table, who, Choice(Move.APPROACH, target))
    elif may_attack:
        table.offer(Choice(Move.ATTACK, target))


def perform(table: Table, who: int, choice: Choice) -> None:
    if choice.move == Move.ATTACK:
        attack(table, who, goals.step_in(table, who, choice.target))
    elif conditions.is_remedy(choice):
        conditions.perform_remedy(table, who, choice)
    elif goals.is_deed(choice):
        goals.perform_deed(table, who, choice)
    elif maps.is_map_move(table, choice):
        if not maps.is_walk(choice) or conditions.finds_purchase(table, who):
            maps.perform(table, who, choice, stride(table, who))
    elif choice.move != Move.WAIT and conditions.finds_purchase(table, who):
        table.emit(Moved(who, destination(table, who, choice)))


def swing(table: Table, who: int, target: int, bonus: int) -> int:
    natural = table.roll(who, 20)
    table.note(Swing(who, target, natural + bonus))
    return natural


def attack(table: Table, who: int, target: int) -> None:
    stats = table.row(Stats, who)
    table.rolling(who, Deed.ATTACK)
    maps.count_attack(table, who)
    bonus = stats.to_hit + attack_modifier(table, who, target)
    attempt, needed = attack_on(table, who, target), table.row(Stats, target).armor_class
    natural = swing(table, who, target, bonus)
    talents.count_uses(table, attempt)
    if natural + bonus < needed and talents.takes_reroll(table, attempt):
        table.rolling(who, Deed.ATTACK)
        natural = swing(table, who, target, bonus)
    hits = natural + bonus >= needed
    conditions.count_roll(table, who, hits)
    if not hits:
        if stats.blast:
            go_astray(table, who, target)
        return
    table.rolling(who, Deed.DAMAGE)
    points = stats.damage_bonus
    for _ in range(2 if natural == 20 else 1):
        points += table.roll(who, DAMAGE_DIE)
    points = talents.after_soak(table, attempt, points)
    injure(table, target, who, 0, conditions.Injury.DAMAGE, points)
    conditions.take_hurt(table, target)
    conditions.check_nerve(table, target)
    degree = conditions.Hit.AMAZING if natural == 20 else conditions.Hit.ORDINARY
    conditions.land_effects(table, stats.on_hit, target, who, degree)


def distance(table: Table, who: int, other: int) -> int:
    if maps.has_map(table):
        return maps.centimetres_apart(table, who, other) // SQUARE
    return space.grid_distance(table.row(Position, who).at, table.row(Position, other).at)


def is_in_reach(table: Table, who: int, other: int) -> bool:
    return is_within(table, who, other, REACH)


def destination(table: Table, who: int, choice: Choice) -> Point:
    here = table.row(Position, who).at
    steps = stride(table, who) // SQUARE
    if choice.move == bf.SharedMove.GO_TO:
        area = table.row(space.Area, choice.option)
        return space.square_toward(here, space.nearest_point(area, here), steps, area.radius)
    there = table.row(Position, choice.target).at
    if choice.move == Move.RETREAT:
        away = Point(here.x + (steps if here.x >= there.x else -steps), here.y)
        return space.within(table.row(Ground).bounds, away)
    return space.square_toward(here, there, steps, REACH)


def stride(table: Table, who: int) -> int:
    cost = conditions.movement_cost(table, who) + conditions.has(table, who, Condition.SLOWED)
    return table.row(Stats, who).speed // cost * SQUARE


def may_go(table: Table, who: int, choice: Choice) -> bool:
    if maps.has_map(table):
        return maps.may_travel(table, who, choice, stride(table, who))
    to = destination(table, who, choice)
    allowed = conditions.may_move(table, who) and conditions.may_move_to(table, who, to)
    return allowed and space.grid_distance(table.row(Position, who).at, to) > 0


def offer_move(table: Table, who: int, choice: Choice) -> None:
    if maps.has_map(table):
        offer_forced_walk(table, who, choice)
    elif may_go(table, who, choice):
        table.offer(choice)


def roll_save(table: Table, who: int, modifier: int) -> int:
    modifier += talents.modifier(table, Attempt(who, SAVE))
    total = table.roll(who, 20) + table.row(Stats, who).save + modifier
    table.note(Save(who, total))
    talents.count_uses(table, Attempt(who, SAVE))
    return total


def check(table: Table, who: int, trial: conditions.Trial) -> Result:
    margin = roll_save(table, who, trial.modifier) - trial.difficulty
    if margin < 0 and talents.takes_reroll(table, Attempt(who, SAVE)):
        table.rolling(who, Deed.SAVE)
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
    here, there = table.row(Position, who).at, table.row(Position, other).at
    return space.grid_distance(to, there) < space.grid_distance(here, there)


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
begin_round = conditions.begin_round
aftermath = conditions.make_last_checks


def health(table: Table, who: int) -> int:
    return max(0, 100 - 100 * table.row(Wounds, who).taken // table.row(Stats, who).hit_points)


def hitting_faces(table: Table, who: int, choice: Choice, modifier: int = 0) -> int:
    bonus = table.row(Stats, who).to_hit + modifier
    return max(0, min(20, 21 + bonus - table.row(Stats, choice.target).armor_class))


def worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == Move.ATTACK:
        faces = hitting_faces(table, who, choice, talent_modifier(table, who, choice.target))
        return faces * bf.appeal(table, who, choice.target)
    if talents.is_talent_choice(choice):
        return talents.talent_worth(choice)
    if conditions.is_remedy(choice):
        return remedy_worth(table, who, choice)
    if maps.is_map_move(table, choice):
        return maps.map_worth(table, who, choice)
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
def tell_move(moved: Moved, scene: Scene) -> str | None:
    if scene.has_map:
        return None  # the map tells it, by its own squares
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
    hit = hitting_faces(table, who, choice, attack_modifier(table, who, choice.target)) / 20
    return hit + (1 - hit) * hit * talents.may_reroll(table, attack_on(table, who, choice.target))


@frozen(kw_only=True)
class SceneKeys(conditions.HazardScene, talents.TalentScene):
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
    if maps.has_map(table):
        return -(-100 * maps.metres_to_place(table, who, place) // SQUARE)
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


def can_shield(table: Table, who: int, other: int) -> bool:
    return conditions.may_move(table, who)


def bring_along(table: Table, who: int, carrier: int) -> None:
    if maps.has_map(table):
        maps.bring_along(table, who, carrier)
    elif distance(table, who, carrier):
        table.emit(Moved(who, table.row(Position, carrier).at))


GOALS = goals.GoalSupport(
    read_place=lambda setup, value, place: goals.read_circle(
        value, place, space.bounds_of(setup.scene.size)
    ),
    task=TaskKeys,
    task_odds=task_odds,
    noncombatants=True,
)


def start_of(setup: bf.Setup[Keys, conditions.ConditionOptions], each: Entrant[Keys]) -> Point:
    if setup.has_map and (each.keys.x or each.keys.y or setup.scene.size):
        each.place.complain("on a map, `position` takes the place of x, y and size")
    return each.start or Point(each.keys.x, each.keys.y)


def is_within(table: Table, who: int, other: int, squares: int) -> bool:
    if maps.has_map(table):
        return maps.is_within(table, who, other, squares * SQUARE)
    return distance(table, who, other) <= squares


def attack_modifier(table: Table, who: int, target: int) -> int:
    modifier = conditions.attack_modifier(table, who, target, melee=not shoots(table, who))
    modifier += talent_modifier(table, who, target)
    if not maps.has_map(table) or not shoots(table, who):
        return modifier
    return modifier - COVER_PENALTIES[maps.cover_against(table, who, target)]


def go_astray(table: Table, who: int, target: int) -> None:
    """It lands up to two squares east or west. Positions are in centimetres on a map."""
    aim, unit = table.row(Position, target).at, SQUARE if maps.has_map(table) else 1
    at = maps.scatter_stops(table, aim, Point(aim.x + (table.roll(who, 5) - 3) * unit, aim.y))
    for victim in range(table.count(Stats)):
        gap = space.grid_distance(at, table.row(Position, victim).at)
        is_near = gap <= table.row(Stats, who).blast * unit and bf.is_standing(table, victim)
        if is_near and maps.blast_reaches(table, at, victim):
            injure(table, victim, who, 0, conditions.Injury.DAMAGE, 1)


def offer_forced_walk(table: Table, who: int, choice: Choice) -> None:
    """For the terrified and the berserk. The others have `offer_moves`."""
    urge = conditions.compulsion(table, who).urge if conditions.may_move(table, who) else Urge.FREE
    if urge == Urge.FLEE:
        maps.offer_flight(table, who, choice.target, stride(table, who))
    elif urge == Urge.ATTACK:
        maps.offer_approach(table, who, choice.target, stride(table, who))


def arrive(table: Table, who: int) -> None:
    maps.make_room(table, who)
    conditions.arrive(table, who)


def attack_range(table: Table, who: int) -> int:
    return table.row(Stats, who).range * SQUARE


def shoots(table: Table, who: int) -> bool:
    return table.row(Stats, who).range > REACH


def moved(table: Table, who: int, start: Point, to: Point) -> None:
    table.emit(Moved(who, to))


def take_held_shot(table: Table, who: int, target: int) -> None:
    is_free = conditions.compulsion(table, who).urge == Urge.FREE
    if is_free and bf.is_standing(table, target) and maps.sees(table, who, target):
        attack(table, who, target)


COVER_PENALTIES = (0, 1, 2, 5)  # by MapCover
is_beside = is_in_reach
map_host = SimpleNamespace(
    attack_range=attack_range,
    shoots=shoots,
    may_go=conditions.may_move_to,
    moved=moved,
    take_held_shot=take_held_shot,
)


SAVE = 0  # the one check that a talent may name here, besides attacks


def talent_rows(setup: bf.Setup[Keys, conditions.ConditionOptions]) -> bf.State:
    return talents.talent_rows(
        setup, 2, lambda name, place: [SAVE] if place.find(name, ["save"], "check") else []
    )


def attack_on(table: Table, who: int, target: int) -> Attempt:
    return Attempt(who, target=target, melee=not shoots(table, who))


def talent_modifier(table: Table, who: int, target: int) -> int:
    if not talents.has_talents(table):
        return 0
    attempt = attack_on(table, who, target)
    return talents.modifier(table, attempt) + talents.hindrance(table, attempt)


SYSTEM = bf.System(
    name="d20",
    module=sys.modules[__name__],
    combatant=Keys,
    options=conditions.ConditionOptions,
    scene=SceneKeys,
    gear={"talents": talents.TalentKeys},
    build=build,
    vocabulary=bf.Vocabulary(Move, Deed, open_ground_moves=("approach", "retreat")),
    narrator=NARRATOR,
    figure=figure,
    chance=chance,
    dice=Dice(),
    carried=lambda state, names, who: {"damage": bf.Cell(Wounds, who, "taken")},
    max_rounds=100,
    goals=GOALS,
    diagonals=maps.Diagonals.SHORT,
)
