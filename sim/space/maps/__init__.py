"""Battle maps. `tables` works out sight and routes once; the rest is rule code that reads them."""

from events.core.maps import BattleMap
from sim.engine.table.maps import LOOKUP_MAKERS, Lookups


def lookups_of(ground: BattleMap) -> Lookups:
    from sim.space.maps.tables import lookups  # so that only a map pays for SciPy and Shapely

    return lookups.lookups_of(ground)


LOOKUP_MAKERS[BattleMap] = lookups_of
