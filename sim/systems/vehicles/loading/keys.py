"""The scenario keys of vehicle combat. None stands for "as the named ship or weapon has it"."""

from pathlib import Path
from typing import Annotated, Literal

from attrs import frozen

from events.vehicles.damage import Fault
from events.vehicles.sheets import Band, Station
from sim.plugin import Between, CombatantKeys, goals, key
from sim.plugin.conditions import Afflictable, HazardScene, OnHitKeys
from sim.plugin.keys import PlayerKeys
from sim.plugin.talents import Talented, TalentScene
from sim.systems.vehicles.loading.notation import Arcs, DefenseKeys, Qualities

GEAR_FILE = Path(__file__).parent / "gear.toml"
MOST_GUNS, MOST_CREW = 60, 40
Rank = Annotated[int, Between(0, 10)]
Characteristic = Annotated[int, Between(1, 6)] | None
Ranks = Annotated[int, Between(0, 5)] | None
Total = Annotated[int, Between(0, 1000)]
Threshold = Annotated[int, Between(1, 1000)]
SCORE, RANK = "From 1 to 6; by default 3.", "Its rank; by default `ranks`."


@frozen(kw_only=True)
class WeaponKeys:
    damage: Annotated[int, Between(0, 200)] | None = key(None, "Net successes add to it.")
    crit: Rank | None = key(None, "The advantage for a critical; 0 for none.", also=("critical",))
    range: Band | None = key(None, "The farthest band that it reaches.")
    arcs: Arcs | None = key(None, "By default, fore.", also=("arc", "fire_arc"))
    qualities: Qualities = key(Qualities(), 'As printed: "Linked 1, Ion".', also=("special",))
    accurate: Rank | None = key(None, "Boost dice.")
    inaccurate: Rank | None = key(None, "Setback dice.")
    linked: Rank | None = key(None, "Extra hits to be had at 2 advantage each.")
    auto_fire: bool | None = key(
        None, "Any number of extra hits, for +1 difficulty.", also=("autofire",)
    )
    breach: Annotated[int, Between(0, 100)] | None = key(None, "Armor counts so much less.")
    ion: bool | None = key(None, "Its damage is system strain.")
    blast: Annotated[int, Between(0, 200)] | None = key(None, "Damage to the rest of a group.")
    guided: Rank | None = key(None, "Ability dice with which a miss may come round again.")
    limited_ammo: Total | None = key(None, "Its shots; 0 for no limit.", also=("ammo",))
    slow_firing: Rank | None = key(None, "Rounds between shots.")
    tractor: Rank | None = key(None, "The difficulty of breaking free of a hit.")
    vicious: Rank | None = key(
        None, "Tens added to its critical rolls.", needs="rules.vicious_on_ships"
    )
    on_hit: tuple[OnHitKeys, ...] | None = key(
        None, "Conditions for the crew, or EMP for the ship."
    )


@frozen(kw_only=True)
class MountKeys(WeaponKeys):
    """A weapon aboard: an entry of `[weapons]` with any changes, or one written out in full."""

    weapon: str | None = key(None, "An entry of [weapons].")
    name: str | None = key(None, "What this mount is called.")
    count: Annotated[int, Between(1, MOST_GUNS)] = key(1, "How many there are.")


@frozen(kw_only=True, slots=False)
class SkillKeys:
    piloting: Ranks = key(None, RANK)
    piloting_space: Ranks = key(None, RANK, also=("piloting (space)", "piloting: space"))
    piloting_planetary: Ranks = key(
        None, RANK, also=("piloting (planetary)", "piloting: planetary")
    )
    gunnery: Ranks = key(None, RANK)
    astrogation: Ranks = key(None, RANK)
    computers: Ranks = key(None, RANK)
    mechanics: Ranks = key(None, RANK)
    perception: Ranks = key(None, RANK)
    cool: Ranks = key(None, RANK)
    leadership: Ranks = key(None, RANK)
    discipline: Ranks = key(None, RANK)
    vigilance: Ranks = key(None, RANK)
    athletics: Ranks = key(None, RANK)
    resilience: Ranks = key(None, RANK)
    medicine: Ranks = key(None, RANK)
    brawl: Ranks = key(None, RANK)


@frozen(kw_only=True, slots=False)
class Abilities(SkillKeys, Talented):
    """On a ship, these are the defaults of all its crew."""

    agility: Characteristic = key(None, SCORE)
    brawn: Characteristic = key(None, SCORE)
    cunning: Characteristic = key(None, SCORE)
    intellect: Characteristic = key(None, SCORE)
    presence: Characteristic = key(None, SCORE)
    willpower: Characteristic = key(None, SCORE)
    ranks: Ranks = key(None, "The rank of every skill not given; by default 1.")
    skills: dict[str, Annotated[int, Between(0, 5)] | bool | None] = key(
        {}, "Ranks, in any of the game's skills."
    )
    modifiers: dict[str, Annotated[int, Between(-10, 10)]] = key(
        {}, "By skill: boost dice, or setback dice if negative."
    )
    strain_threshold: Threshold | None = key(None, "Of personal strain; by default 12.")
    player: bool | None = key(None, "A player character.", also=("pc", "player_character"))
    surprised: bool | None = key(None, "Rolls Vigilance for initiative, not Cool.")


@frozen(kw_only=True, slots=False)
class CrewKeys(Abilities, Afflictable, PlayerKeys):
    station: Station | None = key(None, "By default, the next that the ship needs.", also=("role",))
    weapons: tuple[str, ...] = key((), "The mounts that a gunner fires.", also=("weapon",))
    strain: Total = key(0, "Personal strain already suffered.")


@frozen(kw_only=True, slots=False)
class ShipKeys:
    silhouette: Rank | None = key(None, "Its size.", also=("sil",))
    speed: Rank | None = key(None, "Its maximum speed.", also=("max_speed", "top_speed"))
    handling: Annotated[int, Between(-10, 10)] | None = key(None, "Boost or setback for Piloting.")
    defense: DefenseKeys | None = key(
        None, '"fore/aft" or "fore/port/starboard/aft".', also=("defence", "shields")
    )
    armor: Annotated[int, Between(0, 100)] | None = key(
        None, "Taken off each hit.", also=("armour",)
    )
    hull_trauma: Threshold | None = key(
        None, "Its threshold.", also=("hull", "ht", "hull_threshold", "hull_trauma_threshold")
    )
    system_strain: Threshold | None = key(
        None, "Its threshold.", also=("strain", "ss", "system_strain_threshold")
    )
    massive: Rank | None = key(None, "Added to the crit rating of attacks on it.")
    sensors: Band | Literal["none"] | None = key(None, "Its sensor range.", also=("sensor_range",))
    hyperdrive: bool | Annotated[float, Between(0, 100)] | None = key(
        None, "Whether it can jump, or its class; by default it can."
    )
    planetary: bool | None = key(None, "It is flown with Piloting: Planetary.")
    repair_kit: bool | None = key(None, "Needed for Manual Repair; by default it has one.")
    weapons: Annotated[tuple[str | MountKeys, ...], Between(0, MOST_GUNS)] | None = key(
        None, "Entries of [weapons], or mounts."
    )
    crew: (
        Annotated[int, Between(1, MOST_CREW)]
        | Annotated[dict[str, CrewKeys], Between(1, MOST_CREW)]
        | None
    ) = key(None, "How many take turns aboard, or a table of them by name.")


@frozen(kw_only=True)
class DamageKeys:
    hull_trauma: Total = key(0, "Already suffered.", also=("hull", "ht"))
    system_strain: Total = key(0, "Already suffered.", also=("strain", "ss"))


@frozen(kw_only=True, slots=False)
class Keys(CombatantKeys, ShipKeys, Abilities, Afflictable):
    ship: str | None = key(None, "An entry of [ships]; other keys change it.", also=("vehicle",))
    minions: Annotated[int, Between(1, 100)] | None = key(None, "The ships of a minion group.")
    group_skills: tuple[str, ...] | None = key(None, "A group's; by default Piloting and Gunnery.")
    important: bool = key(False, "Disabled, not destroyed, above its hull threshold.")
    position: Annotated[int, Between(-100, 100)] | Band = key(
        0, "On the line; each step is a range band."
    )
    current_speed: Rank | None = key(None, "At the start; by default 3.", also=("start_speed",))
    damage: DamageKeys = key(DamageKeys(), "What it starts with.")
    criticals: Annotated[tuple[Fault, ...], Between(0, 15)] = key((), "Unrepaired ones, by name.")
    air_left: Annotated[int, Between(1, 100)] | None = key(
        None,
        "The rounds until a hull that starts torn loses its air.",
        needs={"criticals": True, "atmosphere": False},
    )
    ammo: dict[str, Total] = key({}, "The shots left, by mount.")
    tier: Annotated[int, Between(0, 20)] = key(2, "Of its electronics, for EMP; 0 for none.")


@frozen(kw_only=True)
class SceneKeys(HazardScene, TalentScene):
    terrain: Annotated[int, Between(0, 3)] | None = key(None, "Its setback dice; else open space.")
    atmosphere: bool = key(False, "A torn hull weakens the frame, and loses no air.")
    size: Annotated[int, Between(1, 100)] | None = key(
        None, "The line runs from position 0 to this one; by default, it has no ends."
    )


@frozen(kw_only=True)
class TaskKeys(goals.TaskKeys):
    difficulty: Annotated[int, Between(0, 5)] = key(2, "The difficulty dice of each try.")
