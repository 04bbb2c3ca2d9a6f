"""Which of its styles a side plays in this battle."""

from events import State
from events.core.practice import Playbook
from events.records import evolve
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
    return side + len(table.styles) * drawn_style(table.key, side, table.styles[side])


def drawn_style(key: int, side: int, styles: int) -> int:
    return below(mix(key ^ STYLE, side), styles)


def in_styles_drawn(state: State, key: int) -> State:
    """Each side keeps only its style in the battle of that key, to go on with on other luck."""
    for playbook in state.get(Playbook, ()):
        if max(playbook.styles, default=1) > 1:
            drawn = [drawn_style(key, *each) for each in enumerate(playbook.styles)]
            kept = (evolve(one, style=0) for one in playbook.habits if one.style == drawn[one.side])
            return {**state, Playbook: (evolve(playbook, habits=tuple(kept), styles=()),)}
    return state
