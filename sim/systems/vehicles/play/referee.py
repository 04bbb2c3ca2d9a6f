"""Vehicle combat at the table: its players' words, and its part in rulings."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from events.vehicles.damage import CRITICAL_PLACES, Critical, Fault
from events.vehicles.flight import Fly, Helm, Pair
from events.vehicles.sheets import Crew, Gun, Ship, Space
from sim.plugin import Scene, State, Table, spoken
from sim.plugin.keys import Place
from sim.plugin.play import Arm, FreeCheck, IllegalError, Referee, SharedPurpose
from sim.plugin.space import Point
from sim.systems.vehicles.loading.skills import table_skills
from sim.systems.vehicles.narration.figures import gun_name
from sim.systems.vehicles.rules.checks import AVERAGE, FORMIDABLE, plain_pool, roll_check
from sim.systems.vehicles.rules.criticals import Blow, suffer_fault
from sim.systems.vehicles.rules.damage import settle
from sim.systems.vehicles.rules.dice import Terms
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
    axes, harm_track, has_side_slots = 1, "hull trauma", True
    modifier_units: ClassVar = {"boost": -1, "setback": 1}
    scene_keys = ("terrain",)
    inflictions: ClassVar = {"critical": [spoken(each) for each in Fault if each]}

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

    def place(self, table: Table, who: int, point: Point) -> None:
        ship, space = ship_of(table, who), table.row(Space)
        if not space.first <= point.x <= space.last:
            raise IllegalError(f"the line runs from {space.first} to {space.last}")
        table.emit(Fly(ship, point.x - table.row(Helm, ship).position, 0))

    def inflict(self, table: Table, who: int, kind: str, which: int) -> None:
        ship = ship_of(table, who)
        if all(
            table.row(Critical, ship * CRITICAL_PLACES + at).fault for at in range(CRITICAL_PLACES)
        ):
            raise IllegalError("its record has no room for another critical")
        blow, cause = Blow(table.row(Helm, ship).pilot), table.row(Space).critical_cause
        suffer_fault(table, ship, which + 1, blow, cause)
        settle(table, ship)

    def check(self, table: Table, check: FreeCheck) -> str:
        """Its difficulty is in purple dice; by default, average."""
        who, skills = check.who, table_skills(check.setup)
        if not skills.names.meant_by(check.skill):
            raise IllegalError(skills.names.objection(check.skill))
        skill = skills.numbers(check.skill, Place())[0]
        if skill >= len(table.row(Crew, who).skills):
            raise IllegalError("this log's sheets have only the skills that a fight rolls")
        difficulty = AVERAGE if check.difficulty is None else check.difficulty
        if not 0 <= difficulty <= FORMIDABLE:
            raise IllegalError(f"write a difficulty from 0 to {FORMIDABLE}")
        table.rolling(who, SharedPurpose.CHECK)
        roll_check(
            table, who, skill, plain_pool(table, who, skill, Terms(difficulty), False), False
        )
        return ""

    def moved_rows(self, old: State, new: State) -> Mapping[type, Sequence[int]]:
        before, after = range(len(old[Ship])), len(new[Ship])
        return {Pair: [ship * after + other for ship in before for other in before]}
