"""What `play` prints and reads. It shows nothing that the people playing could not know."""

import sys
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from events.core.clock import Clock
from events.core.notes import Chose
from events.core.roster import Combatant, Force
from sim.batch.figures import percent
from sim.interface.words import IllegalError
from sim.play.advice import Estimate
from sim.play.language.rulings import VERBS
from sim.play.session.chances import chance_of
from sim.play.session.live_battle import Session
from sim.play.session.questions import Prompt
from sim.play.session.waiting import waiting
from sim.play.terminal.keyboard import Keyboard
from sim.report.story import Level, Line, Storyteller, layout, printable, wrapped

MOST_LEGAL_SHOWN = 12
COMMANDS = ("help", "state", "choices", "undo", "quit", "auto", "odds", "hint")
HELP = """\
A choice   its number, or your words: fires a burst at thug 2
           "auto" takes the one marked *.
Dice       faces (12 3), a result (total 9, good), ? if forgotten, or Enter to
           have them rolled. They may follow a choice: attack thug 2; 12 3; 4
Commands   state, choices, odds, hint, quit
           undo, undo 3, undo round 2, undo all
Rulings    set NAME WHAT VALUE        hurt NAME NUMBER     move NAME to WHERE
           +2 steps, smoke            modifier NAME +2, REASON
           check NAME SKILL [against NUMBER] [with an action]
           allow NAME attack TARGET [WEAPON]
           condition NAME CONDITION [NUMBER] [for N rounds] [by NAME]
           clear NAME CONDITION       door open|close|lock|unlock SQUARE
           delay NAME [until WHOM]    hold NAME    act NAME    skip NAME
           initiative NAME, NAME, ...
           add NAME [like OTHER] [from ROSTER] [on SIDE] [at WHERE] [KEY=VALUE]
           bring NAME     remove NAME [fled|dead|down|surrendered|escaped]
           goal SIDE GOAL, ...        end SIDE wins     end draw
           note ANYTHING"""


def sample_of(estimate: Estimate) -> str:
    points = 100 * estimate.margin
    return f"  From {estimate.battles:,} battles played on, so within {points:.1f} points."


class Screen:
    def __init__(self, session: Session, sides: Collection[int]) -> None:
        self.session, self.sides = session, sides
        self.keyboard, self.offered = Keyboard(self.phrases, self.status), list[str]()
        self.skipping = False  # a step is being played again, as far as it was told
        self.go_back(session.events)

    def go_back(self, told: Sequence[Any]) -> None:
        """Take `told` as already told. While it is played again, nothing is printed."""
        log = self.session.log
        self.teller, self.heard = Storyteller(log.system, log.start, log.names), list[Any]()
        self.silent_until, self.state_shown = len(told), list[Line]()

    def open(self) -> None:
        log = self.session.log
        self.say(f"{log.name}. Type help for what can be typed.")
        self.catch_up()
        if not self.session.over:
            self.show_state()

    @property
    def round(self) -> int:
        return self.teller.scene.row(Clock).round

    def name(self, who: int) -> str:
        return self.session.cast.names["combatants"][who]

    def say(self, text: str) -> None:
        print("\n".join(map(wrapped, printable(text).split("\n"))))

    def show(self, lines: Iterable[Line]) -> None:
        for line in lines:
            print(layout(line))

    def is_person(self, who: int) -> bool:
        return self.session.state[Combatant][who].side in self.sides

    def visible(self) -> list[Any]:
        """While declarations are being collected, all from the program's first one is held back."""
        session = self.session
        for at, event in enumerate(session.step if session.table.secret else (), session.first):
            if type(event) is Chose and event.secret and not self.is_person(event.who):
                return session.events[:at]
        return session.events

    def catch_up(self) -> None:
        visible = self.visible()
        if self.skipping:
            self.go_back(visible)
            self.skipping = False
        if visible[: len(self.heard)] != self.heard:  # a ruling went before a step that had begun
            pairs = enumerate(zip(visible, self.heard, strict=False))
            self.go_back(visible[: next((at for at, (a, b) in pairs if a != b), len(visible))])
        for event in visible[len(self.heard) :]:
            lines = self.teller.hear(event)
            self.heard.append(event)
            if len(self.heard) > self.silent_until:
                self.show(lines)

    def show_state(self) -> None:
        self.state_shown = self.teller.standings()
        self.show([Line(Level.ROUND, "As it stands"), *self.state_shown])
        if held := list(waiting(self.session, self.teller.scene)):
            self.show([Line(Level.TURN, "Waiting"), *(Line(Level.DEED, each) for each in held)])

    def tell_ruling(self, events: Sequence[Any]) -> None:
        """One that has been put before the step in progress, whose events are already told."""
        session = self.session
        teller = Storyteller(session.log.system, session.state, session.cast.names)
        teller.scene.labels = dict(self.teller.scene.labels)
        self.show(line for event in events for line in teller.hear(event))
        self.skipping = True

    def chances(self, question: Prompt) -> list[float | None]:
        table, log = self.session.table, self.session.log
        if log.house_rules:  # exact odds know only the usual rules
            return [None] * len(question.choices)
        table.noting = False
        try:
            return [chance_of(table, log.system, question.who, each) for each in question.choices]
        finally:
            table.noting = True

    def show_heading(self) -> None:
        self.show([*self.teller.heading(), *self.teller.flush()])

    def show_choices(self, question: Prompt) -> None:
        """The state comes first when it has changed, but not in the middle of an action."""
        if self.teller.standings() != self.state_shown and not self.session.has_chosen(
            question.who
        ):
            self.show_state()
        side = self.teller.scene.word("sides", self.teller.scene.row(Combatant, question.who).side)
        self.show_heading()
        name = self.name(question.who)
        self.say(f"\n{name} can:" if name == side else f"\n{name} ({side}) can:")
        best, width = (
            self.session.advice(question),
            max(len(str(each)) for each in question.options),
        )
        for at, chance in enumerate(self.chances(question)):
            odds = "" if chance is None else f"{percent(chance):>6} to succeed"
            mark = "*" if at == best else " "
            self.say(f"  {mark}{at + 1:>2}  {question.options[at]!s:{width}}  {odds}".rstrip())

    def show_odds(self, estimate: Estimate) -> None:
        sides = zip(self.session.cast.names["sides"], estimate.chances, strict=True)
        shares = [f"{name} {percent(chance)}" for name, chance in sides]
        draws = 1 - sum(estimate.chances)
        self.say(f"  To win: {', '.join(shares + [f'a draw {percent(draws)}'] * (draws > 1e-9))}")
        self.say(sample_of(estimate))

    def show_hints(self, question: Prompt, hints: Sequence[tuple[int, Estimate]]) -> None:
        side = self.session.state[Combatant][question.who].side
        self.say(f"  The chance for {self.session.cast.names['sides'][side]} to win, after:")
        for at, estimate in hints:
            self.say(f"  {percent(estimate.chances[side]):>7}  {at + 1:>2}  {question.options[at]}")
        self.say(sample_of(hints[0][1]))

    def echo(self, question: Prompt, option: int) -> None:
        self.say(f"  = {question.scene.name(question.who)}: {question.chosen(option)}")

    def phrases(self) -> list[str]:
        """What Tab completes."""
        lexicon = self.session.lexicon
        words = sorted(word for word in lexicon.whole_words if not word.isdigit())
        return [*self.offered, *COMMANDS, *VERBS, *lexicon.combatants.names, *words]

    def status(self) -> str:
        scene = self.teller.scene
        forces = zip(scene.names["sides"], scene.rows[Force], strict=True)
        standing = ", ".join(f"{name} {force.standing}" for name, force in forces)
        return f"Round {self.round} | standing: {standing} | Tab completes | help"

    def read(self, prompt: str) -> str | None:
        """None at the end of the input."""
        try:
            line = self.keyboard.read(printable(f"{prompt}> "))
        except EOFError:
            print(flush=True)
            return None
        except KeyboardInterrupt:
            print(flush=True)
            raise
        except UnicodeDecodeError:
            return "\ufffd"
        line = line.lstrip("\ufeff")
        if not sys.stdin.isatty():
            self.say(line[:200])
        return line

    def refuse(self, error: IllegalError) -> None:
        self.say(f"  No: {error.reason}")
        for line in error.legal[:MOST_LEGAL_SHOWN]:
            self.say(f"    {line}")
        if (more := len(error.legal) - MOST_LEGAL_SHOWN) > 0:
            self.say(f'    and {more} more, which "choices" lists')
