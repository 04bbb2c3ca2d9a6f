"""A d20 duel: a whole rule system for Battlefold."""

import sys
from enum import IntEnum
from typing import Annotated

from attrs import frozen

from sim import plugin as bf
from sim.plugin import Between, Choice, Scene, Table, key

DAMAGE_DIE = 8


@frozen(kw_only=True)
class Keys(bf.CombatantKeys):
    hit_points: Annotated[int, Between(1, 1000)] = key(20, "It falls at 0.")
    armor_class: int = key(14, "What an attack must meet or beat.")
    to_hit: int = key(5, "Added to the d20.")
    damage_bonus: Annotated[int, Between(0, 100)] = key(3, "Added to the d8.")
    initiative: int = key(0, "The highest acts first.")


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


@bf.record
class Wounds:
    taken: int = 0


@bf.verdict
class Swing:
    who: int
    target: int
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


def build(setup: bf.Setup[Keys, object]) -> bf.State:
    setup.cause("sword")
    stats = tuple(
        Stats(keys.hit_points, keys.armor_class, keys.to_hit, keys.damage_bonus, keys.initiative)
        for keys in (each.keys for each in setup.entrants)
    )
    return {Stats: stats, Wounds: (Wounds(),) * len(stats), **bf.turn_rows(len(stats))}


def step(table: Table) -> None:
    bf.step_by_initiative(table)


def initiative(table: Table, who: int) -> int:
    return table.row(Stats, who).initiative


def take_turn(table: Table, who: int) -> None:
    for target in range(table.count(Stats)):
        if bf.is_foe(table, who, target):
            table.offer(Choice(Deed.ATTACK, target))
    if table.offers:
        attack(table, who, table.ask(who).target)


def attack(table: Table, who: int, target: int) -> None:
    stats = table.row(Stats, who)
    table.rolling(who, Deed.ATTACK)
    natural = table.roll(who, 20)
    table.note(Swing(who, target, natural + stats.to_hit))
    if natural + stats.to_hit < table.row(Stats, target).armor_class:
        return
    table.rolling(who, Deed.DAMAGE)
    points = stats.damage_bonus
    for _ in range(2 if natural == 20 else 1):
        points += table.roll(who, DAMAGE_DIE)
    table.emit(Damage(target, who, points))
    if table.row(Wounds, target).taken >= table.row(Stats, target).hit_points:
        bf.set_status(table, target, bf.Status.DEAD)


def health(table: Table, who: int) -> int:
    return max(0, 100 - 100 * table.row(Wounds, who).taken // table.row(Stats, who).hit_points)


def hitting_faces(table: Table, who: int, choice: Choice) -> int:
    needed = table.row(Stats, choice.target).armor_class - table.row(Stats, who).to_hit
    return max(0, min(20, 21 - needed))


def worth(table: Table, who: int, choice: Choice) -> int:
    return hitting_faces(table, who, choice) * bf.appeal(table, who, choice.target)


NARRATOR = bf.Narrator()


@NARRATOR.tells
def tell_swing(swing: Swing, scene: Scene) -> str:
    needed = scene.row(Stats, swing.target).armor_class
    roll = f"{scene.show_dice()}, total {swing.total} against {needed}"
    return f"{scene.name(swing.who)} attacks {scene.name(swing.target)}: {roll}."


@NARRATOR.tells
def tell_damage(damage: Damage, scene: Scene) -> str:
    return f"{scene.name(damage.who)} takes {damage.points}."


def figure(scene: Scene, who: int) -> bf.Figure:
    taken, hit_points = scene.row(Wounds, who).taken, scene.row(Stats, who).hit_points
    return bf.Figure(tracks=(bf.Track("damage", taken, hit_points),))


SYSTEM = bf.System(
    name="d20",
    module=sys.modules[__name__],
    combatant=Keys,
    build=build,
    vocabulary=bf.Vocabulary(moves=Deed, purposes=Deed),
    narrator=NARRATOR,
    figure=figure,
    chance=lambda table, who, choice: hitting_faces(table, who, choice) / 20,
    carried=lambda state, names, who: {"damage": bf.Cell(Wounds, who, "taken")},
    max_rounds=100,
)
