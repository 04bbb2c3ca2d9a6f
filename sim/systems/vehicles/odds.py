"""Exact odds of a pool, of an offered check, and of one attack through armor."""

import re
from collections import Counter
from functools import cache
from types import SimpleNamespace
from typing import Any, cast

from icepool import Die, Vector

from events.conditions.sheets import Condition, ConditionRules
from events.core.notes import Choice, SharedMove
from events.core.roster import NOBODY
from events.vehicles.damage import Hull
from events.vehicles.flight import Helm
from events.vehicles.notes import Checked, Move, Pool
from events.vehicles.sheets import Crew, Gun, Ship, Skill
from sim.conditions import host as layer
from sim.conditions import remedies
from sim.conditions.having import level_of
from sim.conditions.penalties import check_modifier
from sim.engine.table import Table
from sim.keys.limits import MOST_DICE
from sim.keys.problems import BadInputError
from sim.keys.setup import Names
from sim.keys.spelling import as_text, quote
from sim.systems.scene import Odds
from sim.systems.system import OddsRequest
from sim.systems.vehicles import action_checks, attacks, gunnery, rounds, ships
from sim.systems.vehicles.dice import ADVANTAGE, COLOURS, FACES, SUCCESSES
from sim.systems.vehicles.host import trial_pool
from sim.systems.vehicles.narration import pool_text
from sim.systems.vehicles.worth import worth
from sim.systems.vehicles.worth_gunnery import shot_worth


def parse_pool(text: str) -> Pool:
    written = re.sub(r"[\s+,]", "", as_text(text))
    if not re.fullmatch(rf"(\d{{0,4}}[{COLOURS}])+", written[:1000]):
        colours = "y proficiency, g ability, b boost, r challenge, p difficulty, k setback"
        raise BadInputError("odds", f"write a pool such as 2y1g2p ({colours}), not {quote(text)}")
    counts = Counter[str]()
    for number, colour in re.findall(r"(\d*)(\D)", written[:1000]):
        counts[colour] += int(number or 1)
    if counts.total() > MOST_DICE or len(written) > 1000:
        raise BadInputError("odds", f"a pool has at most {MOST_DICE} dice")
    return Pool(*(counts[colour] for colour in COLOURS))


def summed(pool: Pool, faces: Any, nothing: Any = 0) -> Any:
    total: Any = Die([nothing])
    for count, die in zip(vars(pool).values(), faces, strict=True):
        for _ in range(count):
            total += Die(die)
    return total


@cache
def success_chance(pool: Pool) -> float:
    return float(summed(pool, SUCCESSES).probability(">=", 1))


def odds(request: OddsRequest) -> Odds:
    if request.options:
        unused = ", ".join(request.options)
        raise BadInputError("odds", f"vehicles has no use for {unused}; put every die in the pool")
    pool = parse_pool(request.roll)
    advantage = summed(pool, ADVANTAGE)
    return Odds(
        f"Narrative dice {pool_text(pool)}",
        {
            "success": success_chance(pool),
            "advantage": float(advantage.probability(">=", 1)),
            "threat": float(advantage.probability("<=", -1)),
            "triumph": 1 - (11 / 12) ** pool.proficiency,
            "despair": 1 - (11 / 12) ** pool.challenge,
        },
    )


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
        usable = [
            gun
            for gun in guns
            if gunnery.is_ready(table, who, gun) and gunnery.bears_on(table, gun, target, gap)
        ]
        best = max(usable, key=lambda gun: shot_worth(table, gun, target))
        gun = guns[choice.option] if choice.move == Move.WEAPON else best
        zone = likely_zone(table, ship, target)
        return success_chance(gunnery.attack_pool(table, who, gun, target, zone, choice.amount > 0))
    if choice.move == SharedMove.FIRST_AID:
        return first_aid_chance(table, who, choice)
    if choice.move not in action_checks.ROLLED_MOVES:
        return None
    check = action_checks.check_for(table, choice.move)
    ways: list[tuple[Skill, int]] = [(check.skill, check.difficulty)]
    ways += [(check.other_skill, check.other_difficulty)] * (check.other_difficulty > 0)
    return max(success_chance(action_checks.pool_for(table, who, choice, *way)) for way in ways)


def first_aid_chance(table: Table, who: int, choice: Choice) -> float:
    dc = remedies.DYING_AID_DC if choice.option == Condition.DYING else remedies.WAKING_AID_DC
    if choice.option == Condition.BLEEDING:
        dc = remedies.BLEEDING_AID_DC + level_of(table, choice.target, Condition.BLEEDING)
    difficulty = table.row(ConditionRules).difficulties[dc]
    penalties = check_modifier(table, who, physical=False, by_sight=True)
    trial = layer.Trial(layer.Skill.FIRST_AID, dc, difficulty, penalties, 0, False)
    return success_chance(trial_pool(table, who, trial))


def pick_greedily(table: Table, who: int, options: int) -> int:
    return max(range(options), key=lambda index: worth(table, who, table.row(Choice, index)))


def attack_odds(table: Table, names: Names, attacker: int, defender: int) -> Odds:
    """With the gun that greedy likes best, wherever the ships are, and greedy's spending."""
    table.players = cast(Any, SimpleNamespace(pick=pick_greedily))
    table.lay(0, 0)
    table.begin(0)
    table.ordered = table.searching = False
    rounds.begin_battle(table)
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
