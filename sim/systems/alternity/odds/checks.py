"""The checks by name, and the reading of a request for one."""

from attrs import evolve

from sim.plugin import Between, Odds, OddsRequest
from sim.plugin.keys import Place, read
from sim.systems.alternity.odds import feats, finesse, leaps
from sim.systems.alternity.odds.attempts import Check

SCORES = Between(0, 60)
CHECKS: dict[str, type[Check]] = {
    "adaptability": feats.Adaptability,
    "climb": leaps.Climb,
    "complex": finesse.Complex,
    "daredevil": finesse.Daredevil,
    "dying": feats.Dying,
    "fall": leaps.Fall,
    "fatigue": feats.Fatigue,
    "feat": feats.Feat,
    "hold-breath": feats.HoldBreath,
    "lift": feats.Lift,
    "lockpick": finesse.Complex,
    "march": feats.March,
    "pickpocket": finesse.Pickpocket,
    "prestidigitation": finesse.Prestidigitation,
    "running-jump": leaps.RunningJump,
    "standing-jump": leaps.StandingJump,
    "survival": feats.Survival,
    "survival-training": feats.SurvivalTraining,
    "trailblazing": feats.Trailblazing,
    "vault": leaps.Vault,
    "vehicle": finesse.Vehicle,
    "vertical-jump": leaps.VerticalJump,
}


def odds(request: OddsRequest) -> Odds:
    place, options = Place(), dict(request.options)
    name = None
    if "check" in options:
        name = place.at("--check").find(str(options.pop("check")), CHECKS, "check")
        place.raise_if_wrong("odds alternity")
    score = read(int, request.roll, place.at("the score"), SCORES)
    check: Check = read(CHECKS[name] if name else Check, options, place)
    place.raise_if_wrong("odds alternity")
    check = check.for_score(score)
    title = f"{(name or 'check').capitalize()}: score {score}, step {check.final_step():+}"
    return evolve(check.outcomes(score), title=title)
