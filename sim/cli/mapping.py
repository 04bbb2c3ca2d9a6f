"""Show a scenario's map. One with mistakes on it is drawn too, since that helps to mend them."""

from rich.console import Console

from events.core.maps import NO_SQUARE, BattleMap, Door, Terrain
from sim.cli.output import notice, print_json
from sim.errors import BadInputError
from sim.keys.spelling import match, quote
from sim.report.html.map_page import map_page
from sim.report.html.pages import save_page
from sim.report.maps import map_json, map_text
from sim.scenario.settings import Settings
from sim.scenario.surveying import Survey, survey
from sim.space.maps.addresses import address, rectangle_of, square_named
from sim.space.maps.tables.view import view_from


def show_map(
    scenario: str, settings: Settings, start: str | None, html: str | None, force: bool, json: bool
) -> None:
    found = survey(scenario, settings)
    viewer = 0 if start is None else viewer_of(found, start)
    view = (
        None if start is None else view_from(found.state[BattleMap][0], found.state[Door], viewer)
    )
    if html:
        save_page(html, map_page(found, view, viewer), force=force)
    if not json:
        screen = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        for line in map_text(found, view, viewer):
            screen.print(line)
    elif not found.mistakes:
        print_json(map_json(found, view))
    for each in found.notices:
        notice(f"note: {each}")
    if found.mistakes:
        raise BadInputError(scenario, *found.mistakes)


def viewer_of(found: Survey, start: str) -> int:
    """A square, a combatant, or a place of one square."""
    (ground,) = found.state[BattleMap]
    named = {name: squares[0] for name, squares in found.places.items() if len(squares) == 1}
    named |= {each.name: each.square for each in found.pieces}
    square = square_named(ground, start)
    if square == NO_SQUARE and (name := match(start, named)):
        square = named[name]
    if square == NO_SQUARE:
        whole = rectangle_of(ground)
        raise BadInputError("--from", f"{quote(start)} is no square of the map, which is {whole}")
    if ground.terrain[square] >= Terrain.WALL:
        raise BadInputError("--from", f"{address(ground, square)} is inside a wall; choose floor")
    return square
