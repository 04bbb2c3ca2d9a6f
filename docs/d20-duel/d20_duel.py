"""A d20 duel: a whole rule system for Battlefold."""

import sys
from enum import IntEnum
from random import Random
from types import SimpleNamespace
from typing import Annotated

from attrs import frozen

from sim import plugin as bf
from sim.plugin import Between, Choice, Scene, Table, conditions, key, play, space
from sim.plugin.conditions import Condition, Result, Urge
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


class Move(IntEnum):
    ATTACK = 0
    APPROACH = 1
    RETREAT = 2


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
        offer_fighting(table, who, forced.other, True)
    else:
        for target in range(table.count(Stats)):
            if bf.is_foe(table, who, target):
                offer_fighting(table, who, target, forced.urge == Urge.FREE)
        conditions.offer_standing(table, who)
        if forced.urge == Urge.FREE:
            conditions.offer_remedies(table, who)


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
    elif conditions.finds_purchase(table, who):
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
    here, there = table.row(Position, who).at, table.row(Position, choice.target).at
    cost = conditions.movement_cost(table, who) + conditions.has(table, who, Condition.SLOWED)
    steps = table.row(Stats, who).speed // cost
    if choice.move == Move.RETREAT:
        return Point(here.x + (steps if here.x >= there.x else -steps), here.y)
    return space.square_toward(here, there, steps, REACH)


def offer_move(table: Table, who: int, choice: Choice) -> None:
    to = destination(table, who, choice)
    allowed = conditions.may_move(table, who) and conditions.may_move_to(table, who, to)
    if allowed and space.grid_distance(table.row(Position, who).at, to) > 0:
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
    if choice.move == Move.APPROACH:
        return in_attacks(table, who, 50) // distance(table, who, choice.target)
    return POINTLESS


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


SYSTEM = bf.System(
    name="d20",
    module=sys.modules[__name__],
    combatant=Keys,
    options=conditions.ConditionOptions,
    scene=conditions.HazardScene,
    build=build,
    vocabulary=bf.Vocabulary(moves=Move, purposes=Deed),
    narrator=NARRATOR,
    figure=figure,
    chance=chance,
    dice=Dice(),
    carried=lambda state, names, who: {"damage": bf.Cell(Wounds, who, "taken")},
    max_rounds=100,
)
