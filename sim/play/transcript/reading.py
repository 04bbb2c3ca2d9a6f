"""Read a fight that was played on paper and typed up afterwards."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

import attrs

from events import State
from events.core.clock import Clock
from events.core.roster import NOBODY
from sim.errors import BadInputError
from sim.files.reading import first_letters
from sim.interface.words import IllegalError, split, whole_number, without_comment
from sim.keys.spelling import quote
from sim.play.language.clauses import LONGEST_LINE, Clause, Part, read_line
from sim.play.language.lexicon import Lexicon
from sim.play.language.rulings import is_modifier, without_game_master
from sim.play.rolls import Roll
from sim.play.rulings.scenario import lexicon_after
from sim.play.session.live_battle import Session
from sim.play.session.questions import Prompt
from sim.play.transcript.choices import choose
from sim.play.transcript.dice import faces_for
from sim.play.transcript.effects import stated_harm
from sim.play.transcript.script import EndError, LineError, Progress, Remedy, Script
from sim.scenario.loading import load
from sim.scenario.settings import parse_settings
from sim.store.logs.log import Log
from sim.store.logs.opening import lines_in

LARGEST_TRANSCRIPT = 1_000_000  # bytes
MOST_ILLEGAL_LINES = 100
MOST_LEGAL_SHOWN = 12
#: Redraws that gain nothing before a line is called illegal; and steps and trial rolls spent on
#: redrawing in one transcript.
FRUITLESS_REDRAWS, REDRAWING_BUDGET = 300, 15_000
FRUITLESS_BUDGET = 2000  # of the same, on one line
HEADING = re.compile(r"(scenario|seed|with)(?:\s*[:=]\s*|\s+)(.*)", re.IGNORECASE)


def is_transcript(content: bytes) -> bool:
    first = next(filter(None, map(without_comment, first_letters(content).splitlines())), "")
    return bool(HEADING.fullmatch(first))


def read_transcript(content: bytes, source: str, *, lenient: bool = False) -> Log:
    if len(content) > LARGEST_TRANSCRIPT:
        fix = f"a transcript's limit is {LARGEST_TRANSCRIPT:,} bytes"
        raise BadInputError(source, f"it is too large; {fix}")
    lines = [
        (number, line)
        for number, line in enumerate(lines_in(content, source), 1)
        if without_comment(line)
    ]
    log, headings = read_heading(lines, source)
    clauses, problems = read_clauses(log, lines[headings:])
    if problems and (not lenient or len(problems) > MOST_ILLEGAL_LINES):
        raise BadInputError(source, *problems)
    reading = Reading(log, clauses, source, lenient)
    played = reading.play()
    warnings = [
        f"{source}: {each} (recorded as a ruling)" for each in problems + reading.forgiven()
    ]
    return attrs.evolve(played, source=source, warnings=tuple(warnings))


def read_heading(lines: list[tuple[int, str]], source: str) -> tuple[Log, int]:
    """The unplayed battle, and how many lines describe it."""
    scenario, seed, settings, count = "", 0, [], 0
    for number, line in lines:
        found = HEADING.fullmatch(without_comment(line))
        if not found:
            break
        count, key, value = count + 1, found[1].lower(), found[2].strip()
        if key == "with":
            settings.append(value)
        elif key == "scenario" and not scenario:
            scenario = value.strip("\"'“”‘’")  # noqa: RUF001
        elif key == "seed" and (given := whole_number(value)) is not None and given >= 0:
            seed = given
        else:
            fix = "name one scenario" if key == "scenario" else "write the seed as: seed 7"
            raise BadInputError(source, f"line {number}: {fix}")
    if not scenario or "\0" in scenario:
        fix = "a transcript begins with a line such as: scenario alternity/duel"
        raise BadInputError(source, f"it is neither a Battlefold log nor a transcript; {fix}")
    beside = os.path.join(os.path.dirname(source), scenario)
    try:
        loaded = load(beside if os.path.exists(beside) else scenario, parse_settings(settings))
    except BadInputError as error:
        raise BadInputError(source, f"its scenario: {error}") from None
    return Log.unplayed(loaded, seed), count


def read_clauses(log: Log, lines: Iterable[tuple[int, str]]) -> tuple[list[Clause], list[str]]:
    """A line that cannot be read is a problem, and stands in the clauses as a note."""
    clauses, problems = list[Clause](), list[str]()
    lexicon, modifiers = Lexicon(log.system, log.names, log.start), list[tuple[int, str]]()
    for number, line in lines:
        try:
            pieces = without_comment(line).split(";")
            said = {each: without_game_master(lexicon, each).strip() for each in pieces}
            bare = [each for each in pieces if is_modifier(lexicon, split(said[each]))]
            modifiers += [(number, said[each]) for each in bare]
            found = read_line(
                lexicon, ";".join(each for each in pieces if each not in bare), number
            )
            if found and modifiers:
                found[:0] = modifiers_for(lexicon, modifiers, found[0].who)
            if found and found[0].part is Part.RULING and found[0].words[0] == "add":
                log, lexicon = lexicon_after(log, found[0].text)
            clauses += found
        except IllegalError as error:
            legal = f": {', '.join(error.legal[:MOST_LEGAL_SHOWN])}" * bool(error.legal)
            problems.append(f"line {number}, {quote(line.strip())}: {error.reason}{legal}")
            rulings = [f"note {problems[-1]}", *stated_harm(lexicon, split(line[:LONGEST_LINE]))]
            clauses += [Clause(Part.RULING, text, split(text), line=number) for text in rulings]
            if len(problems) > MOST_ILLEGAL_LINES:
                break
    problems += [f"line {number}, {quote(text)}: no roll follows it" for number, text in modifiers]
    return clauses, problems


def modifiers_for(lexicon: Lexicon, modifiers: list[tuple[int, str]], who: int) -> list[Clause]:
    """One that names nobody is for whoever the next words are about."""
    due, modifiers[:] = list(modifiers), []
    if who == NOBODY:
        raise IllegalError(f"say who has {quote(due[0][1])}")
    texts = [(number, f"modifier {lexicon.combatants.names[who]} {text}") for number, text in due]
    return [Clause(Part.RULING, text, split(text), line=number) for number, text in texts]


class Bookmark(NamedTuple):
    first: int
    state: State
    progress: Progress


class Reading:
    """Plays a script, and goes back to draw forgotten rolls again until the later lines fit."""

    def __init__(self, log: Log, clauses: list[Clause], source: str, lenient: bool) -> None:
        self.script, self.source, self.lenient = (
            Script(Session(log, self), clauses),
            source,
            lenient,
        )
        self.bookmarks = [Bookmark(0, log.start, Progress())]
        self.random, self.steps, self.spent = Random(log.seed), 0, 0
        self.closing = False  # the lines are all used

    def choose(self, question: Prompt) -> int | None:
        if self.closing:
            raise EndError
        self.script.rule_early(question.who, is_roll=False)
        return choose(self.script, question)

    def observe(self, question: Prompt) -> None:
        choose(self.script, question)

    def roll(self, roll: Roll) -> Sequence[int]:
        if self.closing:
            raise EndError
        self.script.rule_early(roll.who, is_roll=True)
        return faces_for(self.script, roll)

    def play_from(self, step: int) -> LineError | None:
        script, session = self.script, self.script.session
        del self.bookmarks[step + 1 :]
        session.return_to(self.bookmarks[step].first, self.bookmarks[step].state)
        session.refit()
        session.table.start = session.state
        session.table.reset()
        script.progress = attrs.evolve(self.bookmarks[step].progress)
        script.drawn = [key for key in script.drawn if key[0] < step]
        try:
            while not script.finished:
                script.step_number, self.steps = len(self.bookmarks) - 1, self.steps + 1
                script.play_step()
                mark = Bookmark(session.first, session.state, attrs.evolve(script.progress))
                self.bookmarks.append(mark)
        except LineError as error:
            return error
        except EndError:
            pass
        return None

    def play(self) -> Log:
        error = self.play_from(0)
        while error and (error := self.redraw(error)):
            if not self.lenient or len(self.script.remedies) >= MOST_ILLEGAL_LINES:
                raise BadInputError(self.source, self.explain(error))
            error = self.forgive(error)
        self.finish_fight()
        return self.script.session.result()

    def finish_fight(self) -> None:
        """A fight that ends with nothing more to roll or choose, as at a round's end, has ended."""
        session = self.script.session
        first, state, self.closing = session.first, session.state, True
        if session.step:
            return
        with suppress(EndError):
            while not session.over and session.state[Clock][0].round <= state[Clock][0].round + 1:
                session.play_step()
        if not session.over:
            session.return_to(first, state)

    def redraw(self, error: LineError) -> LineError | None:
        """Vary the drawn rolls, the latest most often, and keep each change that loses nothing."""
        script, fruitless, stale = self.script, 0, len(self.bookmarks) - 1
        drawn, gained_at = self.open_rolls(error), self.spent
        while (
            drawn
            and fruitless < FRUITLESS_REDRAWS
            and self.spent < min(REDRAWING_BUDGET, gained_at + FRUITLESS_BUDGET)
        ):
            before, salts = self.steps + script.session.trial_table.trials, dict(script.salts)
            back = int(len(drawn) ** self.random.random() + self.random.random()) - 1
            step, place = drawn[max(0, len(drawn) - 1 - back)]
            together = self.random.random() < 0.3
            for key in drawn:
                if key == (step, place) or (together and key[0] >= step):
                    script.salts[key] = self.random.getrandbits(32)
            again = self.play_from(min(step, stale))
            self.spent += self.steps + script.session.trial_table.trials - before
            if again is None:
                return None
            fruitless = 0 if again.at > error.at else fruitless + 1
            gained_at = gained_at if fruitless else self.spent
            if again.at >= error.at:
                error = again if again.at > error.at else error
                drawn, stale = self.open_rolls(error), len(self.bookmarks) - 1
            else:
                script.salts, stale = salts, min(step, len(self.bookmarks) - 1)
        self.play_from(min(stale, len(self.bookmarks) - 1))
        return error

    def open_rolls(self, error: LineError) -> list[tuple[int, int]]:
        """The drawn rolls that may be to blame for a line: none, for a slip of the pen."""
        script = self.script
        clause, lexicon = script.clauses[error.at], script.session.lexicon
        words = clause.words if clause.part is Part.DICE and "pool" not in clause.words else ()
        if any(
            len(word) > 4 and word not in lexicon.known and not lexicon.is_dice_word(word)
            for word in words
        ):
            return []
        if error.is_of_dice:
            return [key for key in script.drawn if key[0] >= script.step_number - 1]
        return list(script.drawn)

    def forgive(self, error: LineError) -> LineError | None:
        """First keep the clause's place in the fight; if that fails too, keep only its words."""
        script = self.script
        error.at = script.whole_deed(error.at)
        clause = script.clauses[error.at]
        old = script.remedies.get(error.at)
        idle = clause.part not in (Part.CHOICE, Part.DICE) or not error.legal
        dropped = (
            bool(old) or idle or bool(script.absence(error.at)) or (error.early and error.is_extra)
        )
        if old and old.dropped:
            raise BadInputError(self.source, self.explain(error))
        reason = old.reason if old else error.reason
        script.remedies[error.at] = Remedy(reason, error.early and not dropped, dropped)
        if clause.part is Part.CHOICE and (dropped or not error.early):
            rest = range(error.at + 1, len(script.clauses))
            script.skipped |= {at for at in rest[:100] if script.clauses[at].line == clause.line}
        # Declarations look ahead, so the clause may have mattered before it was the next.
        reached = [at for at, mark in enumerate(self.bookmarks) if mark.progress.head < error.at]
        return self.play_from(max(0, max(reached, default=0) - 1))

    def forgiven(self) -> list[str]:
        return [self.script.excuse(at).removeprefix("note ") for at in sorted(self.script.remedies)]

    def explain(self, error: LineError) -> str:
        clause = self.script.clauses[error.at]
        lines = [f"line {clause.line}, {quote(clause.text)}: {error.reason}"]
        if error.legal:
            lines += ["  legal there:", *(f"    {each}" for each in error.legal[:MOST_LEGAL_SHOWN])]
        if len(error.legal) > MOST_LEGAL_SHOWN:
            lines.append(f"    and {len(error.legal) - MOST_LEGAL_SHOWN} more")
        if self.script.drawn:
            lines.append("  no draw of the earlier rolls that the notes leave open made it fit")
        if self.lenient:
            return "\n".join([*lines, f"  --lenient forgives up to {MOST_ILLEGAL_LINES} lines"])
        return "\n".join([*lines, "  correct it, or add --lenient to record it as a ruling"])
