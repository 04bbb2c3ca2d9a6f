"""A map's lookup tables, which all tables of one map share, and working space for walks."""

from collections.abc import Callable, Mapping
from typing import Any

from events import State
from events.core.maps import BattleMap
from events.core.roster import Combatant
from sim.engine.table.memory import Words

#: NumPy arrays of 64-bit words, by the name of their buffer. Nothing may write to them.
Lookups = Mapping[str, Any]
#: What works them out, for a sheet. A package above the engine adds its own, as with reducers.
LOOKUP_MAKERS: dict[type, Callable[[Any], Lookups]] = {}
#: The words in each slot.
MEMOS = {"known_doors": 1, "known_steps": 1, "known_shelters": 1, "known_shots": 2}
#: The slots of each. A power of two.
MEMO_SLOTS = 1 << 15


class Maps:
    # Shared. `sim.space.maps.tables` has their layouts.
    column_of: Words
    row_of: Words
    sight: Words
    neighbours: Words
    routes: Words
    shortcuts: Words
    shelters: Words
    by_a_door: Words
    square_cost: Words

    # Memos by pair of squares. They last from battle to battle, so each key holds all that its
    # answer depends on, besides the map.
    known_doors: Words
    known_steps: Words
    known_shelters: Words
    known_shots: Words  # two for each: the second is a hash of all else that it depends on
    ties: int  # how many choices between steps have gone by luck

    stamp: int  # tells this look at the map from earlier ones, so that nothing has to be wiped
    occupants: Words  # by square: the stamp for a friend, and one more for a foe
    marked_for: int  # whose friends and foes those are, counted from 1
    marked_at: int  # after so many events
    path: Words  # the squares of the walk last planned
    flood: int  # a stamp, as above
    flooded: Words  # by square
    spent: Words  # by square
    came_from: Words  # by square
    frontier: Words
    in_frontier: Words  # by square
    watchers: Words

    unlocked: Words  # the places in `shortcuts` of those that are open, kept until the next event
    unlocked_count: int
    unlocked_at: int  # after so many events, counted from 1

    doors: int  # a hash of which are open and which are locked, kept until the next event
    doors_at: int  # after so many events, counted from 1

    viewer: int  # whose `View` is in scratch, counted from 1
    viewed_at: int  # after so many events
    posts: Words  # the squares of its foes


def shared_buffers(state: State) -> Lookups:
    makers = (make(sheet) for cls, make in LOOKUP_MAKERS.items() for sheet in state.get(cls, ()))
    return {name: array for lookups in makers for name, array in lookups.items()}


def count_squares(state: State) -> int:
    return sum(len(ground.terrain) for ground in state.get(BattleMap, ()))


def walking_sizes(state: State) -> dict[str, int]:
    squares = count_squares(state)
    names = ("occupants", "path", "flooded", "spent", "came_from", "frontier", "in_frontier")
    shortcuts = len(shared_buffers(state).get("shortcuts", ()))
    others = dict.fromkeys(("watchers", "posts"), len(state[Combatant])) | {"unlocked": shortcuts}
    memos = {name: words * MEMO_SLOTS if squares else 0 for name, words in MEMOS.items()}
    return dict.fromkeys(names, squares) | memos | others
