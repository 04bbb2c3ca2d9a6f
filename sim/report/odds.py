"""Exact odds, for the terminal."""

from rich.console import Group

from sim.batch.figures import percent
from sim.interface.scene import Odds
from sim.report.terminal import grid, text


def in_words(chance: float) -> str:
    return percent(chance, 2).replace("<", "under ").replace(">", "over ")


def odds_report(odds: Odds) -> Group:
    rows = [(name, in_words(chance)) for name, chance in odds.chances.items()]
    rows += [(name, f"{figure:.2f}") for name, figure in odds.figures.items()]
    table = grid(("", ""), [(name.replace("_", " "), shown) for name, shown in rows])
    table.show_header = False
    return Group(text(odds.title, "bold"), table)
