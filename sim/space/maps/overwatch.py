"""Overwatch: a shot is held for the first foe who comes into sight. The rule is ours."""

from events.core.maps import BattleMap, Footing, ShotReleased, WatchChanged
from events.core.notes import Choice, SharedMove
from events.core.roster import NOBODY
from sim.engine.combatants import is_foe, is_standing
from sim.engine.goals.queries import may_attack
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.sight import is_seen_from
from sim.space.maps.squares import has_map, is_near, square_of

OVERWATCH = Choice(SharedMove.OVERWATCH)


def offer_overwatch(table: Table, who: int) -> None:
    """Call wherever an attack could be made, on a map or not."""
    allowed = has_map(table) and table.row(BattleMap).overwatch and may_attack(table, who)
    if allowed and table.rules.map_host.shoots(table, who):
        table.offer(OVERWATCH)


@inlined
def end_overwatch(table: Table, who: int) -> None:
    """Call as `who` is about to act again, on a map or not."""
    if has_map(table) and table.row(Footing, who).watching:
        table.emit(WatchChanged(who, False))


def has_in_sights(table: Table, watcher: int, square: int) -> bool:
    post, reach = square_of(table, watcher), table.rules.map_host.attack_range(table, watcher)
    return is_seen_from(table, post, square) and is_near(table, post, square, reach)


def list_watchers(table: Table, who: int) -> int:
    """Put in `watchers` the foes on watch who cannot shoot at `who` yet; return their number."""
    watchers = 0
    for other in range(table.count(Footing)):
        on_watch = table.row(Footing, other).watching and is_foe(table, other, who)
        if on_watch and not has_in_sights(table, other, square_of(table, who)):
            table.watchers[watchers] = other
            watchers += 1
    return watchers


def watcher_of(table: Table, watchers: int, square: int) -> int:
    """One of those listed who has the square in its sights and can still shoot, or NOBODY."""
    for at in range(watchers):
        watcher = table.watchers[at]
        ready = table.row(Footing, watcher).watching and is_standing(table, watcher)
        if ready and has_in_sights(table, watcher, square):
            return watcher
    return NOBODY


@cold
def release_shots(table: Table, who: int, watchers: int) -> None:
    """All fire at once, so that their order in the file does not matter."""
    while (watcher := watcher_of(table, watchers, square_of(table, who))) != NOBODY:
        table.emit(ShotReleased(watcher, who))
        table.rules.map_host.take_held_shot(table, watcher, who)
