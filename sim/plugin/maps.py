"""For a system that fights on a battle map. Lengths are in centimetres."""

from events.core.maps import Diagonals, Footing, MapCover, Motive
from sim.space.maps.blasts import blast_reaches, scatter_stops
from sim.space.maps.fire import shot_between, shot_on_the_way
from sim.space.maps.locks import is_at_a_lock
from sim.space.maps.offers import offer_approach, offer_flight, offer_moves
from sim.space.maps.overwatch import end_overwatch, offer_overwatch
from sim.space.maps.places import gets_there, may_travel, metres_to_place, steps_in
from sim.space.maps.prospects import (
    Spot,
    end_of_walk,
    is_locked_out,
    line_of_fire,
    nearest_foe,
    overlooks_a_lock,
)
from sim.space.maps.routes import walk_between
from sim.space.maps.sight import cover_against, is_within, sees
from sim.space.maps.squares import centimetres_apart, count_attack, has_map, square_of
from sim.space.maps.walking import bring_along, is_map_move, is_walk, make_room, perform
from sim.space.maps.words import square_name
from sim.worth.maps import held_fire, map_worth

__all__ = [
    "Diagonals",
    "Footing",
    "MapCover",
    "Motive",
    "Spot",
    "blast_reaches",
    "bring_along",
    "centimetres_apart",
    "count_attack",
    "cover_against",
    "end_of_walk",
    "end_overwatch",
    "gets_there",
    "has_map",
    "held_fire",
    "is_at_a_lock",
    "is_locked_out",
    "is_map_move",
    "is_walk",
    "is_within",
    "line_of_fire",
    "make_room",
    "map_worth",
    "may_travel",
    "metres_to_place",
    "nearest_foe",
    "offer_approach",
    "offer_flight",
    "offer_moves",
    "offer_overwatch",
    "overlooks_a_lock",
    "perform",
    "scatter_stops",
    "sees",
    "shot_between",
    "shot_on_the_way",
    "square_name",
    "square_of",
    "steps_in",
    "walk_between",
]
