"""For importing other programs' files."""

from sim.files.reading import blamed_on, decode, read_bytes
from sim.interface.importing import Imported, Importer
from sim.limits import LARGEST_UNPACKED_FILE

__all__ = ["LARGEST_UNPACKED_FILE", "Imported", "Importer", "blamed_on", "decode", "read_bytes"]
