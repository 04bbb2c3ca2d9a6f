"""Play a fight with each side greedy or practised, then find the lessons and test the players."""

from collections.abc import Iterator
from typing import Unpack

from sim.batch.arguments import judged_by
from sim.batch.practice.pupils import cost_of_an_event
from sim.batch.statistics import estimate
from sim.engine.table.practice import practising_sides
from sim.experiments.pairing import Pairing, Variant
from sim.experiments.sampler import Sampler, Shared
from sim.experiments.verdicts.lessons import Lesson, lessons_of
from sim.experiments.verdicts.plays import Play, lineups, settings_for, with_own_tactics
from sim.experiments.verdicts.result import Challenge, Verdict
from sim.scenario.loading import Scenario, ScenarioLike, load
from sim.scenario.measures import Measure
from sim.scenario.settings import Settings

USUAL_MARGIN = "1%"
#: Left to itself, a verdict gives each play as many battles as cost this much work, within limits,
#: and each lesson half as many. The first few battles of each play show how long the longest is.
PLAY_WORK, FEWEST, MOST, FIRST_LOOK = 130_000_000, 100, 10_000, 50


def verdict(
    scenario: ScenarioLike,
    *,
    set: Settings | None = None,
    measure: str | None = None,
    **shared: Unpack[Shared],
) -> Verdict:
    """Is the fight fair, whoever plays well? And what does a side that plays well do?"""
    sampler, base = Sampler(USUAL_MARGIN, **shared), load(scenario, set)
    judged, ways = judged_by(measure, base), lineups(base.sides)
    settings = [settings_for(base, each) for each in ways]
    fights = [load(base, each) for each in settings]
    sampler.figures = len(fights) * MOST // FIRST_LOOK
    battles = min(affordable(sampler, x, judged) for x in fights) if sampler.is_free else sampler.n
    plays, lessons, challenges = [], list[Lesson](), list[Challenge]()
    with sampler.playing(battles):
        for players, given, fight in zip(ways, settings, fights, strict=True):
            run = sampler.run(fight, judged, sampler.seed)
            plays.append(Play(players, given, estimate(run.tally, judged), run))
    with (
        sampler.until_interrupted(),
        sampler.playing(battles // 2 if battles and sampler.is_free else battles),
    ):
        for side, play in enumerate(plays[1:-1]):
            lessons.extend(lessons_of(sampler, play.run.scenario, side))
        challenges.extend(challenges_to(sampler, plays[-1].run.scenario))
    return (
        Verdict(
            name=base.name,
            system=base.system.name,
            effort=sampler.effort,
            runs={play.label: play.run for play in plays},
            measure=judged,
            plays=plays,
            lessons=sorted(lessons, key=lambda each: -each.worth.value),
            challenges=challenges,
            as_written=with_own_tactics(fights[0], fights[-1]),
        )
        .kept_in(sampler.db)
        .raise_if_interrupted()
    )


def affordable(sampler: Sampler, fight: Scenario, judged: Measure) -> int:
    """Work is counted in events, so that every machine plays the same battles."""
    with sampler.playing(FIRST_LOOK):
        events = sampler.run(fight, judged, sampler.seed).events
    battles = PLAY_WORK * FIRST_LOOK // max(1, events * cost_of_an_event(fight.state))
    return max(FEWEST, min(MOST, round(battles, -3 if battles > 1000 else -2)))


def challenges_to(sampler: Sampler, final: Scenario) -> Iterator[Challenge]:
    for side in practising_sides(final.state):
        measure = final.measures[final.sides[side]]
        fresh = sampler.practice.challenged(final, side)
        pairing = Pairing(sampler, *(Variant(x, [measure], sampler.seed) for x in (final, fresh)))
        pairing.play()
        yield Challenge(measure.name, pairing.difference(), pairing.pairs)
