"""The scenario keys of vehicle combat. None stands for "as the named ship or weapon has it"."""

import re
from typing import Annotated, Any, Literal, Self

from attrs import frozen

from events.vehicles.damage import Fault
from events.vehicles.sheets import Band, Skill, Station
from sim.conditions.keys import Afflictable, ConditionOptions, HazardScene, OnHitKeys
from sim.keys.common import CombatantKeys, PlayerKeys
from sim.keys.declaring import Between, Notation, key
from sim.keys.spelling import as_text, quote

MOST_GUNS, MOST_CREW = 60, 40
Rank = Annotated[int, Between(0, 10)]
Characteristic = Annotated[int, Between(1, 6)] | None
Ranks = Annotated[int, Between(0, 5)] | None
Total = Annotated[int, Between(0, 1000)]
Threshold = Annotated[int, Between(1, 1000)]
Rounds = Annotated[int, Between(1, 20)]
Arc = Literal["fore", "aft", "port", "starboard", "all"]
SCORE, RANK = "From 1 to 6; by default 3.", "Its rank; by default `ranks`."


@frozen
class DefenseKeys(Notation):
    WRITTEN_AS = ("string", "integer", "array", "object")
    #: One number for all zones; fore and aft; or fore, port, starboard and aft.
    points: tuple[int, ...] = (0,)

    @classmethod
    def parse(cls, value: Any) -> Self:
        parts = value
        if isinstance(value, dict):
            given = {as_text(zone): points for zone, points in value.items()}
            sides = given.keys() & {"port", "starboard"}
            zones = ("fore", "port", "starboard", "aft") if sides else ("fore", "aft")
            parts = [given.get(zone, 0) for zone in zones] if given.keys() <= set(zones) else []
        words = list(map(as_text, parts)) if isinstance(parts, list) else as_text(parts).split("/")
        if len(words) in (1, 2, 4) and all(re.fullmatch(r" ?[0-4-] ?", word) for word in words):
            return cls(tuple(int(word.replace("-", "0")) for word in words))
        raise ValueError(
            'write 0 to 4 for each zone, as "fore/aft" or "fore/port/starboard/aft", '
            f"not {quote(value)}"
        )


@frozen(kw_only=True)
class WeaponKeys:
    damage: Annotated[int, Between(0, 200)] | None = key(None, "Net successes add to it.")
    crit: Rank | None = key(None, "The advantage for a critical; 0 for none.", also=("critical",))
    range: Band | None = key(None, "The farthest band that it reaches.")
    arcs: Annotated[tuple[Arc, ...], Between(1, 5)] | None = key(
        None, "By default, fore.", also=("arc",)
    )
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
    vicious: Rank | None = key(None, "Tens added to its critical rolls.")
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
class Abilities:
    """On a ship, these are the defaults of all its crew."""

    agility: Characteristic = key(None, SCORE)
    brawn: Characteristic = key(None, SCORE)
    cunning: Characteristic = key(None, SCORE)
    intellect: Characteristic = key(None, SCORE)
    presence: Characteristic = key(None, SCORE)
    willpower: Characteristic = key(None, SCORE)
    ranks: Ranks = key(None, "The rank of every skill not given; by default 1.")
    piloting: Ranks = key(None, RANK, also=("piloting_space", "piloting_planetary"))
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
    modifiers: dict[str, Annotated[int, Between(-10, 10)]] = key(
        {}, "By skill: boost dice, or setback dice if negative."
    )
    strain_threshold: Threshold | None = key(None, "Of personal strain; by default 12.")
    player: bool | None = key(None, "A player character.", also=("pc", "player_character"))
    surprised: bool | None = key(None, "Rolls Vigilance for initiative, not Cool.")


@frozen(kw_only=True, slots=False)
class CrewKeys(Abilities, Afflictable, PlayerKeys):
    station: Station | None = key(None, "By default, the next that the ship needs.")
    weapons: tuple[str, ...] = key((), "The mounts that a gunner fires.", also=("weapon",))
    strain: Total = key(0, "Personal strain already suffered.")


@frozen(kw_only=True, slots=False)
class ShipKeys:
    silhouette: Rank | None = key(None, "Its size.", also=("sil",))
    speed: Rank | None = key(None, "Its maximum speed.", also=("max_speed", "top_speed"))
    handling: Annotated[int, Between(-10, 10)] | None = key(None, "Boost or setback for Piloting.")
    defense: DefenseKeys | None = key(
        None, '"fore/aft" or "fore/port/starboard/aft".', also=("defence",)
    )
    armor: Annotated[int, Between(0, 100)] | None = key(
        None, "Taken off each hit.", also=("armour",)
    )
    hull_trauma: Threshold | None = key(
        None, "Its threshold.", also=("hull", "ht", "hull_threshold", "hull_trauma_threshold")
    )
    system_strain: Threshold | None = key(
        None, "Its threshold.", also=("ss", "system_strain_threshold")
    )
    massive: Rank | None = key(None, "Added to the crit rating of attacks on it.")
    sensors: Band | Literal["none"] | None = key(None, "Its sensor range.", also=("sensor_range",))
    hyperdrive: bool | None = key(None, "Whether it can jump; by default it can.")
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
    group_skills: tuple[Skill, ...] | None = key(
        None, "A group's; by default Piloting and Gunnery."
    )
    important: bool = key(False, "Disabled, not destroyed, above its hull threshold.")
    position: Annotated[int, Between(-100, 100)] = key(0, "On the line; each step is a range band.")
    current_speed: Rank | None = key(None, "At the start; by default 3.", also=("start_speed",))
    damage: DamageKeys = key(DamageKeys(), "What it starts with.")
    criticals: Annotated[tuple[Fault, ...], Between(0, 15)] = key((), "Unrepaired ones, by name.")
    ammo: dict[str, Total] = key({}, "The shots left, by mount.")
    tier: Annotated[int, Between(0, 20)] = key(2, "Of its electronics, for EMP; 0 for none.")


@frozen(kw_only=True)
class SceneKeys(HazardScene):
    terrain: Annotated[int, Between(0, 3)] | None = key(None, "Its setback dice; else open space.")
    atmosphere: bool = key(False, "A torn hull weakens the frame, and loses no air.")


@frozen(kw_only=True)
class OptionKeys(ConditionOptions):
    rules_profile: Literal["cheat_sheet", "published"] = key("cheat_sheet", "Where the two differ.")
    success_pairs: Literal["additional", "total"] = key("additional", 'What "per two" counts.')
    station_change_cost: Rounds = key(1, "Maneuvers to change station.")
    called_shot_rounds: Rounds = key(1, "How long a called shot disables a component.")
    hulk_criticals: bool = key(True, "Damage to a crippled ship brings a critical.")
    revive_on_repair: bool = key(True, "A crippled ship revives once within its thresholds.")
    vicious_on_ships: bool = key(True, "Whether Vicious counts.")
    half_threshold_difficulty: Annotated[int, Between(1, 2)] = key(2, "Of Damage Control.")
    strain_repair: Literal["per_success", "one"] = key("per_success", "By Damage Control.")
    copilot_removes_dice: bool = key(False, "Surplus downgrades remove difficulty dice.")
    jump_difficulty: Annotated[int, Between(1, 5)] = key(1, "Of Astrogation for a jump.")
    jump_min_rounds: Rounds = key(1, "The least time to a jump, this round included.")
    jam_rounds: Rounds = key(1, "How long jamming lasts.")
    sensor_range: Band = key(Band.MEDIUM, "For Scan, Slice and Jamming, unless a ship has its own.")
    hidden_stats: bool = key(False, "Greedy knows an enemy's armor and damage only by a scan.")
    stance_needs_speed: bool = key(False, "Evasive and Stay on Target lapse below speed 3.")
    escape_distance: Annotated[int, Between(1, 100)] = key(8, "Steps from all enemies to escape.")
    toughness_skill: Skill = key(Skill.RESILIENCE, "For the checks of conditions.")
    willpower_skill: Skill = key(Skill.DISCIPLINE, "For the checks of conditions.")
    first_aid_skill: Skill = key(Skill.MEDICINE, "For first aid.")
    unarmed_skill: Skill = key(Skill.BRAWL, "For grapples.")
    balance_skill: Skill = key(Skill.ATHLETICS, "For moving while floating.")
    extreme_success: Rounds = key(3, "Net successes that make one, as does a triumph.")
    extreme_failure: Rounds = key(2, "Net failures that make one, as does a despair.")
    dying_threshold: Rounds = key(2, "Dying comes above so many times the strain threshold.")
    odd_dc_setback: Annotated[int, Between(0, 5)] = key(1, "Setback dice for an odd DC.")
