"""The numbers of the skills that matter outside a fight."""

LOCKS = {
    "latch": 1,
    "house": 2,
    "car": 2,
    "deadbolt": 3,
    "business": 4,
    "home safe": 5,
    "bank door": 5,
    "store safe": 6,
    "jeweller's safe": 7,
    "vault": 8,
}
#: The effort that Empathy needs for each depth of reading.
READINGS = {"rank": 2, "feelings": 4, "content": 6}
#: The shifts that a conversation in a foreign language needs for each fluency.
FLUENCY = {"halting": 0, "near_fluent": 3, "native": 5}
#: Each vehicle's least Driving rating, and its modifier.
VEHICLES = {"car": (None, 0), "heavy truck": (1, 0), "heavy machinery": (2, -1)}
EASIEST_FLIGHT, HARDEST_FLIGHT = 1, 8
WORST_LIGHT_MISHAP = 2
BASIC_GEAR_ONLY = 1  # Resources up to this
#: Diplomacy's modifier to contacts: for a resident of ten years, and for someone who moves about.
CONTACTS = {"home": (1, 0), "country": (-1, 0), "abroad": (-2, -2)}
WORST_IN_A_CITY_VISITED = -1


def contacts_modifier(where: str, resident: bool, visited: bool) -> int:
    """`visited` is for a month, within the last two years."""
    modifier = CONTACTS[where][0 if resident else 1]
    return max(modifier, WORST_IN_A_CITY_VISITED) if visited else modifier


def trap_outcome(shifts: int) -> str:
    if shifts >= 0:
        return "success"
    return "light_harm" if -shifts <= WORST_LIGHT_MISHAP else "serious_harm"


def purchases(resources: int, cost: int, pooled: bool) -> int | None:
    """How many items of one cost an adventure's Resources surely buy; None for any number.

    Two people of equal Resources who pool them can buy one item a level higher.
    """
    return {-1: int(pooled), 0: 1, 1: 2}.get(resources - cost, None if resources > cost else 0)


def most_owned(resources: int, cost: int) -> int | None:
    """Two items at one's own level, and one a level higher; None for any number."""
    return None if cost < resources else {0: 2, 1: 1}.get(cost - resources, 0)
