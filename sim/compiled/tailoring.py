"""One scenario as a program that is tailored to it sees it.

Its sheets become constants, and its rows lie at fixed places. Whatever rule the scenario cannot
reach is left out, with the test that guards it.
"""

from events.records import KINDS, Kind
from sim.compiled.constants import Constants
from sim.compiled.facts import ANY, Facts, ScenarioFacts
from sim.compiled.kinds import RecordType, shape
from sim.compiled.layout import Layout
from sim.compiled.program import Particulars, Program
from sim.engine.table import COUNTERS
from sim.engine.table.memory import estimated_rows


class Tailoring:
    def __init__(self, program: Program, particulars: Particulars) -> None:
        state, summaries, supplied = particulars
        layout = Layout(program.records, program.rules, state, summaries)
        self.spans = {name: at for name, at in layout.spans.items() if name not in supplied}
        everything = {**state, **estimated_rows(program.rules, state)}
        self.sheets = {each: rows for each, rows in everything.items() if KINDS[each] is Kind.SHEET}
        self.facts = ScenarioFacts()
        self.constants = Constants(self.facts)
        for rows in self.sheets.values():
            self.constants.value(rows)
        for name in set(COUNTERS) - set(supplied):
            self.facts.starts_with(name, (0, 0))
        self._rows = {**layout.changing, **layout.scratch}
        apart = Constants(Facts())
        for record, rows in self._rows.items():
            for row in set(rows):
                for at, word in enumerate(apart.words(RecordType(record), row)):
                    self.facts.starts_with((record, at), word.bounds)

    def forget_rows(self) -> None:
        for record in self._rows:
            for at in range(len(shape(RecordType(record)))):
                self.facts.is_given((record, at), ANY)
