"""What a package needs to add a rule system. These names are kept from release to release."""

from events import State
from events.core.notes import Choice
from events.core.roster import NOBODY, Combatant, Status
from events.core.turns import turn_rows
from events.folding import reducer
from events.records import event, evolve, harm, note, record, sheet, verdict
from sim.engine.combatants import is_foe, is_standing, set_status
from sim.engine.phases import NO_ACTION, step_by_phases
from sim.engine.table import Table
from sim.engine.turns import step_by_initiative, step_by_side_slots
from sim.interface.scene import Figure, Narrator, Scene, Track, Vocabulary
from sim.interface.system import HouseRule, System
from sim.interface.tracks import Cell
from sim.keys.common import CombatantKeys
from sim.keys.declaring import Between, key
from sim.keys.setup import Setup
from sim.worth.appeal import appeal

__all__ = [
    "NOBODY",
    "NO_ACTION",
    "Between",
    "Cell",
    "Choice",
    "Combatant",
    "CombatantKeys",
    "Figure",
    "HouseRule",
    "Narrator",
    "Scene",
    "Setup",
    "State",
    "Status",
    "System",
    "Table",
    "Track",
    "Vocabulary",
    "appeal",
    "event",
    "evolve",
    "harm",
    "is_foe",
    "is_standing",
    "key",
    "note",
    "record",
    "reducer",
    "set_status",
    "sheet",
    "step_by_initiative",
    "step_by_phases",
    "step_by_side_slots",
    "turn_rows",
    "verdict",
]
