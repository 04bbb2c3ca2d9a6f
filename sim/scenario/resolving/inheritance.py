"""`like = "NAME"`: build one entry on another."""

from typing import Any

from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.spelling import plain, quote
from sim.limits import DEEPEST_NESTING
from sim.scenario.files.documents import Document
from sim.scenario.gear import bundled_gear
from sim.scenario.resolving.merging import overlay, pop_key

#: Combatants that fight only when something is `like` them.
TEMPLATES = "templates"


def with_inheritance(document: Document, system: System, place: Place) -> Document:
    """The document with every `like` written out, and without its templates."""
    resolved = dict(document)
    templates = pop_key(resolved, TEMPLATES) or {}
    if not isinstance(templates, dict):
        place.at(TEMPLATES).complain(f"write a table of keys here, not {quote(templates)}")
        templates = {}
    classes = {"combatants": system.combatant, **system.gear}
    for written, entries in resolved.items():
        section = plain(str(written))
        if section in classes and isinstance(entries, dict):
            gear = bundled_gear(system.gear_file).get(section, {})
            others = templates if section == "combatants" else gear
            family = Family(
                entries, others, classes[section], changes_others=section != "combatants"
            )
            resolved[written] = {
                name: family.resolve(entry, place.at(section, str(name)), (plain(str(name)),))
                for name, entry in entries.items()
            }
    return resolved


class Family:
    def __init__(
        self, own: dict[Any, Any], others: dict[Any, Any], cls: type, changes_others: bool
    ) -> None:
        self.cls = cls
        self.spellings = [str(name) for name in (*own, *others)]
        self.others = {plain(str(name)): entry for name, entry in others.items()}
        self.entries = dict(self.others)
        for name, entry in own.items():
            base = self.others.get(plain(str(name))) if changes_others else None
            self.entries[plain(str(name))] = overlay(base, entry, cls)

    def resolve(self, entry: Any, place: Place, chain: tuple[str, ...]) -> Any:
        own = dict(entry) if isinstance(entry, dict) else {}
        model = pop_key(own, "like")
        if model is None:
            return entry
        name = plain(str(model))
        if name == chain[-1] and name in self.others and chain.count(name) == 1:
            base = self.others[name]  # a combatant may have its template's name
        elif name in chain or len(chain) > DEEPEST_NESTING:
            circle = " -> ".join((*chain, name))
            place.at("like").complain(f"{circle} never ends; base one of them on something else")
            return own
        elif name in self.entries:
            base = self.entries[name]
        else:
            place.at("like").find(str(model), self.spellings, "entry called")
            return own
        base = self.resolve(base, place, (*chain, name))
        inherited = dict(base) if isinstance(base, dict) else {}
        pop_key(inherited, "count")
        return overlay(inherited, own, self.cls)
