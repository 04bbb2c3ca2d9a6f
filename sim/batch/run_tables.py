"""A run's figures as tables, for a page or a notebook."""

from typing import TYPE_CHECKING

from sim.batch.figures import Grid, level_in_words, notebook_html, percent
from sim.batch.statistics import estimate, rate
from sim.scenario.measures import Measure

if TYPE_CHECKING:
    from sim.batch.results import RunResult


def run_tables(result: "RunResult") -> list[Grid]:
    sides = [
        (
            name,
            *(
                level_in_words(estimate(result.tally, Measure("", quantity, side)), True)
                for quantity in ("wins", "any_dead", "all_down")
            ),
        )
        for side, name in enumerate(result.scenario.sides)
    ]
    draws = level_in_words(rate(result.draws, result.battles), True)
    caption = f"With 95% intervals. Draws: {draws}. Rounds: {level_in_words(result.rounds, False)}."
    combatants = [
        (
            name,
            each.side,
            *map(percent, (each.down, each.dying, each.dead, each.left)),
            f"{each.dealt:.1f}",
            f"{each.taken:.1f}",
        )
        for name, each in result.combatants.items()
    ]
    fates = ("Down", "Dying", "Dead", "Left")
    grids = [
        Grid(("Side", "Wins", "Any dead", "All down"), sides, caption=caption),
        Grid(("Combatant", "Side", *fates, "Dealt", "Taken"), combatants, (0, 1)),
    ]
    if fired := [(line.owner, line.line, f"{line.per_battle:.2f}") for line in result.tactics]:
        grids.append(Grid(("List of", "Line", "Fired in a battle"), fired, (0, 1)))
    return grids


def run_html(result: "RunResult") -> str:
    title = f"{result.scenario.name}: {result.battles:,} battles, seed {result.seed}"
    return notebook_html(title, run_tables(result))
