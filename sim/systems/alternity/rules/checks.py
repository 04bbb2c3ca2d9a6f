"""The core check: a control die and a situation die, rolled under a score."""

from events.alternity.terms import Degree

CONTROL_DIE = 20
EASIEST_STEP, HARDEST_STEP = -5, 7
#: The situation die by the size of the step, up to 5. Each step beyond adds another d20.
SITUATION_SIDES = (0, 4, 6, 8, 12, 20)
LAST_STEP_OF_AUTOMATIC_SUCCESS = 4
#: A broad skill, a feat or an untrained try starts here; a specialty starts at 0.
UNSPECIALIZED_STEP = 1


def clamp_step(step: int, cap: int = HARDEST_STEP) -> int:
    """Done once, on the sum of all steps."""
    return EASIEST_STEP if step < EASIEST_STEP else cap if step > cap else step


def situation_dice(step: int) -> tuple[int, int, int]:
    """How many dice, their sides, and the sign with which they count, for a clamped step."""
    if step == 0:
        return 0, 0, 0
    if step < 0:
        return 1, SITUATION_SIDES[-step], -1
    if step <= 5:
        return 1, SITUATION_SIDES[step], 1
    return step - 4, 20, 1


def degree_of(control: int, total: int, score: int, step: int) -> Degree:
    if control == CONTROL_DIE:
        return Degree.CRITICAL_FAILURE
    if total <= score // 4:
        return Degree.AMAZING
    if total <= score // 2:
        return Degree.GOOD
    if total <= score or (control == 1 and step <= LAST_STEP_OF_AUTOMATIC_SUCCESS):
        return Degree.ORDINARY
    return Degree.FAILURE
