"""`battlefold odds rollkeep`: the exact odds of one test."""

import math
import re
from typing import Annotated, Literal

from attrs import frozen

from events.rollkeep.notes import Dice, Pool
from sim.plugin import Between, Odds, OddsRequest, evolve, key
from sim.plugin.keys import MOST_DICE, Place, as_text, plain, quote, read, spellings_of
from sim.systems.rollkeep.loading.keys import Rank
from sim.systems.rollkeep.loading.knacks import explodes, specialized
from sim.systems.rollkeep.loading.notation import Shift, show_pool
from sim.systems.rollkeep.loading.options import DiceOptions
from sim.systems.rollkeep.odds.totals import at_least, beats, mean, uncertain
from sim.systems.rollkeep.rules.dice import take_up
from sim.systems.rollkeep.rules.wounds import HEALED_IN_A_NIGHT, RESTED_IN_AN_HOUR

LADDER = {
    "very_easy": 5,
    "easy": 10,
    "usual": 15,
    "hard": 20,
    "very_hard": 25,
    "heroic": 30,
    "almost_impossible": 35,
}
HIGHEST_ABILITY = 10
#: The options that each way of asking has a use for.
OF_A_POOL = {"target", "against", "tries", "modifier", "ten_dice_rule"}
OF_A_SKILL = OF_A_POOL | {
    *("rank", "check", "unskilled_explodes", "specializations", "specializations_stack"),
    *("missing_specialization", "missing_specialization_keep"),
}
USES = {
    "skill": OF_A_SKILL,
    "social": OF_A_SKILL | {"charisma"},
    "perception": OF_A_SKILL | {"acute_senses"},
    "resistance": OF_A_POOL | {"check", "resist_rank", "unskilled_explodes"},
    "rest": {"check", "wounds", "fatigue"},
}


@frozen(kw_only=True)
class OddsKeys(DiceOptions):
    target: Annotated[int, Between(-10_000, 10_000)] | None = key(None, "The threshold.")
    against: str | None = key(None, "The other pool of an opposed test.", also=("versus",))
    tries: Annotated[int, Between(1, 1000)] = key(1, "Where time and material allow retries.")
    modifier: Shift = key(Shift(), 'Such as "-1k0".')
    check: Literal["skill", "social", "perception", "resistance", "rest"] = key("skill", "")
    rank: Rank = key(0, "Of the skill.")
    specializations: Annotated[int, Between(0, 10)] = key(0, "How many apply.")
    missing_specialization: bool = key(False, "Whether a required one is lacking.")
    charisma: Annotated[int, Between(0, 3)] = key(0, "Rolled dice on a social test.")
    acute_senses: Annotated[int, Between(0, 2)] = key(0, "Rolled dice on a Perception test.")
    wounds: Annotated[int, Between(0, 10_000)] = key(0, "To sleep off.")
    fatigue: Annotated[int, Between(0, 20)] = key(0, "To rest off.")


def odds(request: OddsRequest) -> Odds:
    """The roll is a pool such as 7k3, or an ability that goes with `rank` or `check`."""
    place, text = Place(), as_text(request.roll)
    given = {plain(name).removeprefix("rules."): value for name, value in request.options.items()}
    asked: OddsKeys = read(OddsKeys, given, place)
    names = {spellings_of(OddsKeys).get(name) for name in given}
    by_ability = re.fullmatch(r"\d{1,2}", text) and 1 <= int(text) <= HIGHEST_ABILITY
    if by_ability and not names & {"rank", "check"}:
        place.complain(f"write a pool such as {text}k2, or give this ability a --rank or --check")
    for unused in sorted(filter(None, names - (USES[asked.check] if by_ability else OF_A_POOL))):
        kind = f"a {asked.check} check" if by_ability else "a pool, only with an ability"
        place.at(unused).complain(f"this has no use with {kind}; remove it")
    if asked.against and asked.target is not None:
        place.at("target").complain("an opposed test has no threshold; remove one of them")
    if by_ability:
        dice = dice_of_ability(int(text), asked)
    else:
        dice = read_dice(request.roll, asked, asked.modifier.pool, place)
    other = read_dice(asked.against, asked, Pool(), place.at("against")) if asked.against else None
    place.raise_if_wrong("odds rollkeep")
    if by_ability and asked.check == "rest":
        return rest(int(text), asked)
    return opposed(dice, other, asked.tries) if other else against_threshold(dice, asked)


def read_dice(written: str, asked: OddsKeys, modifier: Pool, place: Place) -> Dice:
    found = re.fullmatch(r"(\d{1,4}) ?k ?(\d{1,4})(?: ?\+ ?(\d{1,3}))?", as_text(written))
    if not found or max(int(found[1]), int(found[2])) > MOST_DICE:
        place.complain(f"write a pool such as 7k3, of up to {MOST_DICE} dice, not {quote(written)}")
        return Dice(1, 1)
    pool = Pool(int(found[1]), int(found[2])).plus(modifier)
    dice = take_up(pool, asked.ten_dice_rule, True, most=MOST_DICE + Shift.MOST)
    return evolve(dice, bonus=dice.bonus + int(found[3] or 0))


def dice_of_ability(ability: int, asked: OddsKeys) -> Dice:
    rank = asked.resist_rank if asked.check == "resistance" else asked.rank
    shift = specialized(asked, asked.specializations, asked.missing_specialization).dice
    pool = Pool(ability + rank + asked.charisma + asked.acute_senses, rank)
    pool = pool.plus(shift).plus(asked.modifier.pool)
    return take_up(pool, asked.ten_dice_rule, explodes(asked, rank + shift.rolled))


def in_tries(chance: float, tries: int) -> float:
    return chance if tries == 1 or chance in (0, 1) else uncertain(1 - (1 - chance) ** tries)


def title_of(dice: Dice, against: object, tries: int) -> str:
    notes = [", tens not exploding"] * (not dice.explodes) + [f", in {tries} tries"] * (tries > 1)
    return f"{show_pool(dice)} against {against}{''.join(notes)}"


def against_threshold(dice: Dice, asked: OddsKeys) -> Odds:
    """With no threshold given it is the usual one, and the whole ladder is shown too."""
    threshold = LADDER["usual"] if asked.target is None else asked.target
    rungs = {"success": threshold}
    if asked.target is None:
        rungs |= {f"{name}_{needed}": needed for name, needed in LADDER.items()}
    chances = {name: in_tries(at_least(dice, each), asked.tries) for name, each in rungs.items()}
    return Odds(title_of(dice, threshold, asked.tries), chances, {"mean": mean(dice)})


def opposed(dice: Dice, other: Dice, tries: int) -> Odds:
    """Of several tries, a tie or a failure is that of the last."""
    win, loss = beats(dice, other), beats(other, dice)
    last = (1 - win) ** (tries - 1)
    chances = {
        "success": in_tries(win, tries),
        "tie": last * max(0.0, 1 - win - loss),
        "failure": last * loss,
    }
    return Odds(title_of(dice, show_pool(other), tries), chances, {"mean": mean(dice)})


def rest(endurance: int, asked: OddsKeys) -> Odds:
    nightly = HEALED_IN_A_NIGHT * endurance
    figures = {
        "wounds_healed_in_a_night": nightly,
        "nights_to_heal": math.ceil(asked.wounds / nightly),
        "hours_to_recover": math.ceil(asked.fatigue / RESTED_IN_AN_HOUR),
    }
    return Odds(f"Rest, at Endurance {endurance}", {}, figures)
