"""A ship or a crew member as it will be played, for `check`."""

from collections import Counter

from events.vehicles.crew import Post
from events.vehicles.gunnery import Shields
from events.vehicles.sheets import Band, Crew, Gun, Ship, Skill, Training, Zone
from sim.plugin import Scene, spoken
from sim.systems.vehicles.loading.notation import QUALITIES, pool_text
from sim.systems.vehicles.loading.ships import VehicleSetup
from sim.systems.vehicles.loading.skills import table_skills
from sim.systems.vehicles.rules.checks import HIGHEST_RANK
from sim.systems.vehicles.rules.dice import Terms, build_pool

LARGE_ZONES = (Zone.FORE, Zone.PORT, Zone.STARBOARD, Zone.AFT)


def describe(setup: VehicleSetup, scene: Scene, who: int) -> dict[str, str]:
    return ship_lines(scene, who) if who < len(setup.entrants) else crew_lines(setup, scene, who)


def band(reach: int) -> str:
    return "none" if reach < 0 else spoken(Band(min(reach, Band.EXTREME)))


def ship_lines(scene: Scene, who: int) -> dict[str, str]:
    ship, defense = scene.row(Ship, who), scene.row(Shields, who).defense
    zones = (Zone.FORE, Zone.AFT) if ship.small else LARGE_ZONES
    guns = Counter(
        (scene.word("causes", gun.cause), gun_text(gun))
        for gun in (scene.row(Gun, row) for row in ship.guns)
    )
    lines = {
        "frame": f"silhouette {ship.silhouette}, speed {ship.top_speed}, "
        f"handling {ship.handling:+}, sensors {band(ship.sensors)}"
        + ", no hyperdrive"
        * (not ship.hyperdrive),
        "defense": ", ".join(f"{spoken(zone)} {defense.of(zone)}" for zone in zones),
        "armor": str(ship.armor) + f", massive {ship.massive}" * bool(ship.massive),
        "thresholds": f"hull {ship.hull_threshold}, strain {ship.strain_threshold}",
        "minions": str(ship.minions or ""),
    }
    for (name, text), count in guns.items():
        label = f"attack, {name}"
        counted = f"{count} of " * (count > 1) + text
        lines[label] = f"{lines[label]}; {counted}" if label in lines else counted
    return lines


def gun_text(gun: Gun) -> str:
    ratings = {name: getattr(gun, name.replace("limited_", "")) for name in QUALITIES}
    qualities = (
        name.replace("_", " ") + f" {rating}" * bool(QUALITIES[name])
        for name, rating in ratings.items()
        if rating
    )
    arcs = [spoken(zone) for zone in LARGE_ZONES if gun.arcs >> zone & 1]
    bearing = "all arcs" if len(arcs) == len(Zone) else "/".join(arcs)
    return ", ".join(
        [f"damage {gun.damage}, crit {gun.crit}", band(gun.reach), bearing, *qualities]
    )


def crew_lines(setup: VehicleSetup, scene: Scene, who: int) -> dict[str, str]:
    crew, skills = scene.row(Crew, who), table_skills(setup)
    members = scene.row(Ship, crew.ship).minions
    sheets = (setup.entrants[crew.ship].keys, setup.everyone[who].keys)
    listed = {
        skill for keys in sheets for name in keys.skills for skill in skills.names.meant_by(name)
    }
    groups: dict[str, list[str]] = {"skills": [], "for tasks": []}
    for number, (skill, own) in enumerate(zip(skills.characteristics, crew.skills, strict=True)):
        if number < len(Skill) or skill in listed or own.of_the_group:
            label = "skills" if number < len(Skill) else "for tasks"
            groups[label].append(f"{skill.replace('_', ' ')} {dice_text(own, members)}")
    post = f"{spoken(scene.row(Post, who).station)}, strain threshold {crew.strain_threshold}"
    return {"station": post} | {label: ", ".join(each) for label, each in groups.items()}


def dice_text(own: Training, members: int) -> str:
    rank = min(HIGHEST_RANK, members - 1) if own.of_the_group else own.rank
    terms = Terms(boost=max(0, own.modifier), setback=max(0, -own.modifier))
    return pool_text(build_pool(own.characteristic, rank, terms))
