"""What a combatant has to fear and to aim at. Everyone knows where unseen foes are."""

from events.core.maps import Footing, MapCover
from events.core.roster import NOBODY, Combatant
from events.records import record
from sim.engine.combatants import is_foe
from sim.engine.table import Table
from sim.space.maps.layout import CLEAR
from sim.space.maps.routes import route_cost
from sim.space.maps.sight import cover_from, is_seen_from, line_between
from sim.space.maps.squares import is_near, square_of, straight_gap
from sim.space.nearest import Nearest

#: One shooter's clear shot, in `exposure`. Each grade of cover takes one off.
CLEAR_SHOT = len(MapCover)


@record
class View:
    quarry: int = NOBODY  # the foe who is the shortest walk away
    shooter: int = NOBODY  # the nearest foe who has it in sight and shoots
    seer: int = NOBODY  # any foe who has it in sight
    has_shot: bool = False


def view_of(table: Table, who: int) -> View:
    """It is kept until the next event, since every map move of a question asks for it."""
    if table.viewer != who + 1 or table.viewed_at != table.events:
        table.viewer = who + 1
        table.viewed_at = table.events
        view = look_around(table, who)
        table.view[0], table.view[1] = view.quarry, view.shooter
        table.view[2], table.view[3] = view.seer, int(view.has_shot)
    return View(table.view[0], table.view[1], table.view[2], bool(table.view[3]))


def look_around(table: Table, who: int) -> View:
    here, reach = square_of(table, who), table.rules.map_host.attack_range(table, who)
    quarry, shooter, seer, has_shot = Nearest(), Nearest(), NOBODY, False
    for foe in range(table.count(Footing)):
        if is_foe(table, who, foe):
            there, luck = square_of(table, foe), (table.row(Combatant, foe).key ^ table.key) >> 43
            quarry = quarry.or_nearer(foe, route_cost(table, here, there), luck)
            if is_seen_from(table, here, there):
                seer, has_shot = foe, has_shot or is_near(table, here, there, reach)
                if table.rules.map_host.shoots(table, foe):
                    shooter = shooter.or_nearer(foe, straight_gap(table, here, there), luck)
    return View(quarry.who, shooter.who, seer, has_shot)


def exposure(table: Table, who: int, square: int) -> int:
    """How much fire `who` would be open to there."""
    total = 0
    for foe in range(table.count(Footing)):
        post = square_of(table, foe)
        in_sight = is_foe(table, who, foe) and is_seen_from(table, post, square)
        if in_sight and table.rules.map_host.shoots(table, foe):
            total += CLEAR_SHOT - cover_from(table, post, square)
    return total


def is_hidden(table: Table, who: int, square: int) -> bool:
    for foe in range(table.count(Footing)):
        post = square_of(table, foe)
        may_see = line_between(table, post, square) & CLEAR
        if may_see and is_foe(table, who, foe) and is_seen_from(table, post, square):
            return False
    return True
