"""Characters from stat blocks pasted as text."""

from sim.plugin import lazily
from sim.plugin.importing import Importer, has_labels

STAT_BLOCKS = Importer(
    noun="stat block",
    takes=lambda path: has_labels(path, r"\bstr(?:ength)?\b", r"\bdex(?:terity)?\b", r"\bcon"),
    read=lazily("sim.systems.alternity.importers.characters", "import_characters"),
)
