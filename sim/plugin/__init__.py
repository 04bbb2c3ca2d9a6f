"""What a package needs to add a rule system. The modules beside this one hold the optional parts.

These names are kept from release to release. The bundled systems use no others.
"""

from events import State
from events.core.clock import Clock
from events.core.notes import Choice, Modified, SharedMove
from events.core.roster import NOBODY, Combatant, Goal, Presence, Side, Status, Targets
from events.core.turns import turn_rows
from events.folding import reducer
from events.records import event, evolve, harm, note, record, sheet, verdict
from sim.engine.combatants import are_enemies, is_foe, is_present, is_standing, set_status, side_of
from sim.engine.dice import mix
from sim.engine.goals.intentions import goal_of
from sim.engine.moves import kind_of, move_kinds
from sim.engine.phases import NO_ACTION, step_by_phases
from sim.engine.table import Table
from sim.engine.turns import step_by_initiative, step_by_side_slots
from sim.errors import BadInputError
from sim.interface.scene import Figure, Narrator, Odds, Scene, Track, Vocabulary, spoken
from sim.interface.system import HouseRule, OddsRequest, System, lazily
from sim.interface.tracks import Cell
from sim.keys.common import CombatantKeys
from sim.keys.declaring import Between, key
from sim.keys.setup import Names, Setup
from sim.worth.appeal import appeal

__all__ = [
    "NOBODY",
    "NO_ACTION",
    "BadInputError",
    "Between",
    "Cell",
    "Choice",
    "Clock",
    "Combatant",
    "CombatantKeys",
    "Figure",
    "Goal",
    "HouseRule",
    "Modified",
    "Names",
    "Narrator",
    "Odds",
    "OddsRequest",
    "Presence",
    "Scene",
    "Setup",
    "SharedMove",
    "Side",
    "State",
    "Status",
    "System",
    "Table",
    "Targets",
    "Track",
    "Vocabulary",
    "appeal",
    "are_enemies",
    "event",
    "evolve",
    "goal_of",
    "harm",
    "is_foe",
    "is_present",
    "is_standing",
    "key",
    "kind_of",
    "lazily",
    "mix",
    "move_kinds",
    "note",
    "record",
    "reducer",
    "set_status",
    "sheet",
    "side_of",
    "spoken",
    "step_by_initiative",
    "step_by_phases",
    "step_by_side_slots",
    "turn_rows",
    "verdict",
]
