"""Roll-and-keep d10: its rules, its scenario keys, its automated player and its odds.

Outside itself it imports only `events.rollkeep` and `sim.plugin`.
"""

ALSO_CALLED = ("roll_and_keep",)
