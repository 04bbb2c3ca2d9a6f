"""Which functions are written out in their callers.

LLVM's own inliner optimises a function again inside each of its callers, which took most of a
compile. Settling it all beforehand lets every pass run over the program once.
"""

from collections import Counter
from collections.abc import Sequence

from sim.compiled.routines import Routine

#: The most instructions of a function that is inlined in every caller, and in its only one.
SMALL, LARGE = 30, 400


def attributes(routines: Sequence[Routine]) -> dict[Routine, tuple[str, ...]]:
    """The LLVM attributes of each routine. Callees come before their callers."""
    calls = Counter(callee for routine in routines for callee in routine.callees)
    inlined_size: dict[str, int] = {}
    found = {}
    for routine in routines:
        size = routine.size + sum(inlined_size.get(callee, 0) for callee in routine.callees)
        fits = size <= (LARGE if calls[routine.name] == 1 else SMALL)
        found[routine] = routine.hints or (("alwaysinline",) if fits else ())
        if "alwaysinline" in found[routine]:
            inlined_size[routine.name] = size
    return found
