"""From a scenario's keys to the rows of its start state."""

from collections import defaultdict
from typing import Any

from attrs import asdict

from events.vehicles.crew import Edge, Momentum, Post
from events.vehicles.damage import CRITICAL_PLACES, Component, Critical, Fault, Hull, Part, Wear
from events.vehicles.flight import Advantage, Course, Helm, Pace, Pair
from events.vehicles.gunnery import SHIFTS, Defense, Magazine, Missile, Shields, ShieldShift, Volley
from events.vehicles.sheets import (
    LARGEST_SMALL_SHIP,
    Band,
    Crew,
    Gun,
    Options,
    Ship,
    Space,
    Station,
    Zone,
)
from events.vehicles.timers import NEVER, TIMERS, Timer
from sim.plugin import NOBODY, State, conditions, talents, turn_rows
from sim.plugin.conditions import Translation
from sim.plugin.keys import Entrant
from sim.systems.vehicles.loading import ground, ships
from sim.systems.vehicles.loading.keys import Keys
from sim.systems.vehicles.loading.notation import QUALITIES
from sim.systems.vehicles.loading.options import OptionKeys
from sim.systems.vehicles.loading.ships import Mount, VehicleSetup
from sim.systems.vehicles.loading.skills import TableSkills, skills_of, table_skills

Rows = defaultdict[type, list[Any]]
CONDITIONS = Translation(
    penalty=1, difficulty=lambda dc: max(0, min(5, dc // 2 - 1)), wound=3, rounds_in_an_hour=60
)
USUAL_SPEED = 3
LARGEST_EXPENDABLE = 3
MISSILES_FOR_EACH_GUN = 4
BEYOND_ALL = 1_000_000  # extreme range has no far edge
RATED = [name for name, most in QUALITIES.items() if most and name != "limited_ammo"]


def build(setup: VehicleSetup) -> State:
    rows: Rows = defaultdict(list)
    fleet = len(setup.entrants)
    rows[Crew], rows[Post] = [Crew()] * fleet, [Post()] * fleet
    skills = table_skills(setup)
    for ship in setup.entrants:
        add_ship(setup, skills, ship, rows)
    everyone, terrain = len(setup.everyone), setup.scene.terrain
    first, last = ground.ends_of(setup)
    ground.check_positions(setup)
    space = Space(
        has_terrain=terrain is not None,
        terrain=terrain or 0,
        atmosphere=setup.scene.atmosphere,
        has_large_ships=not all(ship.small for ship in rows[Ship]),
        strain_cause=setup.cause("strain"),
        threat_cause=setup.cause("threat"),
        critical_cause=setup.cause("criticals"),
        collision_cause=setup.cause("collisions"),
        first=first,
        last=last,
        tasks=ground.task_checks(setup, skills),
    )
    blanks: dict[type, int] = {
        **dict.fromkeys((Wear, Pace, Course, Advantage, Volley), fleet),
        Pair: fleet * fleet,
        ShieldShift: fleet * SHIFTS,
        Missile: MISSILES_FOR_EACH_GUN * sum(gun.guided > 0 for gun in rows[Gun]),
        Edge: everyone,
        Timer: everyone * TIMERS,
        Momentum: len(setup.sides),
    }
    filled = (Ship, Crew, Gun, Post, Helm, Hull, Shields, Magazine, Part, Critical)
    return {
        Space: (space,),
        Options: (options_of(setup.options),),
        **{record: tuple(rows[record]) for record in filled},
        **{record: (record(),) * count for record, count in blanks.items()},
        **turn_rows(everyone),
        **conditions.condition_rows(setup, CONDITIONS),
        **talents.talent_rows(setup, -CONDITIONS.penalty, skills.under),
    }


def options_of(keys: OptionKeys) -> Options:
    published = keys.rules_profile == "published"
    pairs = keys.success_pairs or ("additional" if published else "total")
    worded = {
        "published": published,
        "count_first_success": pairs == "total",
        "failed_repair_counts": keys.hull_repair_limit == "one_attempt_per_ship",
        "strain_repair_per_success": keys.strain_repair == "per_success",
    }
    values: dict[str, Any] = asdict(keys, recurse=False) | worded
    return Options(**{name: values[name] for name in Options.__annotations__})


def reach_of(band: Any) -> int:
    return -1 if band == "none" else BEYOND_ALL if band == Band.EXTREME else int(band or 0)


def add_ship(setup: VehicleSetup, skills: TableSkills, ship: Entrant[Keys], rows: Rows) -> None:
    keys, block = ship.keys, ships.stat_block(setup, ship)
    ship.takes_turns, ship.heads = False, keys.minions or 1
    mounts = ships.mounts_of(setup, block, ship.place.at("weapons"))
    members = ships.crew_of(setup, ship, block, len(mounts))
    gunners = ships.gunners_of(members, mounts)
    first_gun, first_part = len(rows[Gun]), len(rows[Part])
    guns = [
        gun_of(setup, ship, mount, first_part + len(Component) + index, gunners.get(index, NOBODY))
        for index, mount in enumerate(mounts)
    ]
    small = block.silhouette <= LARGEST_SMALL_SHIP
    sensors = setup.options.sensor_range if block.sensors is None else block.sensors
    players = any(member.abilities.player for member in members)
    rows[Ship].append(
        Ship(
            silhouette=block.silhouette,
            small=small,
            top_speed=block.speed,
            handling=block.handling,
            armor=block.armor,
            hull_threshold=block.hull_trauma,
            strain_threshold=block.system_strain,
            massive=block.massive,
            sensors=reach_of(sensors),
            hyperdrive=bool(block.hyperdrive),
            repair_kit=block.repair_kit,
            minions=keys.minions or 0,
            expendable=block.silhouette <= LARGEST_EXPENDABLE and not (players or keys.important),
            crew=tuple(member.entrant.who for member in members),
            guns=tuple(range(first_gun, first_gun + len(guns))),
            first_part=first_part,
        )
    )
    rows[Gun] += guns
    rows[Magazine] += magazines_of(ship, mounts)
    rows[Part] += [Part()] * (len(Component) + len(guns))
    for member in members:
        dice, own = skills_of(skills, ship, member, block.planetary), member.abilities
        toughness = setup.options.toughness_skill
        rows[Crew].append(
            Crew(ship.who, dice, own.strain_threshold, own.player, own.surprised, toughness)
        )
        rows[Post].append(Post(member.station, strain=member.entrant.keys.strain))
    pilot = min(members, key=lambda member: member.station != Station.PILOT).entrant.who
    rows[Helm].append(Helm(int(keys.position), speed_of(ship, block.speed), pilot=pilot))
    rows[Shields].append(Shields(defense_of(ship, block.defense.points, small)))
    rows[Hull].append(hull_of(ship))
    rows[Critical] += criticals_of(ship)


def criticals_of(ship: Entrant[Keys]) -> list[Critical]:
    faults, air = ship.keys.criticals, ship.keys.air_left
    if air and faults and Fault.HULL_TORN not in faults:
        ship.place.at("air_left").complain('add "hull torn" to its `criticals`, or remove this')
    old = [
        Critical(fault, due=air if air and fault == Fault.HULL_TORN else NEVER) for fault in faults
    ]
    return old + [Critical()] * (CRITICAL_PLACES - len(old))


def gun_of(setup: VehicleSetup, ship: Entrant[Keys], mount: Mount, part: int, gunner: int) -> Gun:
    keys = mount.keys
    arcs = keys.arcs or ("fore",)
    return Gun(
        ship=ship.who,
        name=setup.word("guns", mount.name),
        cause=setup.cause(mount.kind),
        part=part,
        gunner=gunner,
        damage=keys.damage or 0,
        crit=keys.crit or 0,
        reach=reach_of(keys.range),
        arcs=sum(1 << zone for zone in Zone if "all" in arcs or zone.name.lower() in arcs),
        auto_fire=bool(keys.auto_fire),
        ion=bool(keys.ion),
        ammo=keys.limited_ammo or 0,
        on_hit=conditions.on_hit_effects(
            setup, keys.on_hit or (), ship.place.at("weapons", mount.kind, "on_hit")
        ),
        **{name: getattr(keys, name) or 0 for name in RATED},
    )


def magazines_of(ship: Entrant[Keys], mounts: list[Mount]) -> list[Magazine]:
    magazines = [Magazine()] * len(mounts)
    for name, left in ship.keys.ammo.items():
        place = ship.place.at("ammo", name)
        for index in ships.mounts_named(name, mounts, place):
            full = mounts[index].keys.limited_ammo
            if not full:
                place.complain("it has no `limited_ammo`; give it some, or remove this")
            elif left > full:
                place.complain(f"it holds only {full}; write that many or fewer")
            else:
                magazines[index] = Magazine(full - left)
    return magazines


def speed_of(ship: Entrant[Keys], top: int) -> int:
    speed = ship.keys.current_speed
    if speed is not None and speed > top:
        ship.place.at("current_speed").complain(f"its top speed is {top}; write that or less")
    return min(top, USUAL_SPEED if speed is None else speed)


def defense_of(ship: Entrant[Keys], points: tuple[int, ...], small: bool) -> Defense:
    fore, aft = points[0], points[-1]
    port, starboard = points[1:3] if len(points) == 4 else (fore * (len(points) == 1),) * 2
    if small and len(points) == 4 and port + starboard:
        ship.place.at("defense").complain(
            'up to silhouette 4 there are two zones; write "fore/aft"'
        )
    return Defense(fore, aft) if small else Defense(fore, aft, port, starboard)


def hull_of(ship: Entrant[Keys]) -> Hull:
    keys = ship.keys
    for fault in {Fault.NONE, Fault.OBLITERATED} & set(keys.criticals):
        ship.place.at("criticals").complain(
            f'no ship starts with "{fault.name.lower()}"; remove it'
        )
    if not keys.minions:
        return Hull(keys.damage.hull_trauma, keys.damage.system_strain)
    for name in ("criticals", "important"):
        if getattr(keys, name):
            ship.place.at(name).complain("this means nothing to a minion group; remove it")
    return Hull(keys.damage.hull_trauma + keys.damage.system_strain)
