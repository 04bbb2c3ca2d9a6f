"""Which of its styles a side plays in this battle."""

from sim.engine.combatants import side_of
from sim.engine.dice import below, mix, name_key
from sim.engine.hints import cold, inlined
from sim.engine.table import Table

#: Keeps the draw apart from the battle's dice.
STYLE = name_key("style")


@inlined
def page_of(table: Table, who: int) -> int:
    """Of the weights by which they play."""
    side = side_of(table, who)
    return side if table.styles[side] == 1 else drawn_page(table, side)


@cold
def drawn_page(table: Table, side: int) -> int:
    return side + len(table.styles) * below(mix(table.key ^ STYLE, side), table.styles[side])
