"""`builds`: the strongest legal sheets for one combatant."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Unpack

from sim.batch.running import battles_for
from sim.batch.statistics import estimate, paired
from sim.errors import BadInputError
from sim.experiments.builds.price_lists import check_price_list
from sim.experiments.builds.search import Search
from sim.experiments.builds.sheets import Sheet
from sim.experiments.builds.shop import Build, Shop, moved
from sim.experiments.builds.shortlist import Pick, Purchase, Shortlist, Showing
from sim.experiments.builds.trials import Sample, Trials, moments_of
from sim.experiments.sampler import Sampler, Shared
from sim.keys.problems import Place
from sim.scenario.loading import Scenario, ScenarioLike, load
from sim.scenario.settings import Settings

USUAL_MARGIN = "1%"
SHOWN, MOST_SCENARIOS = 5, 12


def builds(
    scenarios: ScenarioLike | Sequence[ScenarioLike],
    combatant: str,
    *,
    points: int | None = None,
    keep: str | Iterable[str] = (),
    set: Settings | None = None,
    measure: str | None = None,
    **shared: Unpack[Shared],
) -> Shortlist:
    """Against one scenario's opposition, or a list's. `keep` names traits to leave as written."""
    sampler = Sampler(USUAL_MARGIN, **shared)
    sheets = sheets_in(scenarios, combatant, set)
    shop = Shop(sheets[0], points, [keep] if isinstance(keep, str) else keep)
    trials = Trials(sampler, shop, sheets, measure)
    search, battles = Search(shop, trials), sampler.n or battles_for(sampler.margin)
    sampler.figures = 50
    sampler.practice.learn_once(*(each.scenario for each in sheets))
    written = trials.fresh([each.scenario for each in sheets], battles)
    samples: dict[Build, Sample] = {}
    purchases: dict[int, Purchase] = {}
    good: list[Build] = []
    is_sure, weighed = False, "best"

    def ranked() -> list[Build]:
        return sorted(samples, key=lambda build: -trials.sign * samples[build].values.mean())

    with sampler.until_interrupted():
        search.run()
        good = search.good_builds()
        for leader in search.leaders[:SHOWN]:
            build = shop.restored(leader, search.idle)
            build = build if trials.variants(build) else leader
            samples[build] = trials.fresh(trials.load(build), battles)
        about, sample = ranked()[0], samples[ranked()[0]]
        # Next to a certainty, no step is worth anything.
        is_sure = trials.is_sure(sample)
        if is_sure and not trials.is_sure(written):
            about, weighed = shop.written, "written"
            sample = trials.fresh(trials.load(about), battles)
        purchases.update(steps_about(about, sample, trials))
    price, best = sheets[0].price(), ranked()[:1]
    assert price
    least_taken = search.least_taken(good) if good else {}
    for at, step in purchases.items():  # a good build may have spent a spare point on it
        if step.idle and not step.bought and best[0][at] == shop.bare[at]:
            least_taken.setdefault(at, shop.bare[at])
    always, never = in_common(shop, dict(sorted(least_taken.items())))
    return (
        Shortlist(
            name=" and ".join(dict.fromkeys(each.scenario.name for each in sheets)),
            system=sheets[0].scenario.system.name,
            effort=sampler.effort,
            runs={
                f"The best build, in {run.scenario.source}": run
                for build in best
                for run in samples[build].runs
            },
            combatant=sheets[0].name,
            measure=trials.measure,
            points=shop.budgets[0],
            builds=[pick_of(build, samples[build], trials) for build in ranked()],
            written=Pick(
                sheets[0].written,
                price,
                written.level(trials.measure.is_rate),
                showings_of(written, [{} for _ in sheets]),
            ),
            purchases=sorted(purchases.values(), key=lambda each: -trials.sign * each.worth.value),
            weighed=weighed,
            is_sure=is_sure,
            always=always,
            never=never,
            good=len(search.ranked(good, 1)),
            idle=[
                shop.name(at, shop.written[at])
                for at in search.idle
                if shop.written[at] > shop.bare[at]
            ],
            harmless=[shop.name(at, 0) for at in search.idle if search.start[at] < shop.bare[at]],
            tried=sum(map(bool, trials.scores.values())),
            is_exhaustive=search.is_exhaustive,
            fresh_seed=sampler.fresh_seed,
        )
        .kept_in(sampler.db)
        .raise_if_interrupted()
    )


def sheets_in(
    given: ScenarioLike | Sequence[ScenarioLike], name: str, settings: Settings | None
) -> list[Sheet]:
    listed = given if isinstance(given, Sequence) and not isinstance(given, str) else [given]
    if not 1 <= len(listed) <= MOST_SCENARIOS:
        raise BadInputError("builds", f"name 1 to {MOST_SCENARIOS} scenarios, not {len(listed)}")
    sheets = [sheet_in(load(each, settings), name) for each in listed]
    system = sheets[0].scenario.system.name
    for each in (sheet.scenario for sheet in sheets):
        if each.system.name != system:
            raise BadInputError(each.source, f"it is {each.system.name}; name fights of {system}")
    check_price_list(sheets[0].scenario, [sheets[0].name])
    return sheets


def sheet_in(scenario: Scenario, name: str) -> Sheet:
    fighting = [each for each, keys in scenario.keys.combatants.items() if keys.count]
    found = Place("--combatant").require(name, fighting, "combatant", scenario.source)
    if scenario.casts and found in scenario.casts.ranges:
        raise BadInputError(scenario.source, f"{found} has ranges; replace each one with --set")
    return Sheet(scenario, found)


def pick_of(build: Build, sample: Sample, trials: Trials) -> Pick:
    shop, level = trials.shop, sample.level(trials.measure.is_rate)
    showings = showings_of(sample, trials.settings(build))
    return Pick(shop.values(build), shop.price(build), level, showings)


def showings_of(sample: Sample, settings: Sequence[Settings]) -> list[Showing]:
    return [
        Showing(run.scenario.source, dict(own), estimate(run.tally, run.measure), run.measures)
        for run, own in zip(sample.runs, settings, strict=True)
        if run.measure
    ]


def steps_about(best: Build, sample: Sample, trials: Trials) -> Iterator[tuple[int, Purchase]]:
    """Of each trait, the last step that the build has bought; or else the first that it has not."""
    shop = trials.shop
    for at in shop.open:
        bought = best[at] > 0
        other = moved(best, at, best[at] - 1 if bought else 1)
        if (variants := trials.variants(other)) is None:
            continue
        cheaper, dearer = sorted((best, other))
        changed = trials.fresh(variants, len(sample.values))
        gain = changed.values - sample.values
        pools = zip(shop.price(cheaper).pools, shop.price(dearer).pools, strict=True)
        yield (
            at,
            Purchase(
                shop.traits[at].path,
                shop.levels(cheaper)[at],
                shop.levels(dearer)[at],
                {old.name: new.spent - old.spent for old, new in pools if new.spent != old.spent},
                paired(moments_of(-gain if bought else gain), trials.measure.is_rate),
                bought,
                [each.digest for each in changed.runs] == [each.digest for each in sample.runs],
            ),
        )


def in_common(shop: Shop, least_taken: dict[int, int]) -> tuple[list[str], list[str]]:
    """What all good builds take, at the least level that any has; and what none of them takes."""
    always, never = [], []
    for at, level in least_taken.items():
        if level != shop.bare[at]:
            always.append(shop.name(at, level))
        else:
            least = shop.name(at, level - 1 if level else 1)
            bare = shop.traits[at].levels[level]
            above = " or more" if isinstance(bare, int | float) else " or dearer"
            never.append(least + above * (shop.top(at) > 1) if bare else shop.name(at))
    return always, never
