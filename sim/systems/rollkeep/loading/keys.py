"""The keys of a roll-and-keep scenario: characters, gear and the scene."""

from typing import Annotated, Literal

from attrs import frozen

from events.rollkeep.sheets import Ability, Cover
from sim.plugin import Between, key
from sim.plugin.conditions import AfflictableCombatant, HazardScene, OnHitKeys
from sim.plugin.goals import TaskKeys
from sim.plugin.keys import REQUIRED, Round
from sim.plugin.space import Size
from sim.plugin.talents import Talented, TalentScene
from sim.systems.rollkeep.loading.notation import Roll, Shift

MOST_WEAPONS = 8
Score = Annotated[int, Between(1, 10)]
Rank = Annotated[int, Between(0, 10)]
Metres = Annotated[int, Between(0, 100_000)]
Coordinate = Annotated[int, Between(-100_000, 100_000)]
Shots = Annotated[int, Between(0, 10_000)]
Protection = Annotated[int, Between(0, 200)]
Points = Annotated[int, Between(-20, 20)]
#: `["danger sense", "acute senses 2"]`, or `{ danger_sense = true, acute_senses = 2 }`.
TraitList = tuple[str, ...] | dict[str, bool | Points]
OFF_THE_MAP = {"map": False}
ABILITY = "From 1 to 5; 2 is average."
DICE = 'Dice such as "+1k0".'


@frozen(kw_only=True)
class WeaponKeys:
    skill: Annotated[tuple[str, ...], Between(1, 5)] = key(
        REQUIRED, "Its skill; of a list, the best."
    )
    damage: Roll = key(REQUIRED, 'Dice such as "3k2". In melee, Strength adds rolled dice.')
    includes_strength: bool = key(
        False,
        "Its damage is copied from a sheet, with Strength added.",
        needs="rules.strength_damage",
    )
    ability: Ability = key(Ability.AGILITY, "What it is aimed with.")
    range: Metres | Literal["melee"] = key(0, "The listed range in metres; 0 is melee.")
    shots: Shots = key(0, "In one load; 0 if it uses none.", also=("ammo", "magazine", "clip"))
    reloads: Shots | None = key(None, "Spare loads; by default, as many as are needed.")
    hands: Annotated[int, Between(0, 2)] = key(1, "0 for claws or a mounted gun, always ready.")
    requires: str | None = key(None, "A specialization without which it is used at -2 ranks.")
    on_hit: tuple[OnHitKeys, ...] = key((), "Conditions that a hit brings.")

    @property
    def metres(self) -> int:
        return 0 if self.range == "melee" else self.range


@frozen(kw_only=True)
class ArmorKeys:
    protection: Protection = key(REQUIRED, "Taken off each hit.", also=("armor", "rating"))
    battlesuit: bool = key(False, "Whether Battlesuit Operation caps its wearer's combat ranks.")


@frozen(kw_only=True)
class TraitKeys:
    points: Annotated[tuple[Points, ...], Between(1, 2)] = key(
        REQUIRED, "Its value, or its least and most; below 0 for a disadvantage.", also=("cost",)
    )


@frozen(kw_only=True)
class ModifierKeys:
    all: Shift = key(Shift(), "For every test, but not for damage.")
    attack: Shift = key(Shift(), DICE)
    damage: Shift = key(Shift(), DICE)
    initiative: Shift = key(Shift(), DICE)
    stealth: Shift = key(Shift(), DICE)
    awareness: Shift = key(Shift(), DICE)
    fast_draw: Shift = key(Shift(), DICE)
    speed_load: Shift = key(Shift(), DICE)
    first_aid: Shift = key(Shift(), DICE)
    grapple: Shift = key(Shift(), DICE, also=("wrestling",))
    throw: Shift = key(Shift(), DICE)
    toughness: Shift = key(Shift(), DICE, also=("endurance",))
    willpower: Shift = key(Shift(), DICE)
    balance: Shift = key(Shift(), DICE, also=("acrobatics",))


@frozen(kw_only=True)
class FighterKeys(AfflictableCombatant, Talented):
    strength: Score = key(2, ABILITY, also=("str",))
    agility: Score = key(2, ABILITY, also=("agi",))
    endurance: Score = key(2, ABILITY, also=("end",))
    intelligence: Score = key(2, ABILITY, also=("int",))
    willpower: Score = key(2, ABILITY, also=("will", "wil"))
    perception: Score = key(2, ABILITY, also=("per",))
    skills: Annotated[dict[str, Rank], Between(0, 100)] = key({}, "Ranks from 0 to 5, by skill.")
    specializations: dict[str, Annotated[tuple[str, ...], Between(0, 10)]] = key(
        {},
        "By skill: weapons, subfields or circumstances.",
        also=("specialisations", "specialization", "specialisation"),
    )
    advantages: TraitList = key(
        (), 'Such as ["danger sense", "acute senses 2"].', also=("advantage",)
    )
    disadvantages: TraitList = key((), 'Such as ["one eye", "enemies 2"].', also=("disadvantage",))
    fears: tuple[str, ...] = key(
        (),
        "A Phobia's triggers: combatants, sides or circumstances.",
        needs="rules.advantage_effects",
    )
    monster: bool = key(False, "Not priced, with scores up to 10; it never surrenders.")
    ruthless: bool = key(False, "Whether it will attack enemies who are already down.")

    weapons: Annotated[tuple[str, ...], Between(0, MOST_WEAPONS)] = key(
        (), "The first is in hand.", also=("weapon",)
    )
    off_hand: str | None = key(None, "One of its weapons, ready in the other hand.")
    drawn: bool = key(True, "False to start with nothing in the main hand.")
    ammo: dict[str, Shots] = key({}, "Shots loaded, by weapon.", also=("shots", "ammunition"))
    reloads: dict[str, Shots] = key({}, "Spare loads, by weapon.")
    armor: Protection | str = key(0, "The name of its armor, or a number.", also=("armour",))
    modifiers: ModifierKeys = key(ModifierKeys(), "Standing modifiers, by test.")
    speed: Annotated[int, Between(0, 1000)] | None = key(None, "Metres in a move.", also=("move",))

    wounds: Annotated[int, Between(0, 10_000)] = key(0, "Those that it starts with.")
    fatigue: Annotated[int, Between(0, 20)] = key(0, "The levels that it starts with.")
    tires_every: Round | None = key(None, "It gains a level of fatigue every so many rounds.")
    position: Annotated[tuple[Coordinate, ...], Between(1, 2)] | None = key(
        None, "In metres, as x or [x, y]; by default, with its side.", also=("at",)
    )
    cover: Cover = key(Cover.NONE, "What it stands behind, until it moves.", needs=OFF_THE_MAP)


@frozen(kw_only=True)
class SceneKeys(HazardScene, TalentScene):
    distance: Metres | None = key(
        None, "Metres between the sides at the start; by default, 10.", needs=OFF_THE_MAP
    )
    size: Size = key(None, "Metres: the ground runs from [0, 0] to this corner.", needs=OFF_THE_MAP)
    light: Literal["good", "low", "dark"] = key("good", "Poor light raises every threshold to hit.")
    circumstances: tuple[str, ...] = key((), "What specializations, phobias and talents can name.")
    ambush: str | None = key(None, "The side that tries to surprise the others.")
    escape_distance: Annotated[int, Between(1, 100_000)] = key(
        60, "Metres to run to get away.", needs=OFF_THE_MAP
    )


@frozen(kw_only=True)
class ChallengeKeys(TaskKeys):
    ability: Ability | None = key(None, "What goes with the skill; for most, Intelligence.")
    threshold: Annotated[int, Between(0, 200)] = key(
        15, "What a try must meet.", also=("difficulty", "target")
    )
    raises: Annotated[int, Between(0, 100)] = key(100, "The most that count in one try.")
    trained: bool = key(False, "Whether only those with a rank may try.")
    requires: str | None = key(None, "A specialization without which it is tried at -2 ranks.")
    social: bool = key(False, "Whether Charisma helps.")
