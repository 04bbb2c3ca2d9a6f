"""Roll-and-keep d10: its rules, its scenario keys, its automated player and its odds.

It imports `events.rollkeep`, the engine, the keys and the conditions layer, and no other system.
"""

ALSO_CALLED = ("roll_and_keep",)
