"""How much a scenario may ask for. Each is well above what a table brings."""

MOST_COMBATANTS = 1000  # crew included
MOST_SIDES = 16
MOST_ROUNDS = 1000
MOST_DICE = 100  # in one expression or pool
LARGEST_DIE = 1000
LARGEST_FILE = 2_000_000  # bytes
DEEPEST_NESTING = 16
LONGEST_NAME = 100
MOST_BATTLES = 10**12
MOST_JOBS = 256
MOST_VALUES = 200_000  # in a YAML file, once its aliases are written out
MOST_SQUARES = 10_000  # of a map, once it is cropped
MOST_DOORS = 64
MOST_WALLS = 20_000  # segments
LARGEST_MAP_FILE = 200_000_000  # bytes, with the picture in it
MOST_ROSTER_FILES = 100
MOST_ROSTER_ROWS = 2000
MOST_COLUMNS = 500
LARGEST_UNPACKED_FILE = 20_000_000  # bytes, of an xlsx file
MOST_OBJECTIVES = 16  # in one `goal`, or one `fails_if`
MOST_PLACES = 32
MOST_TASKS = 32
LONGEST_JSON5 = 200_000  # characters, of JSON that has comments or trailing commas
MOST_CASTS = 1000  # start states of a fight whose copies vary
MOST_CAST_MEMBERS = 30_000  # those, times its combatants
