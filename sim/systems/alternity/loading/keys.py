"""The keys of an Alternity scenario: a combatant, its gear, and the field."""

from pathlib import Path
from typing import Annotated, Literal

from attrs import frozen

from events.alternity.sheets import Dice
from events.alternity.terms import Cover, Grade, Gravity, Light, Medium, Profession
from sim.plugin import Between, key
from sim.plugin.conditions import AfflictableCombatant, HazardScene, OnHitKeys
from sim.plugin.goals import TaskKeys
from sim.plugin.keys import REQUIRED
from sim.plugin.talents import Talented, TalentScene
from sim.systems.alternity.loading import athletics, notation
from sim.systems.alternity.loading.notation import ArmorDie, Damage, Modes, Ranges, Score, Spot

GEAR_FILE = Path(__file__).with_name("gear.toml")
MOST_WEAPONS = 8  # that one combatant can attack with, bare hands included
AbilityScore = Annotated[int, Between(1, 30)]
Ability = Literal[
    "str", "dex", "con", "int", "wil", "per",
    "strength", "dexterity", "constitution", "intelligence", "will", "personality",
]  # fmt: skip
Rank = Annotated[int, Between(0, 12)]
Steps = Annotated[int, Between(-20, 20)]
Boxes = Annotated[int, Between(0, 999)]
Rounds = Annotated[int, Between(0, 10_000)]
Rate = Annotated[int, Between(0, notation.FASTEST_M)]


@frozen(kw_only=True)
class WeaponKeys:
    skill: str = key(REQUIRED, "The specialty that it is used with, such as pistol or blade.")
    damage: Damage | None = key(None, 'Ordinary, Good and Amazing: "d4+1w/d6+1w/d4m".')
    includes_strength: bool = key(
        False, "Its damage is copied from a sheet, with STR already added.", also=("includes_str",)
    )
    form: notation.DamageType | None = key(
        None, 'LI, HI or En, or as "HI/G"; by default, LI.', also=("type",)
    )
    firepower: Grade | Literal["o", "g", "a"] | None = key(None, "By default, ordinary.")
    accuracy: Steps = key(0, "Steps on its attacks.", also=("acc",), needs="rules.weapon_accuracy")
    range: Ranges | Literal["personal"] | None = key(
        None, 'Short, medium and long, in metres: "8/16/60".'
    )
    modes: Modes = key(
        Modes(), "Any of fire, burst and auto; by default, fire.", also=("mode", "md")
    )
    shots: Annotated[int, Between(1, 10_000)] | None = key(
        None, "In a clip; of a thrown weapon, how many are carried.", also=("clip", "clip_size")
    )
    clips: Rounds | None = key(None, "Spare loads; by default 2, or 19 for a primitive weapon.")
    blast: notation.Radii | None = key(
        None, 'Inner, middle and outer radius: "2/4/6".', also=("radii",)
    )
    fires: str | None = key(None, "The grenade whose damage and blast a launcher delivers.")
    hands: Annotated[int, Between(1, 2)] | None = key(None, "By default, as usual for its skill.")
    actions: Annotated[int, Between(1, 4)] = key(
        4, "Uses in a round.", needs="rules.weapon_action_cap"
    )
    on_hit: tuple[OnHitKeys, ...] = key((), "The conditions that a hit brings.")


@frozen(kw_only=True)
class ModeKeys:
    penalty: Annotated[int, Between(0, 10)] = key(0, "In that mode.")
    rank: Rank = key(0, "The rank in air or water maneuverability that it takes.")


@frozen(kw_only=True)
class ArmorKeys:
    li: ArmorDie = key(ArmorDie(), "Against low impact.", also=("low_impact",))
    hi: ArmorDie = key(ArmorDie(), "Against high impact.", also=("high_impact",))
    en: ArmorDie = key(ArmorDie(), "Against energy.", also=("energy",))
    penalty: Annotated[int, Between(0, 10)] = key(0, "On action checks and DEX resistance.")
    toughness: Grade | Literal["o", "g", "a"] = key(Grade.ORDINARY, "Ordinary, good or amazing.")
    shield: bool = key(False, "It is carried in one hand, and its figures are plain numbers.")
    air: ModeKeys | None = key(None, "A mode for flying.")
    water: ModeKeys | None = key(None, "A mode for swimming.")

    @property
    def dice(self) -> tuple[Dice, ...]:
        return self.li.dice, self.hi.dice, self.en.dice


@frozen(kw_only=True)
class ResistanceKeys:
    strength: Steps | None = key(None, "Against close attacks.", also=("str", "melee"))
    dexterity: Steps | None = key(None, "Against ranged attacks.", also=("dex", "ranged"))
    will: Steps | None = key(None, "Against stealth.", also=("wil",))


@frozen(kw_only=True)
class MoveKeys:
    walk: Rate | None = key(None, "Metres in a phase.")
    run: Rate | None = key(None, "Metres in a phase.")
    sprint: Rate | None = key(None, "Metres in a phase.")
    easy_swim: Rate | None = key(None, "Metres in a phase.")
    swim: Rate | None = key(None, "Metres in a phase.")
    glide: Rate | None = key(None, "Metres in a phase.")
    fly: Rate | None = key(None, "Metres in a phase.")


@frozen(kw_only=True)
class DamageKeys:
    stun: Boxes = key(0, "Boxes already marked.", also=("stuns",))
    wound: Boxes = key(0, "Boxes already marked.", also=("wounds",))
    mortal: Boxes = key(0, "Boxes already marked.", also=("mortals",))
    fatigue: Boxes = key(0, "Boxes already marked.")


@frozen(kw_only=True)
class CharacterKeys(AfflictableCombatant, Talented):
    strength: AbilityScore = key(10, "STR.", also=("str",))
    dexterity: AbilityScore = key(10, "DEX.", also=("dex",))
    constitution: AbilityScore = key(10, "CON.", also=("con",))
    intelligence: AbilityScore = key(10, "INT.", also=("int",))
    will: AbilityScore = key(10, "WIL.", also=("wil",))
    personality: AbilityScore = key(10, "PER.", also=("per",))
    species: Literal["human", "fraal", "mechalus", "sesheyan", "t'sa", "tsa", "weren", "other"] = (
        key("human", "It brings free broad skills.", also=("race",))
    )
    profession: Profession = key(Profession.NONE, "Such as combat spec or free agent.")
    combat_specialty: str | None = key(None, "A Combat Spec's chosen one, at -1 step.")
    resistance_bonus: Literal["str", "dex", "wil"] | None = key(None, "A Free Agent's chosen +1.")
    skills: dict[str, bool | Rank] = key(
        {}, "A specialty's rank, or true for a broad skill.", also=("ranks",)
    )
    modifiers: dict[str, Steps] = key({}, "Steps on a skill, attack, parry or action check.")

    weapons: Annotated[tuple[str, ...], Between(0, MOST_WEAPONS)] = key(
        (), "By name; the first is in hand.", also=("weapon",)
    )
    off_hand: str | None = key(None, "A second weapon, in the other hand.")
    armor: Annotated[tuple[str, ...], Between(0, 4)] = key(
        (), "By name; several are layers.", also=("armour",)
    )
    shield: str | None = key(None, "By name, from the armor list.")
    ammo: dict[str, Rounds] | Rounds | None = key(
        None, "Shots loaded, or grenades carried, by weapon.", also=("ammunition", "shots")
    )
    clips: dict[str, Rounds] | Rounds | None = key(None, "Spare loads, by weapon.")
    holstered: bool = key(False, "It starts with empty hands.")
    hands_bound: bool = key(False, "Only power martial arts of rank 5 can attack.")
    armor_mode: Medium = key(Medium.GROUND, "The mode that its armor starts in.")
    climbing_gear: athletics.ClimbingGear = key("none", "Minimal, partial or full.")

    scores: dict[str, Score] = key({}, "A stat block's skill scores.")
    action_check: Score | None = key(None, "A stat block's score.")
    actions: Annotated[int, Between(1, 4)] | None = key(
        None, "A stat block's actions.", also=("actions_per_round",)
    )
    durability: notation.Durability | None = key(None, 'A stat block\'s boxes: "10/10/5/5".')
    resistance: ResistanceKeys = key(ResistanceKeys(), "A stat block's modifiers.", also=("rm",))
    damage_adjustment: Steps | None = key(None, "A stat block's bonus from STR.")
    move: MoveKeys | notation.MoveLine = key(
        MoveKeys(), "A stat block's rates, or its Move line.", also=("movement",)
    )
    last_resorts: Annotated[int, Between(0, 10)] | None = key(
        None, "Points left; by default, all.", also=("last_resort", "last_resort_points")
    )

    damage: DamageKeys = key(DamageKeys(), "What it starts with.", also=("hurt", "injuries"))
    position: Spot | None = key(None, "Metres east and north.", also=("at",))
    spacing: Spot | None = key(None, "From each copy to the next; by default, [0, 2].")
    elevation: Annotated[float, Between(0, 1000)] = key(0, "Metres up.", also=("height",))
    facing: Spot | None = key(None, "A point that it looks at; by default, the enemy.")
    cover: Cover | None = key(None, "What it starts behind, until it moves.")
    kneeling: bool = key(False, "Until it moves.")
    flies: bool | None = key(
        None, "On wings of its own; by default, a sesheyan or one with a rate."
    )
    surprised: bool | Literal["check"] = key(False, 'true, or "check" to roll intuition.')
    stealth: Literal["sneak", "conceal"] | None = key(None, "How it starts unseen.")
    exit: Spot | None = key(None, "Where it escapes; by default, 30 m from the enemy's side.")

    @property
    def rates(self) -> MoveKeys:
        return self.move if isinstance(self.move, MoveKeys) else MoveKeys(**dict(self.move.rates))


@frozen(kw_only=True)
class CoverKeys:
    position: Spot = key(REQUIRED, "It shelters anyone within a metre.", also=("at",))
    grade: Cover = key(Cover.MEDIUM, "Light, medium, heavy or total.", also=("cover",))


@frozen(kw_only=True)
class FieldKeys(HazardScene, TalentScene):
    light: Light = key(Light.DAYLIGHT, "Daylight, twilight, moonlight or dark.")
    gravity: Gravity = key(Gravity.NORMAL, "Normal, light or zero.")
    water: bool = key(False, "Whoever does not fly must swim.")
    size: Spot | None = key(None, "Walls, from [0, 0] to this corner; by default, none.")
    cover: Annotated[dict[str, CoverKeys], Between(0, 32)] = key({}, "Places to shelter, by name.")
    surface: tuple[athletics.Surface, ...] = key((), "Of a climb: any of sheer, icy, dark and wet.")
    holds: athletics.Holds = key("few", "Handholds on a climb: few, some or many.")
    run_up: bool = key(True, "Whether a ledge has the 4 m that a running jump takes.")
    hours_to_surgery: Annotated[int, Between(0, 48)] = key(0, "For the dying, after the fight.")


@frozen(kw_only=True)
class ComplexCheckKeys(TaskKeys):
    failures: Annotated[int, Between(0, 100)] = key(
        3, "So many failed tries end the attempt, as one Critical Failure does; 0 for no limit."
    )
    difficulty: Steps = key(0, "Steps on each try.", also=("step", "steps"))
    ability: Ability | None = key(None, "For a skill that no fight rolls; by default, its own.")
