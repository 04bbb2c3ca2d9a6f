"""The exact odds of a pool."""

import re
from collections import Counter
from functools import cache
from typing import Any

from icepool import Die

from events.vehicles.notes import Pool
from sim.plugin import BadInputError, Odds, OddsRequest
from sim.plugin.keys import MOST_DICE, as_text, quote
from sim.systems.vehicles.loading.notation import pool_text
from sim.systems.vehicles.rules.dice import ADVANTAGE, COLOURS, SUCCESSES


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
