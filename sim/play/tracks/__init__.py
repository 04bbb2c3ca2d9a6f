"""What a `set` ruling may set in each system, and what follows from it. No die is rolled.

Imports the systems, and what they may.
"""

from sim.play.tracks.plain import Tracks
from sim.store.log import Log


def tracks_of(log: Log) -> Tracks:
    """Only the system in play is imported."""
    match log.system.name:
        case "alternity":
            from sim.play.tracks.alternity import AlternityTracks

            return AlternityTracks(log)
        case "fate":
            from sim.play.tracks.fate import FateTracks

            return FateTracks(log)
        case "rollkeep":
            from sim.play.tracks.rollkeep import RollkeepTracks

            return RollkeepTracks(log)
        case "vehicles":
            from sim.play.tracks.vehicles import VehicleTracks

            return VehicleTracks(log)
    return Tracks(log)
