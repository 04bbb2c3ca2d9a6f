"""Say whether today's rules play a log as it was played, and if not, where they first differ."""

from typing import Any

from events.core.clock import RoundStarted
from events.log.naming import BY_NAME
from sim.report.shared_lines import counted
from sim.report.story import printable, wrapped
from sim.store.logs.log import Log
from sim.store.logs.steps import first_difference


def spelled(event: Any, log: Log) -> str:
    if event is None or isinstance(event, str):
        return event or "the end of the step"
    fields, names = BY_NAME.unstructure(event), log.names["combatants"]
    for field in ("who", "source", "target"):
        if fields.get(field) in range(len(names)):
            fields[field] = names[fields[field]]
    return f"{type(event).__name__}({', '.join(f'{key}={value}' for key, value in fields.items())})"


def verified(log: Log) -> tuple[bool, str]:
    difference = first_difference(log)
    if difference is None:
        events = counted(log.event_count, "event")
        return True, printable(f"{log.source}: verified; today's rules give the same {events}.")
    rounds = [each.round for each in log.events[: difference.index] if type(each) is RoundStarted]
    where = f"round {rounds[-1]}" if rounds else "the opening"
    lines = (
        f"{log.source}: today's rules first differ in {where}, at entry {difference.index + 1:,}",
        f"  the log has:   {spelled(difference.logged, log)}",
        f"  today's rules: {spelled(difference.today, log)}",
    )
    return False, "\n".join(wrapped(printable(line)) for line in lines)
