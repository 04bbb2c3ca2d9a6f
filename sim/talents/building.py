"""From the talents on the sheets to their rows of the start state."""

from collections.abc import Callable, Iterable
from typing import Any

from events import State
from events.core.talents import UNLIMITED, Talent, Talents, TalentUses
from sim.keys.problems import Place
from sim.keys.reading import INVALID
from sim.keys.setup import Entrant, Setup
from sim.keys.spelling import plain, typo_of
from sim.talents.holding import Held, talents_of
from sim.talents.keys import TalentKeys
from sim.talents.requirements import read_requirement

#: Each combatant has so many rows of TalentUses, so that a newcomer moves nobody else's.
MOST_LIMITED = 8
#: Whether each word means close attacks, and ranged ones.
ATTACKS = {"attack": (True, True), "melee_attack": (True, False), "ranged_attack": (False, True)}
#: The system's numbers for the skills that a name means; none, with a complaint, for a wrong one.
SkillsNamed = Callable[[str, Place], Iterable[int]]


def talent_rows(setup: Setup[Any, Any], bonus: int, skills_named: SkillsNamed) -> State:
    """Call this once all crew are aboard. `bonus` is what one bonus adds to a roll's modifiers."""
    for name, keys in setup.catalogs["talents"].items():
        if keys is not INVALID:
            check_entry(keys, setup.place.at("talents", name), skills_named)
    everyone = tuple(Talents(held_by(setup, each, bonus, skills_named)) for each in setup.everyone)
    held = [talent for each in everyone for talent in each.held]
    rows: dict[type, tuple[Any, ...]] = {Talents: everyone} if held else {}
    if any(talent.uses for talent in held):
        rows[TalentUses] = (TalentUses(),) * MOST_LIMITED * len(everyone)
    return rows


def check_entry(keys: TalentKeys, place: Place, skills_named: SkillsNamed) -> None:
    if keys.uses and sum(map(bool, (keys.bonus, keys.reroll, keys.against, keys.soak))) > 1:
        place.at("uses").complain("these count one effect; make a talent of each")
    for name in () if keys.acts_on_rolls else ("checks", "when", "uses"):
        if getattr(keys, name):
            place.at(name).complain("add a bonus, reroll, against or soak for it to limit")
    skills_of(keys, place.at("checks"), skills_named)


def skills_of(keys: TalentKeys, place: Place, skills_named: SkillsNamed) -> tuple[int, ...]:
    skills: list[int] = []
    for name in keys.checks:
        if plain(name).removesuffix("s") in ATTACKS:
            continue
        if meant := typo_of(name, ATTACKS):
            place.find(name, [meant], "check")
        else:
            skills += skills_named(name, place)
    return tuple(map(int, skills))


def held_by(
    setup: Setup[Any, Any], each: Entrant[Any], bonus: int, skills_named: SkillsNamed
) -> tuple[Talent, ...]:
    held = [one for one in talents_of(setup, each) if one.keys and one.keys.acts_on_rolls]
    limited = [one for one in held if one.keys.uses]
    if len(limited) > MOST_LIMITED:
        limited[-1].place.complain(f"the limit is {MOST_LIMITED} talents that have `uses`")
    tallies = {one.name: each.who * MOST_LIMITED + slot for slot, one in enumerate(limited)}
    return tuple(
        talent_of(setup, one, bonus, skills_named, tallies.get(one.name, UNLIMITED)) for one in held
    )


def talent_of(
    setup: Setup[Any, Any], held: Held, bonus: int, skills_named: SkillsNamed, tally: int
) -> Talent:
    keys, place = held.keys, setup.place.at("talents", held.name)
    attacks = [ATTACKS.get(plain(each).removesuffix("s"), (False, False)) for each in keys.checks]
    name = setup.word("talents", held.name)
    setup.word("talents", f"target's {held.name}")
    return Talent(
        name=name,
        every_check=not keys.checks,
        skills=skills_of(keys, Place(), skills_named),
        melee=any(melee for melee, _ in attacks),
        ranged=any(ranged for _, ranged in attacks),
        when=tuple(read_requirement(setup, phrase, place.at("when")) for phrase in keys.when),
        modifier=bonus * keys.bonus * held.rank,
        rerolls=keys.reroll,
        hindrance=-bonus * keys.against * held.rank,
        soak=keys.soak * held.rank,
        uses=keys.uses_at(held.rank),
        tally=tally,
    )
