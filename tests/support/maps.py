"""Fights of the d20 example on small maps."""

import json

from events.core.maps import BattleMap, Footing
from sim.space.maps.addresses import address, square_named
from tests.support.scripted import ScriptedTable

BOW = {"range": 30}


def fight_on(rows, red=(), blue=(), *, keys=(), others=(), **top):
    """Red, who acts first, starts at `a`, and blue at `b`. `rows` may be the path of a file."""
    given = {"rows": rows} if isinstance(rows, str) else {"file": str(rows)}
    return {
        "system": "d20",
        "map": given | dict(keys),
        "combatants": {
            "red": {"side": "red", "position": "a", "initiative": 9, **dict(red)},
            "blue": {"side": "blue", "position": "b", **dict(blue)},
            **dict(others),
        },
        **top,
    }


class MapTable(ScriptedTable):
    def square(self, name):
        return square_named(self.row(BattleMap), name)

    def where(self, name):
        return address(self.row(BattleMap), self.row(Footing, self.who(name)).square)


def export(folder, size, walls=(), doors=(), origin=(0, 0), **more):
    """Write a Universal VTT file. A wall is a list of points, and a door its two ends."""

    def points(pairs):
        return [{"x": x, "y": y} for x, y in pairs]

    content = {
        "format": 0.3,
        "resolution": dict(zip(("map_origin", "map_size"), points((origin, size)), strict=True)),
        "line_of_sight": list(map(points, walls)),
        "portals": [{"bounds": points(ends), "closed": True} for ends in doors],
        **more,
    }
    path = folder / "map.dd2vtt"
    path.write_text(json.dumps(content))
    return path


def exported_fight(path, red="A1", blue="A1", **keys):
    return fight_on(path, {"position": red}, {"position": blue}, keys=keys)
