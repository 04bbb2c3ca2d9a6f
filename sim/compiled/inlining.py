"""Which calls are written out in their callers.

LLVM's own inliner optimises a function again inside each of its callers, which takes most of a
compile. Settling it all beforehand lets every pass run over the program once.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import CodeType

from sim.compiled.routines import Routine

INLINE, COLD = "alwaysinline", "cold"
#: The most instructions of a function that is inlined: in a cold caller, in any, in its only one.
TINY, SMALL, LARGE = 8, 45, 1000
#: A function that was sampled may have this many more, times its share of all calls.
FOR_ALL_CALLS = 1_000_000


def definitions(
    routines: Sequence[Routine], shares: Mapping[CodeType, float] | None
) -> Iterator[str]:
    """Callees come before their callers. `shares` are from `sampling`, if there was any."""
    calls = Counter(callee for routine in routines for callee in routine.callees)
    by_name = {routine.name: routine for routine in routines}
    sizes: dict[str, int] = {}

    def is_cold(routine: Routine) -> bool:
        return routine.code not in shares if shares else COLD in routine.hints

    def attribute(caller: Routine, callee: Routine) -> str:
        size, is_only_call = sizes[callee.name], calls[callee.name] == 1
        if COLD in callee.hints and not shares:
            return COLD
        if size <= TINY or (INLINE in callee.hints and is_only_call):
            return INLINE
        if is_cold(caller):
            return ""
        if is_cold(callee):
            return COLD
        room = LARGE if is_only_call else SMALL
        if shares:
            room += int(FOR_ALL_CALLS * shares[callee.code] / calls[callee.name])
        return INLINE if size <= room or INLINE in callee.hints else ""

    for routine in routines:
        attributes = {name: attribute(routine, by_name[name]) for name in routine.callees}
        inlined = [name for name in routine.callees if attributes[name] == INLINE]
        sizes[routine.name] = routine.size + sum(sizes[name] for name in inlined)
        yield routine.definition(attributes)
