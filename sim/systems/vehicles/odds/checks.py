"""Exact odds of a pool, and of an offered check."""

import re
from collections import Counter
from functools import cache
from typing import Any

from icepool import Die

from events.vehicles.notes import Move, Pool
from events.vehicles.sheets import Crew, Ship, Skill
from sim.plugin import (
    BadInputError,
    Choice,
    Odds,
    OddsRequest,
    SharedMove,
    Table,
    conditions,
    evolve,
    is_foe,
)
from sim.plugin.keys import MOST_DICE, as_text, quote
from sim.systems.vehicles.ai.attacking import shot_worth
from sim.systems.vehicles.narration.rolls import pool_text
from sim.systems.vehicles.rules import action_checks, gunnery, ships
from sim.systems.vehicles.rules.dice import ADVANTAGE, COLOURS, SUCCESSES
from sim.systems.vehicles.rules.host import trial_pool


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
    if choice.move == Move.PURSUE:
        foes = [other for other in range(table.count(Ship)) if is_foe(table, ship, other)]
        chances = {chance(table, who, Choice(Move.GAIN_ADVANTAGE, foe)) for foe in foes}
        return chances.pop() if len(chances) == 1 else None  # the next question shows each
    if choice.move not in action_checks.ROLLED_MOVES:
        return None
    check = action_checks.check_for(table, choice.move)
    ways: list[tuple[Skill, int]] = [(check.skill, check.difficulty)]
    ways += [(check.other_skill, check.other_difficulty)] * (check.other_difficulty > 0)
    return max(success_chance(action_checks.pool_for(table, who, choice, *way)) for way in ways)


def first_aid_chance(table: Table, who: int, choice: Choice) -> float:
    penalties = conditions.check_modifier(table, who, physical=False, by_sight=True)
    trial = evolve(conditions.first_aid_trial(table, choice), modifier=penalties)
    return success_chance(trial_pool(table, who, trial))
