"""Roll-and-keep d10: its rules, its scenario keys, its automated player and its odds.

It imports `events.rollkeep`, and of `sim` only `sim.plugin`.
"""

ALSO_CALLED = ("roll_and_keep",)
