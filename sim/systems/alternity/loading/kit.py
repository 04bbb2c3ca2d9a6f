"""What one combatant carries: which weapons, in which hands, with how much to fire."""

from typing import Any

from attrs import frozen

from events.alternity.attacks import Magazine
from events.alternity.sheets import NO_WEAPON, Weapon
from events.alternity.terms import Skill
from sim.plugin import Setup
from sim.plugin.keys import Place, match, plain
from sim.systems.alternity.loading import benefits
from sim.systems.alternity.loading.armor import Outfit
from sim.systems.alternity.loading.keys import MOST_WEAPONS, WeaponKeys
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.loading.skills import Training
from sim.systems.alternity.loading.weapons import Item, weapon_of

SPARE_CLIPS, SPARE_ARROWS = 2, 19
BARE_HANDS = ("unarmed", "fist", "bare_hands", "none")
Armory = dict[str, Item | None]


@frozen
class Kit:
    """Its numbers count from the owner's first `Weapon` row."""

    weapons: list[Weapon]
    magazines: list[Magazine]
    usable: list[int]
    held: int
    bare_hands: int
    off_hand: int
    shield: int
    blocks_with: int


def item_named(armory: Armory, name: str, place: Place) -> Item | None:
    if plain(name) in BARE_HANDS and match(name, armory) is None:
        return armory["fists"]
    found = place.find(name, armory, "[weapons] entry")
    return None if found is None else armory[found]


def with_bare_hands(items: list[Item], armory: Armory, training: Training) -> list[Item]:
    """Each martial art that it has ranks in, or failing all else, its fists."""
    power = training.rank(Skill.POWER_MARTIAL_ARTS)
    expert = training.benefit_rank(Skill.POWER_MARTIAL_ARTS) >= benefits.HEAVY_BLOWS
    names = ["expert power martial arts" if expert else "power martial arts"] * bool(power)
    names += ["defensive martial arts"] * bool(training.rank(Skill.DEFENSIVE_MARTIAL_ARTS))
    skills = {item.skill for item in items}
    if not names and not skills & set(benefits.UNARMED):
        names = ["fists"]
    innate = [armory[name] for name in names]
    return items + [item for item in innate if item and item.skill not in skills]


def read_items(armory: Armory, training: Training, place: Place) -> list[Item]:
    items: list[Item] = []
    for name in training.keys.weapons:
        item = item_named(armory, name, place)
        martial = item and item.skill in (Skill.POWER_MARTIAL_ARTS, Skill.DEFENSIVE_MARTIAL_ARTS)
        if item in items:
            place.complain(f'"{name}" is listed twice; use off_hand for a pair, or ammo for more')
        elif item and martial and not training.rank(item.skill):
            place.complain(f'"{name}" cannot be used untrained; give it a rank under skills')
        elif item:
            items.append(item)
    items = with_bare_hands(items, armory, training)
    if len(items) > MOST_WEAPONS:
        place.complain(f"with bare hands there are {len(items)}; the limit is {MOST_WEAPONS}")
    return items


def read_partner(
    armory: Armory, training: Training, outfit: Outfit, items: list[Item], place: Place
) -> Item | None:
    """What the other hand holds."""
    name = None if plain(training.keys.off_hand or "") == "none" else training.keys.off_hand
    if outfit.shield:
        if name is not None:
            place.at("off_hand").complain("the shield takes that hand; remove one of them")
        for each in (each for each in items if each.two_handed):
            place.at("weapons").complain(f'"{each.name}" takes two hands, and the shield takes one')
        return Item(outfit.shield_name, Skill.SHIELD, WeaponKeys(skill="shield"))
    item = None if name is None else item_named(armory, name, place.at("off_hand"))
    if item is None:
        return None
    simple = item.skill != Skill.THROW and not item.keys.blast
    if item.two_handed or not simple or "fire" not in (item.keys.modes or ["fire"]):
        place.at("off_hand").complain("name a one-handed weapon that strikes or fires single shots")
        return None
    if items[0].two_handed:
        place.at("off_hand").complain(f'"{items[0].name}" takes both hands; remove one of them')
    return item


def amounts(
    written: dict[str, int] | int | None, items: list[Item], place: Place
) -> dict[str, int]:
    """By weapon. A plain number is for the first weapon that shoots or is thrown."""
    names = [item.name for item in items if item.skill in benefits.RANGE_STEPS]
    if isinstance(written, int):
        if not names:
            place.complain("none of its weapons uses ammunition; remove this")
        return dict.fromkeys(names[:1], written)
    found = {
        place.at(name).find(name, names, "ranged weapon of its own called"): amount
        for name, amount in (written or {}).items()
    }
    return {name: amount for name, amount in found.items() if name}


def magazine_of(
    item: Item, weapon: Weapon, ammo: dict[str, int], clips: dict[str, int], place: Place
) -> Magazine:
    """What needs no action to load is one pile."""
    if weapon.close:
        return Magazine()
    shots = ammo.get(item.name, weapon.capacity)
    if weapon.thrown:
        if item.name in clips:
            place.at("clips").complain(f'"{item.name}" has no clips; give its number under ammo')
        return Magazine(shots)
    if shots > weapon.capacity:
        place.at("ammo").complain(f'"{item.name}" holds {weapon.capacity}; give the rest as clips')
    usual = SPARE_ARROWS if item.skill in benefits.PRIMITIVE else SPARE_CLIPS
    spare = clips.get(item.name, usual if item.keys.clips is None else item.keys.clips)
    return (
        Magazine(shots, spare) if weapon.load_actions else Magazine(shots + spare * weapon.capacity)
    )


def kit_of(
    setup: Setup[Any, Options], armory: Armory, training: Training, outfit: Outfit, place: Place
) -> Kit | None:
    keys, items = training.keys, read_items(armory, training, place.at("weapons"))
    unarmed = [row for row, item in enumerate(items) if item.skill in benefits.UNARMED]
    if not unarmed:
        setup.place.at("weapons", "fists").complain(
            "these need an unarmed skill; leave it as it is"
        )
        return None
    partner = read_partner(armory, training, outfit, items, place)
    if keys.hands_bound and (len(unarmed) < len(items) or partner):
        place.at("hands_bound").complain("bound hands hold nothing; remove its weapons and shield")
    carried = [*items, partner] if partner else items
    weapons = [weapon_of(setup, item, training, outfit, partner) for item in carried]
    ammo = amounts(keys.ammo, carried, place.at("ammo"))
    clips = amounts(keys.clips, carried, place.at("clips"))
    in_hand = [row for row, item in enumerate(items) if item.skill != Skill.THROW]
    usable = list(range(len(items)))
    if keys.hands_bound:
        kicks = training.benefit_rank(Skill.POWER_MARTIAL_ARTS) >= benefits.BOUND_HANDS
        usable = [row for row in usable if kicks and items[row].skill == Skill.POWER_MARTIAL_ARTS]
    blocks = training.benefit_rank(Skill.DEFENSIVE_MARTIAL_ARTS) >= benefits.BLOCK
    blockers = [row for row in unarmed if weapons[row].knocks_down and blocks]
    return Kit(
        weapons=weapons,
        magazines=[
            magazine_of(item, weapon, ammo, clips, place)
            for item, weapon in zip(carried, weapons, strict=True)
        ],
        usable=usable,
        held=unarmed[0] if keys.holstered else in_hand[0],
        bare_hands=unarmed[0],
        off_hand=len(items) if partner and not outfit.shield else NO_WEAPON,
        shield=len(items) if outfit.shield else NO_WEAPON,
        blocks_with=blockers[0] if blockers and not keys.hands_bound else NO_WEAPON,
    )
