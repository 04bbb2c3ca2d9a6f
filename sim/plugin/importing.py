"""For importing other programs' files, and stat blocks pasted as text."""

from sim.files.json_parser import read_json
from sim.files.reading import blamed_on, decode, read_bytes
from sim.interface.drafts import Draft, Remarks
from sim.interface.importing import Imported, Importer
from sim.interface.stat_blocks import Block, blocks_in, has_labels, opening_of
from sim.keys.phrases import items_in
from sim.limits import LARGEST_UNPACKED_FILE

__all__ = [
    "LARGEST_UNPACKED_FILE",
    "Block",
    "Draft",
    "Imported",
    "Importer",
    "Remarks",
    "blamed_on",
    "blocks_in",
    "decode",
    "has_labels",
    "items_in",
    "opening_of",
    "read_bytes",
    "read_json",
]
