"""Warnings about keys that nothing in the fight brings into play."""

from sim.plugin import Setup
from sim.systems.alternity.loading.keys import CharacterKeys, FieldKeys
from sim.systems.alternity.loading.options import Options

HEIGHT_KEYS = ("surface", "holds", "run_up")
NO_HEIGHT = ("every elevation", "0", "give someone an elevation")


def warn_of_idle_keys(setup: Setup[CharacterKeys, Options]) -> None:
    flat = not any(each.keys.elevation for each in setup.entrants)
    for name in HEIGHT_KEYS if flat else ():
        if getattr(setup.scene, name) != getattr(FieldKeys(), name):
            setup.place.at(name).warn_idle(*NO_HEIGHT)
    for each in setup.entrants:
        if each.keys.spacing and each.keys.count == 1:
            each.place.at("spacing").warn_idle("count", "1", "raise count")
        if flat and each.keys.climbing_gear != "none":
            each.place.at("climbing_gear").warn_idle(*NO_HEIGHT)
