"""Vehicle combat at the table: its players' words, and its part in rulings."""

from collections.abc import Sequence

from events.vehicles.sheets import Gun, Ship
from sim.plugin import Scene, Table
from sim.plugin.play import Arm, Referee
from sim.systems.vehicles.narration.figures import gun_name
from sim.systems.vehicles.rules.gunnery import is_ready
from sim.systems.vehicles.rules.ships import ship_of

SYNONYMS = {
    **dict.fromkeys(("evasive maneuvers", "evasive action", "fly evasively"), "evade"),
    **dict.fromkeys(("slow", "slow down", "brake"), "decelerate"),
    "speed up": "accelerate",
    "launch": "attack",
    "aim at a component": "call_shot",
    "gain the advantage over": "gain_advantage",
    "jump to hyperspace": "jump",
    "scan the enemy": "scan",
    "slice enemy systems": "slice",
    "co pilot": "copilot",
    "fly": "navigate_terrain",
}


class VehicleReferee(Referee):
    synonyms, unit = SYNONYMS, "bands"

    def arms(self, table: Table, scene: Scene, who: int) -> Sequence[Arm]:
        return [
            Arm(
                gun_name(scene, gun),
                "shoot",
                table.row(Gun, gun).reach,
                "" if is_ready(table, who, gun) else "is spent, offline or another gunner's",
            )
            for gun in table.row(Ship, ship_of(table, who)).guns
        ]
