"""Which rule system a document names."""

from sim.errors import BadInputError
from sim.interface.system import System
from sim.keys.problems import Place
from sim.keys.spelling import match, plain
from sim.scenario.files.documents import Document
from sim.scenario.settings import Settings
from sim.systems.registry import BUNDLED, OTHER_NAMES, system_named, system_names


def find_system(document: Document, source: str, settings: Settings | None = None) -> System:
    """A setting of `system` wins over the file's key."""
    entries = [*(settings or {}).items(), *document.items()]
    named = [value for name, value in entries if plain(str(name)) == "system"]
    if not named:
        fix = f"add this key, with one of: {', '.join(system_names())}"
        raise BadInputError(source, f"system: {fix}")
    written = OTHER_NAMES.get(plain(str(named[0])), str(named[0]))
    name = match(written, BUNDLED)
    return system_named(name or Place("system").require(written, system_names(), "system", source))
