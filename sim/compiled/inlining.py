"""Which calls are written out in their callers.

LLVM's own inliner optimises a function again inside each of its callers, which takes most of a
compile. Settling it all beforehand lets every pass run over the program once.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from sim.compiled.routines import Routine

INLINE, COLD = "alwaysinline", "cold"
#: The most instructions of a function that is inlined: in a cold caller, in any, in its only one.
TINY, SMALL, LARGE = 8, 45, 1000
#: Where calls were counted, it may have this many more, times that call's share of them all.
FOR_ALL_CALLS = 1_000_000

#: By the names of a caller and a callee.
Shares = Mapping[tuple[str, str], float]


def definitions(routines: Sequence[Routine], shares: Shares | None) -> Iterator[str]:
    """Callees come before their callers. `shares` are from a profile, if there was one."""
    calls = Counter(callee for routine in routines for callee in routine.callees)
    by_name = {routine.name: routine for routine in routines}
    sizes: dict[str, int] = {}

    def attribute(caller: Routine, callee: Routine) -> str:
        size, is_only_call = sizes[callee.name], calls[callee.name] == 1
        if COLD in callee.hints and not shares:
            return COLD
        if size <= TINY or (INLINE in callee.hints and is_only_call):
            return INLINE
        room = LARGE if is_only_call else SMALL
        if shares:
            if not (share := shares[caller.name, callee.name]):
                return COLD
            room += int(FOR_ALL_CALLS * share / caller.callees.count(callee.name))
        elif COLD in caller.hints:
            return ""
        return INLINE if size <= room or INLINE in callee.hints else ""

    for routine in routines:
        attributes = {name: attribute(routine, by_name[name]) for name in routine.callees}
        inlined = [name for name in routine.callees if attributes[name] == INLINE]
        sizes[routine.name] = routine.size + sum(sizes[name] for name in inlined)
        yield routine.definition(attributes)
