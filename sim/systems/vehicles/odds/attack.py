"""The exact outcome of one attack through armor."""

from types import SimpleNamespace
from typing import Any, cast

from icepool import Vector

from events.vehicles.damage import Hull
from events.vehicles.flight import Helm
from events.vehicles.notes import Checked
from events.vehicles.sheets import Gun, Ship
from sim.plugin import NOBODY, BadInputError, Choice, Names, Odds, Table, talents
from sim.systems.vehicles.ai.attacking import shot_worth
from sim.systems.vehicles.ai.worth import worth
from sim.systems.vehicles.loading.notation import pool_text
from sim.systems.vehicles.odds.checks import summed
from sim.systems.vehicles.odds.choices import likely_zone
from sim.systems.vehicles.rules import attacks, gunnery, ships
from sim.systems.vehicles.rules.checks import attack_on
from sim.systems.vehicles.rules.dice import ADVANTAGE, FACES, SUCCESSES


def pick_greedily(table: Table, who: int, options: int) -> int:
    return max(range(options), key=lambda index: worth(table, who, table.row(Choice, index)))


def attack_odds(table: Table, names: Names, attacker: int, defender: int) -> Odds:
    """With the gun that greedy likes best, wherever the ships are, and greedy's spending."""
    table.players = cast(Any, SimpleNamespace(pick=pick_greedily))
    table.has_lists = table.searching = False
    ship, target = ships.ship_of(table, attacker), ships.ship_of(table, defender)
    sheet, called = table.row(Ship, ship), names["combatants"]
    guns = [gun for gun in sheet.guns if attacker in (ship, gunner_of(table, gun))]
    if ship == target or not guns:
        problem = "name two different ships" if guns else f"{called[attacker]} has no weapon"
        raise BadInputError("--attack", problem)
    gun = max(guns, key=lambda gun: shot_worth(table, gun, target))
    shot = attacks.Shot(gunner_of(table, gun), gun, target, likely_zone(table, ship, target))
    pool = gunnery.attack_pool(table, shot.who, gun, target, shot.zone, False)
    faces = [
        [Vector((net, edge, int(face == "TR"))) for net, edge, face in zip(*die, strict=True)]
        for die in zip(SUCCESSES, ADVANTAGE, FACES, strict=True)
    ]
    rolls = summed(pool, faces, Vector((0, 0, 0)))
    rolls = rolls.map(lambda roll: Vector((max(0, roll[0]), max(0, roll[1]), roll[2])), star=False)
    if talents.may_reroll(table, attack_on(table, shot.who, target)):
        rolls = rolls.reroll([roll for roll in rolls.outcomes() if not roll[0]], depth=1)
    totals: dict[str, float] = {}
    table.save()
    for (successes, advantage, triumph), ways in rolls.items():
        result = Checked(shot.who, successes, advantage, 0, triumph, 0, pool)
        for name, value in outcome_of(table, shot, result).items():
            totals[name] = totals.get(name, 0) + value * ways / rolls.denominator()
        table.restore()
    weapon = names["guns"][table.row(Gun, gun).name]
    title = f"{called[shot.who]} fires the {weapon} at {called[target]}: {pool_text(pool)}"
    return Odds(title, totals, {"mean_damage": totals.pop("mean_damage")})


def gunner_of(table: Table, gun: int) -> int:
    weapon = table.row(Gun, gun)
    return table.row(Helm, weapon.ship).pilot if weapon.gunner == NOBODY else weapon.gunner


def outcome_of(table: Table, shot: attacks.Shot, result: Checked) -> dict[str, int]:
    """Up to the critical roll. For a minion group, over the threshold means a member lost."""
    target = shot.target
    table.cursor = 0
    table.renew_event_cap()
    before = table.row(Hull, target)
    shot = attacks.spend_on_shot(table, shot, result)
    points, hull = attacks.mark_hits(table, shot), table.row(Hull, target)
    threshold = ships.hull_threshold(table, target)
    over = hull.trauma > threshold or hull.strain > ships.strain_threshold(table, target)
    if table.row(Ship, target).minions:
        lost = [max(0, each.trauma - 1) // threshold for each in (before, hull)]
        over = shot.criticals > 0 or lost[1] > lost[0]
    return {
        "hit": shot.hits > 0,
        "damage": points > 0,
        "critical": shot.criticals > 0,
        "over_threshold": over,
        "mean_damage": points,
    }
