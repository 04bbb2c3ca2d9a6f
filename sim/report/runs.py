"""A run's result, for the terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType

from events.core.clock import Ending
from events.core.roster import NOBODY
from sim.batch.figures import give_or_take, level_cells, level_in_words, percent
from sim.batch.players import players_of
from sim.batch.results import RunResult, first_fall_tables, goal_tables
from sim.batch.statistics import endings_of, estimate, quantile, rate
from sim.report.shared_lines import counted
from sim.report.terminal import grid, text
from sim.scenario.measures import Expectation, Measure

BAR_WIDTH, MOST_BARS, MOST_CAUSES, MOST_COMBATANT_ROWS = 30, 10, 4, 24
MOST_SQUARES_SHOWN = 3
#: With more draws by time than this, the report says why.
MANY_DRAWS = 0.2
ENDING_WORDS = {
    Ending.MUTUAL: "both at once",
    Ending.TIME: "out of time",
    Ending.FAILURE: "the enemy failed",
}
VERDICT_STYLES = {"inside": "green", "outside": "bold red", "undecided": "yellow"}


def run_report(result: RunResult, *, replayable: bool = True) -> Group:
    """`replayable` says that `fight` can play these battles again by their numbers."""
    parts = [heading, wins, goals, lengths, costs, harms, first_falls, squares, lines_fired]
    parts += [hints, judgements] + [examples] * replayable
    sections = [list(part(result)) for part in parts]
    return Group(*[each for section in sections if section for each in ("", *section)][1:])


def run_caption(result: RunResult) -> str:
    battles, stopped = counted(result.battles, "battle"), ", interrupted" * result.interrupted
    return f"{result.scenario.system.name}, {battles}, seed {result.seed}{stopped}"


def measured(result: RunResult, measure: Measure) -> str:
    return level_in_words(estimate(result.tally, measure), measure.is_rate)


def expectation_line(result: RunResult, expected: Expectation) -> str:
    verdict, found = result.judge(expected), measured(result, expected.measure)
    return f"Expect {expected.measure.name} in {expected.band}: {verdict}, at {found}"


def heading(result: RunResult) -> Iterator[RenderableType]:
    yield text(result.scenario.name, "bold")
    yield text(run_caption(result))
    yield text(players_line(result))


def players_line(result: RunResult) -> str:
    players = players_of(result.scenario)
    named = ", ".join(f"{side} {player}" for side, player in players.items())
    named = f"all {kinds.pop()}" if len(kinds := set(players.values())) == 1 else named
    return f"Players: {named}. `battlefold verdict` shows how much good play changes this."


def wins(result: RunResult) -> Iterator[RenderableType]:
    rows = []
    for winner, name in [*enumerate(result.scenario.sides), (NOBODY, "(draw)")]:
        endings = endings_of(result.tally, winner)
        found = rate(sum(endings.values()), result.battles)
        how = ", ".join(
            ENDING_WORDS.get(ending, ending.name.lower())
            + f" {percent(times / result.battles)}" * (len(endings) > 1)
            for ending, times in sorted(endings.items(), key=lambda each: -each[1])
        )
        if endings or winner != NOBODY:
            rows.append((name, *level_cells(found, True), how))
    yield grid(("Side", "Wins", "95% interval", "How"), rows, words=(0, 3))


def goals(result: RunResult) -> Iterator[RenderableType]:
    for at, each in enumerate(goal_tables(result)):
        yield from [""] * bool(at)
        yield grid(each.headings, each.rows, words=each.words)


def lengths(result: RunResult) -> Iterator[RenderableType]:
    counts = result.tally.counts["lengths"]
    low, median, high = (quantile(counts, share) for share in (0.05, 0.5, 0.95))
    yield text(f"Rounds: mean {result.rounds.value:.1f}, median {median}, 90% from {low} to {high}")
    first, last, longest = (quantile(counts, share) for share in (0.0, 0.99, 1.0))
    span = (last - first) // MOST_BARS + 1
    bins = [(start, start + span - 1) for start in range(first, last + 1, span)]
    bins[-1] = bins[-1][0], longest
    shares = [sum(counts[start : end + 1]) / result.battles for start, end in bins]
    for (start, end), share in zip(bins, shares, strict=True):
        label = f"{start}-{end}" if end > start else str(start)
        bar = "█" * round(BAR_WIDTH * share / max(shares))
        yield text(f"{label:>8} {percent(share):>6} {bar}".rstrip())


def costs(result: RunResult) -> Iterator[RenderableType]:
    everyone = result.combatants
    fates = ["down", "dying", "dead"] + ["left"] * any(each.left for each in everyone.values())
    groups: dict[str, list[str]] = {}
    for name in everyone:
        group, _, copy = name.rpartition(" ")
        crowded = len(everyone) > MOST_COMBATANT_ROWS and copy.isdigit()
        groups.setdefault(group if crowded else name, []).append(name)

    def mean(names: list[str], figure: str) -> float:
        return float(sum(getattr(everyone[name], figure) for name in names)) / len(names)

    rows = [
        (
            group if len(names) == 1 else f"{group} (each of {len(names)})",
            everyone[names[0]].side,
            *(percent(mean(names, fate)) for fate in fates),
            *(
                give_or_take(mean(names, of), mean(names, f"{of}_high"))
                for of in ("dealt", "taken")
            ),
        )
        for group, names in groups.items()
    ]
    yield grid(("Combatant", "Side", *map(str.title, fates), "Dealt", "Taken"), rows, words=(0, 1))


def harms(result: RunResult) -> Iterator[RenderableType]:
    rows = []
    for name, side in result.sides.items():
        total, worst = sum(side.harmed_by.values()), list(side.harmed_by.items())[:MOST_CAUSES]
        causes = ", ".join(
            f"{cause} {percent(points / total, 0)}"
            for cause, points in worst
            if points >= total / 100
        )
        rows.append((name, percent(side.any_dead), percent(side.all_down), causes or "nothing"))
    yield grid(("Side", "Any dead", "All down", "Hurt by"), rows, words=(0, 3))


def first_falls(result: RunResult) -> Iterator[RenderableType]:
    for each in first_fall_tables(result):
        yield text(each.caption)
        yield grid(each.headings, each.rows, words=each.words)


def squares(result: RunResult) -> Iterator[RenderableType]:
    def busiest(means: dict[str, float]) -> str:
        first, total = list(means.items())[:MOST_SQUARES_SHOWN], sum(means.values())
        return ", ".join(f"{square} {mean / total:.0%}" for square, mean in first) or "nowhere"

    if found := result.squares:
        rows = [
            (side, busiest(found["falls"][side]), busiest(found["attacks"][side]))
            for side in result.scenario.sides
        ]
        yield grid(("Side", "Falls at", "Attacks from"), rows, words=(0, 1, 2))


def lines_fired(result: RunResult) -> Iterator[RenderableType]:
    rows = [
        (
            each.owner,
            each.line,
            f"{each.fired:,}",
            give_or_take(each.per_battle, each.high, 2) if each.fired else "never",
        )
        for each in result.tactics
    ]
    if rows:
        yield grid(("Tactics of", "Line", "Fired", "A battle"), rows, words=(0, 1))


def hints(result: RunResult) -> Iterator[RenderableType]:
    if endings_of(result.tally, NOBODY).get(Ending.TIME, 0) <= MANY_DRAWS * result.battles:
        return
    unhurt = [name for name, side in result.sides.items() if not side.harmed_by]
    if result.goals:
        why = 'no side meets its goal or fails. Give one a deadline, such as fails_if = "round 10".'
    elif unhurt:
        why = f"nothing ever hurts {' or '.join(unhurt)}. Check weapons against armor, and ranges."
    else:
        why = "damage comes too slowly. Raise max_rounds, or check weapons against armor."
    yield text(f"Many battles run out of time: {why}", "yellow")


def judgements(result: RunResult) -> Iterator[RenderableType]:
    if result.measure:
        yield text(f"Measure {result.measure.name}: {measured(result, result.measure)}", "bold")
    for each in result.scenario.expectations:
        yield text(expectation_line(result, each), VERDICT_STYLES[result.judge(each)])


def examples(result: RunResult) -> Iterator[RenderableType]:
    numbers = ", ".join(f"{name} {number}" for name, number in result.examples.items())
    yield text(f"Battles for {result.scenario.sides[0]}: {numbers}")
