"""How often a scenario calls each rule, from a short spell on the interpreter."""

import sys
from collections import Counter
from contextlib import suppress
from types import CodeType, FrameType

from events import State
from sim.compiled.program import Program
from sim.engine.table import Table

#: About half a second's worth, and a few battles of most scenarios.
CALLS = 300_000


def call_shares(program: Program, state: State) -> dict[CodeType, float]:
    """Each function's share of the calls. One that was never called is left out."""
    calls: list[CodeType] = []

    def on_call(frame: FrameType, event: str, argument: object) -> None:
        calls.append(frame.f_code)
        if len(calls) > CALLS:
            raise TimeoutError

    table = Table(program.rules, program.players, state)
    for record in program.records:  # so that working out the estimates is not sampled
        table.count(record)
    table.battles, usual = CALLS, sys.gettrace()
    sys.settrace(on_call)
    try:
        with suppress(Exception):  # a rule's failure is for the run itself to report
            program.main(table)
    finally:
        sys.settrace(usual)
    return {code: count / len(calls) for code, count in Counter(calls).items()}
