"""The places for aspects: each combatant's, then the scene's."""

from collections.abc import Iterator, Mapping
from typing import Any

from events.fate.aspects import Aspects, FreeTag
from events.fate.sheets import NOTHING, SKILLS_IN_A_WORD, Aspect, AspectHolder, Compel, Mark
from sim.plugin import State, evolve
from sim.plugin.keys import Place, plain
from sim.systems.fate.loading.gear import FateEntrant, FateSetup, check_round
from sim.systems.fate.loading.keys import AspectKeys
from sim.systems.fate.loading.skill_list import TableSkills, table_skills
from sim.systems.fate.loading.zones import zones_in
from sim.systems.fate.rules.skills import EVERY_SKILL, PHYSICAL, SOCIAL

MOST_ON_THE_SCENE = 40
BARE_PHRASE = AspectKeys(helps=("every skill",))
#: The opponents' skills that can tag each of the aspects that a fight brings.
EXPOSED = {
    **dict.fromkeys(Mark, PHYSICAL),
    **dict.fromkeys((Mark.MILD_SHOCK, Mark.MODERATE_SHOCK, Mark.SEVERE_SHOCK), SOCIAL),
    Mark.RATTLED: EVERY_SKILL,
}


def aspect_rows(setup: FateSetup) -> State:
    aspects: list[Aspect] = []
    compels: list[Compel] = []
    holders, held, skills = [], [], table_skills(setup)
    marks = [setup.word("aspects", mark.name.lower().replace("_", " ")) for mark in Mark]
    for each in setup.entrants:
        holders.append(AspectHolder(len(aspects)))
        aspects += [Aspect(each.who, int(mark), marks[mark], 0, EXPOSED[mark]) for mark in Mark]
        own, hidden = 0, 0
        written = spelled_out(each.keys.aspects, each.place.at("aspects"))
        for slot, (phrase, keys) in enumerate(written.items(), len(Mark)):
            compels += compels_of(setup, each, phrase, keys, len(aspects))
            name = setup.word("aspects", phrase)
            aspects.append(
                Aspect(
                    each.who, slot, name, *sets_of(skills, keys, each.place.at("aspects", phrase))
                )
            )
            own, hidden = own | 1 << slot, hidden | keys.hidden << slot
        held.append(Aspects(own, hidden))
    holders.append(AspectHolder(len(aspects)))
    around = list(scene_aspects(setup, skills))
    held.append(Aspects(sum(1 << aspect.slot for aspect in around[len(setup.sides) :])))
    return {
        Aspect: tuple(map(in_two_words, (*aspects, *around))),
        AspectHolder: tuple(holders),
        Aspects: tuple(held),
        FreeTag: (FreeTag(),) * (len(aspects) + len(around)),
        Compel: tuple(compels),
    }


def in_two_words(aspect: Aspect) -> Aspect:
    also_helps, helps = divmod(aspect.helps, 1 << SKILLS_IN_A_WORD)
    also_exposes, exposes = divmod(aspect.exposes, 1 << SKILLS_IN_A_WORD)
    return evolve(
        aspect, helps=helps, exposes=exposes, also_helps=also_helps, also_exposes=also_exposes
    )


def sets_of(skills: TableSkills, keys: AspectKeys, place: Place) -> tuple[int, int]:
    """The skills that it helps, and those that it exposes its holder to."""

    def bits(names: tuple[str, ...]) -> int:
        return sum(1 << each for each in {n for name in names for n in skills.under(name, place)})

    return EVERY_SKILL if keys is BARE_PHRASE else bits(keys.helps), bits(keys.exposes)


def spelled_out(
    written: Mapping[str, Any] | tuple[str, ...], place: Place
) -> dict[str, AspectKeys]:
    """A bare phrase helps every skill; a list after it names those that it helps."""
    if not isinstance(written, tuple):
        return {
            phrase: keys if isinstance(keys, AspectKeys) else AspectKeys(helps=keys)
            for phrase, keys in written.items()
        }
    if len(set(map(plain, written))) < len(written):
        place.complain("an aspect is listed twice; remove one of them")
    return dict.fromkeys(written, BARE_PHRASE)


def compels_of(
    setup: FateSetup, each: FateEntrant, phrase: str, keys: AspectKeys, row: int
) -> Iterator[Compel]:
    place = each.place.at("aspects", phrase)
    if keys.hidden and not keys.exposes:
        place.at("hidden").complain("uncovering it would gain nothing; say what it `exposes`")
    elif not (keys.helps or keys.exposes or keys.compels):
        place.complain("say what it `helps` or `exposes`, or give it `compels`")
    for compel in keys.compels:
        check_round(setup, each, compel.round, place.at("compels"))
        yield Compel(each.who, compel.round, row, compel.forbids)


def scene_aspects(setup: FateSetup, skills: TableSkills) -> Iterator[Aspect]:
    """First the opening that each side can make by a maneuver, then those that are written."""
    scene, opening = len(setup.entrants), setup.word("aspects", "an opening")
    for side in range(len(setup.sides)):
        yield Aspect(scene, side, opening, EVERY_SKILL, 0, side=side)
    places = [(NOTHING, setup.scene.aspects, setup.place.at("aspects"))] + [
        (zone, keys.aspects, setup.place.at("zones", name, "aspects"))
        for zone, (name, keys) in enumerate(zones_in(setup).items())
    ]
    written = [
        (zone, phrase, sets_of(skills, keys, place.at(phrase))[0])
        for zone, aspects, place in places
        for phrase, keys in spelled_out(aspects, place).items()
    ]
    if len(written) > MOST_ON_THE_SCENE:
        problem = f"the scene and its zones have {len(written)}; the limit is {MOST_ON_THE_SCENE}"
        setup.place.at("aspects").complain(problem)
    for slot, (zone, phrase, helps) in enumerate(written, len(setup.sides)):
        yield Aspect(scene, slot, setup.word("aspects", phrase), helps, 0, zone)
