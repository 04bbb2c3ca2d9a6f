"""Exact odds of one Fate roll: `battlefold odds fate RATING`, with or without a `--check`.

It imports icepool and the rest of Fate, and no rule code imports it.
"""

from typing import Any

from sim.plugin import BadInputError, Odds, OddsRequest
from sim.plugin.keys import Place, read
from sim.systems.fate.loading.keys import Rating
from sim.systems.fate.odds import checks as named
from sim.systems.fate.odds.rolls import Plain
from sim.systems.fate.rules.skills import rung

CHECKS: dict[str, Any] = {
    "athletics": named.Athletics,
    "burglary": named.Burglary,
    "contacts": named.Contacts,
    "disarm-trap": named.Trap,
    "disguise": named.Disguise,
    "driving": named.Driving,
    "empathy": named.Empathy,
    "hide": named.Hiding,
    "language": named.Language,
    "notice-poison": named.Noticing,
    "piloting": named.Piloting,
    "poison": named.Brewing,
    "push": named.Push,
    "resources": named.Resources,
    "scatter": named.Scatter,
}


def odds(request: OddsRequest) -> Odds:
    place, options = Place(), dict(request.options)
    rating, written = read(Rating, request.roll, place.at("the rating")), options.pop("check", None)
    name = "" if written is None else place.at("--check").find(str(written), CHECKS, "check")
    check = None if name is None else read(CHECKS.get(name, Plain), options, place)
    place.raise_if_wrong("odds fate")
    assert check is not None
    try:
        chances, figures = check.odds(rating.value)
    except ValueError as error:
        raise BadInputError("odds fate", str(error)) from None
    title = [f"{rung(rating.value)} ({rating.value:+}) and 4dF", name]
    title += [f"{option} {value}" for option, value in options.items()]
    return Odds(", ".join(filter(None, title)), chances, figures)
