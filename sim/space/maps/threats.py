"""What a combatant has to fear and to aim at. Everyone knows where unseen foes are."""

from events.core.maps import Footing, MapCover, View
from events.core.roster import NOBODY, Combatant
from sim.engine.combatants import is_foe
from sim.engine.hints import inlined
from sim.engine.table import Table
from sim.space.maps.routes import route_cost
from sim.space.maps.sight import cover_from, is_seen_from
from sim.space.maps.squares import is_near, square_of, straight_gap
from sim.space.nearest import Nearest

#: One shooter's clear shot, in `exposure`. Each grade of cover takes one off.
CLEAR_SHOT = len(MapCover)


@inlined
def view_of(table: Table, who: int) -> View:
    """It is kept until the next event, since every map move of a question asks for it."""
    if table.viewer != who + 1 or table.viewed_at != table.events:
        look_around(table, who)
    return table.row(View)


def look_around(table: Table, who: int) -> None:
    here, reach = square_of(table, who), table.rules.map_host.attack_range(table, who)
    quarry, shooter, seer, has_shot, foes = Nearest(), Nearest(), NOBODY, False, 0
    for foe in range(table.count(Footing)):
        if is_foe(table, who, foe):
            there, luck = square_of(table, foe), (table.row(Combatant, foe).key ^ table.key) >> 43
            table.posts[foes], foes = there, foes + 1
            quarry = quarry.or_nearer(foe, route_cost(table, here, there), luck)
            if is_seen_from(table, here, there):
                seer, has_shot = foe, has_shot or is_near(table, here, there, reach)
                if table.rules.map_host.shoots(table, foe):
                    shooter = shooter.or_nearer(foe, straight_gap(table, here, there), luck)
    shoots = table.rules.map_host.shoots(table, who)
    table.put(0, View(quarry.who, shooter.who, seer, has_shot, shoots, reach, foes))
    table.viewer = who + 1
    table.viewed_at = table.events


def exposure(table: Table, who: int, square: int) -> int:
    """How much fire `who` would be open to there."""
    total = 0
    for foe in range(table.count(Footing)):
        post = square_of(table, foe)
        in_sight = is_foe(table, who, foe) and is_seen_from(table, post, square)
        if in_sight and table.rules.map_host.shoots(table, foe):
            total += CLEAR_SHOT - cover_from(table, post, square)
    return total


@inlined
def is_hidden(table: Table, who: int, square: int) -> bool:
    for foe in range(view_of(table, who).foes):
        if is_seen_from(table, square, table.posts[foe]):
            return False
    return True
