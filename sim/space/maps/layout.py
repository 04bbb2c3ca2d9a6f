"""How the lookup tables are packed into 64-bit words."""

# `sight`: four bits for each pair of squares, by the viewer's square and then the other.
CLEAR = 1  # no wall touches the line
BY_DOOR = 2  # some door does
COVER_SHIFT = 2  # the other square's MapCover

# `routes`: sixteen bits for each pair, by the goal and then the start. `square_cost` is the unit.
NO_WAY = 0xFFFF
#: In squares. A route goes round a locked door unless that is so much farther.
LOCK_DETOUR = 100

# `neighbours`: NEIGHBOURS words for each square. `shelters`: NEAREST_SHELTERS words, nearest first.
# A word is a square and the cost of getting there. A short list is filled with END.
# `shortcuts`: three words for each step through a locked door: the door, the start and the step.
NEIGHBOURS, NEAREST_SHELTERS = 8, 24
END = -1
FIELD, COST_SHIFT = 0xFFFF, 16
THROUGH_DOOR = 1 << 32
