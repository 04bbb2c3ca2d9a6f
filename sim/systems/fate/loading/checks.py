"""Keys that would have no effect where they stand."""

from events.fate.sheets import Conflict, Track
from sim.plugin import spoken
from sim.systems.fate.loading.gear import FateEntrant, FateSetup, stunts_adding_to
from sim.systems.fate.loading.keys import AspectKeys, CharacterKeys
from sim.systems.fate.loading.options import Options
from sim.systems.fate.loading.zones import zones_in

ONLY_FOR_MINIONS = ("quality", "attached_to")
NOT_FOR_MINIONS = (
    *("skills", "concedes"),
    *("health_track", "social_track", "health_marked", "social_marked"),
)
KEYS_FOR_BLOWS = ("weapons", "drawn", "shots", "armor", "hears_shots")
RULES_FOR_BLOWS = (
    *("range_penalty", "assailant_penalty", "declarations_bind"),
    *("ignored_defense", "minions_roll_defense"),
)
NO_BLOWS = 'nobody strikes a blow in a social conflict; remove it, or write conflict = "mixed"'
NO_WORDS = 'nobody uses words in a physical conflict; remove it, or write conflict = "mixed"'
NOT_MINOR = (
    "this is for a minion group or a minor character; add `minions`, "
    "or write social_track = 1 and leave `intimidation_spreads` on"
)
BLANK_SHEET, USUAL_RULES = CharacterKeys(side=""), Options()


def check_keys(setup: FateSetup) -> None:
    """A sheet goes from scene to scene, so only `check` objects to what one scene leaves idle."""
    for each in setup.entrants:
        check_sheet(setup, each)
        why = NO_BLOWS if setup.scene.conflict == Conflict.SOCIAL else NO_WORDS
        for path in idle_keys(setup, each):
            setup.objections.append(f"{each.place.at(*path).path}: {why}")
    if setup.scene.conflict != Conflict.SOCIAL:
        return
    for name in RULES_FOR_BLOWS:
        if getattr(setup.options, name) != getattr(USUAL_RULES, name):
            setup.place.at("rules", name).complain(NO_BLOWS)
    for name, zone in zones_in(setup).items():
        if zone.edge:
            setup.place.at("zones", name, "edge").complain(NO_BLOWS)


def is_given(keys: CharacterKeys, name: str) -> bool:
    return bool(getattr(keys, name) != getattr(BLANK_SHEET, name))


def idle_keys(setup: FateSetup, each: FateEntrant) -> list[tuple[str, ...]]:
    """Poison and hazards reach Health in any conflict, and Social marks bear on conditions."""
    conflict, keys = setup.scene.conflict, each.keys
    if conflict == Conflict.MIXED:
        return []
    if conflict == Conflict.SOCIAL:
        return [(name,) for name in KEYS_FOR_BLOWS if is_given(keys, name)]
    aspects = keys.aspects.items() if isinstance(keys.aspects, dict) else ()
    unmarked = not keys.social_marked
    return [
        *[("resistance",)] * is_given(keys, "resistance"),
        *[("social_track",)] * (unmarked and is_given(keys, "social_track")),
        *(("stunts", name) for name in stunts_adding_to(setup, each, Track.SOCIAL) if unmarked),
        *(
            ("aspects", phrase, "hidden")
            for phrase, aspect in aspects
            if isinstance(aspect, AspectKeys) and aspect.hidden
        ),
    ]


def check_sheet(setup: FateSetup, each: FateEntrant) -> None:
    keys = each.keys

    def refuse(name: str, why: str) -> None:
        if is_given(keys, name):
            each.place.at(name).complain(why)

    for name in NOT_FOR_MINIONS if keys.minions else ():
        refuse(name, "minions have only their `quality`; remove this key")
    for name in () if keys.minions else ONLY_FOR_MINIONS:
        refuse(name, "this is for a minion group; add `minions`, the number of its members")
    if not keys.minions and (keys.social_track != 1 or not setup.options.intimidation_spreads):
        refuse("resistance", NOT_MINOR)
    if each.arrives == 1:
        refuse("hears_shots", "it is there from the start; give it a later `arrives`")
    if not setup.options.concession:
        refuse("concedes", "[rules] has concession = false; remove one of them")
    for track in Track:
        whole = f"{spoken(track)}_track"
        for stunt in stunts_adding_to(setup, each, track):
            if keys.minions or getattr(keys, whole):
                why = "minions have no tracks" if keys.minions else f"`{whole}` is the whole track"
                each.place.at("stunts").complain(f'{why}; remove "{stunt}"')
