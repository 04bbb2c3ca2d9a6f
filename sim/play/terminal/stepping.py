"""`replay --step`: a log told one turn or phase at a time, forward and back."""

from events import fold_all
from events.core.clock import Clock
from events.core.marks import Overruled, StepBegan
from sim.interface.words import split, whole_number
from sim.report.story import Line, Storyteller, layout
from sim.store.logs.log import Log

PROMPT = "Enter: next, b: back, s: state, a round's number, q: quit> "
Page = tuple[list[Line], int, int]  # its lines, its round, and how many events it ends after


def pages_of(log: Log) -> list[Page]:
    teller = Storyteller(log.system, log.start, log.names)
    pages, lines = list[Page](), list[Line]()
    for index, event in enumerate([*log.events, StepBegan()]):
        if type(event) in (StepBegan, Overruled) and lines:
            pages.append((lines + teller.flush(), teller.scene.row(Clock).round, index))
            lines = []
        lines += teller.hear(event)
    return pages


def step_through(log: Log) -> None:
    pages, at = pages_of(log), -1

    def state() -> list[Line]:
        then = fold_all(log.start, log.events[: pages[at][2] if at >= 0 else 0])
        return Storyteller(log.system, then, log.names).standings()

    lines = state()
    while True:
        print("\n".join(map(layout, lines)))
        try:
            word = (*split(input(PROMPT)), "")[0]
        except (EOFError, UnicodeDecodeError):
            return
        if word in ("q", "quit") or (not word and at + 1 == len(pages)):
            return
        if (round := whole_number(word)) is not None:
            at = next((at for at, page in enumerate(pages) if page[1] >= round), len(pages) - 1)
        elif word in ("", "b", "back"):
            at = max(-1, at + (-1 if word else 1))
        lines = state() if word in ("s", "state") or at < 0 else pages[at][0]
