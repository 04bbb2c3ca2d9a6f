"""Rulings that change the scenario itself: a newcomer, a goal, the terrain."""

import re
from pathlib import Path
from typing import Any

from events.core.goals import Objective, Progress
from events.core.marks import rebuilt
from events.core.roster import Presence, Status
from sim.engine.arrival import bring_in
from sim.errors import BadInputError
from sim.interface.words import IllegalError, Words, split
from sim.keys.spelling import match, plain, quote, suggest
from sim.play.language.lexicon import Lexicon
from sim.play.rulings.merging import carried_over
from sim.play.rulings.ruling import Ruling
from sim.scenario.files.documents import Document
from sim.scenario.loading import Scenario, build
from sim.scenario.resolving.merging import overlay
from sim.scenario.resolving.rosters import with_rosters
from sim.scenario.settings import join_path, parse_value
from sim.store.logs.log import Log

KEY = re.compile(r"[\s,]+([\w.]+)\s*=\s*")
USAGE = "write: add NAME [like OTHER] [from ROSTER] [on SIDE] [at POSITION] [KEY=VALUE ...]"


def built(log: Log, document: Document, settings: dict[str, Any] | None = None) -> Scenario:
    try:
        return build(document, log.source, settings)
    except BadInputError as error:
        raise IllegalError(error.problems[0], error.problems[1:]) from None


def rebuild(ruling: Ruling, new: Scenario) -> None:
    old = built(ruling.log, ruling.log.document)
    state = dict(
        carried_over(ruling.state, old, new, ruling.referee.moved_rows(old.state, new.state))
    )
    if Objective in state and new.state[Objective] != old.state.get(Objective):
        state[Progress] = kept_progress(ruling, new)
    changed = {record: rows for record, rows in state.items() if rows != ruling.state.get(record)}
    changed |= {record: () for record in ruling.state if record not in state}
    ruling.earlier.append(rebuilt(new.document, new.names, changed))
    ruling.table = ruling.new_table({**ruling.state, **changed})


def kept_progress(ruling: Ruling, new: Scenario) -> tuple[Progress, ...]:
    """An objective that stays as it was keeps what has been done for it."""
    before = list(zip(ruling.state.get(Objective, ()), ruling.state.get(Progress, ()), strict=True))
    if len(new.names["combatants"]) != len(ruling.log.names["combatants"]):
        kept = [progress for _, progress in before]  # the same objectives, with other numbers
        return tuple(kept) if len(kept) == len(new.state[Objective]) else new.state[Progress]
    return tuple(dict(before).get(each, Progress()) for each in new.state[Objective])


def set_key(ruling: Ruling, key: str, words: Words) -> None:
    value = " ".join(word for word in words if word != "to")
    document = {name: each for name, each in ruling.log.document.items() if plain(name) != key}
    rebuild(
        ruling, built(ruling.log, document, {} if value == "none" else {key: parse_value(value)})
    )


def goal(ruling: Ruling, words: Words) -> None:
    """`goal crew finish lock, escape`, or `goal crew fails if round 8`."""
    side, rest = ruling.side(words)
    if not rest:
        raise IllegalError("write: goal SIDE survive 5, or: goal SIDE fails if round 8")
    pieces = [split(piece) for piece in ruling.text.split(",")]
    said = sum(map(len, pieces)) - len(rest)
    while pieces and said >= len(pieces[0]):
        said -= len(pieces.pop(0))
    pieces[0] = pieces[0][said:]
    fails = pieces[0][:2] == ("fails", "if")
    pieces[0] = pieces[0][2 * fails :]
    phrases = [" ".join(each) for each in pieces if each != ("nothing",)]
    path = join_path(["sides", ruling.log.names["sides"][side], "fails_if" if fails else "goal"])
    rebuild(ruling, built(ruling.log, ruling.log.document, {path: phrases}))


def add(ruling: Ruling, words: Words) -> None:
    before, new = set(ruling.log.names["combatants"]), with_newcomer(ruling.log, ruling.text)
    rebuild(ruling, new)
    for who, name in enumerate(new.names["combatants"]):
        if name not in before and ruling.table.row(Presence, who).status == Status.WAITING:
            bring_in(ruling.table, who)


def with_newcomer(log: Log, text: str) -> Scenario:
    """The newcomer is listed last, and as one who arrives late."""
    head, *pairs = KEY.split(text.strip())
    keys: Any = {}
    for key, value in zip(pairs[::2], pairs[1::2], strict=True):
        entry = parse_value(value.strip())
        for part in reversed(key.split(".")):
            entry = {part: entry}
        keys = overlay(keys, entry)
    name, *parts = re.split(r"(?i),?\s+(like|from|on|at)\s+", head.partition(" ")[2].strip())
    said = {
        word.lower(): value.strip("\"' ,")
        for word, value in zip(parts[::2], parts[1::2], strict=True)
    }
    if not name or len(said) * 2 != len(parts):
        raise IllegalError(USAGE)
    document = with_roster(log, said["from"]) if "from" in said else dict(log.document)
    section = match("combatants", document) or "combatants"
    listed = dict(document.get(section, {}))
    models = [*listed, *document.get(match("templates", document) or "", {})]
    if match(name, [*listed, *log.names["combatants"]]):
        raise IllegalError(
            f"there is already a {quote(name)}; give another name, or bring that one"
        )
    if "like" in said or "from" in said or match(name, models):
        keys["like"] = model_named(said.get("like", name), models)
    if "on" in said:
        keys["side"] = match(said["on"], log.names["sides"]) or said["on"]
        if keys["side"] not in log.names["sides"]:
            raise IllegalError(
                f"there is no side {quote(said['on'])}; {suggest(said['on'], log.names['sides'])}"
            )
    if "at" in said:
        where = said["at"]
        keys[log.system.referee.position_key] = parse_value(
            f"[{where}]" if "," in where and "[" not in where else where
        )
    if match("arrives", keys):
        raise IllegalError("a newcomer arrives at once; leave out `arrives`")
    new = built(log, document | {section: listed | {name: keys | {"arrives": 2}}})
    if new.names["sides"] != log.names["sides"]:
        raise IllegalError(f"a newcomer joins one of the sides: {', '.join(log.names['sides'])}")
    return new


def model_named(name: str, models: list[str]) -> str:
    """`thug 2` is like any thug."""
    found = match(name, models) or match(re.sub(r" \d+$", "", name), models)
    if found is None:
        raise IllegalError(f"there is nobody called {quote(name)} to copy; {suggest(name, models)}")
    return found


def with_roster(log: Log, file: str) -> Document:
    """With a roster's people as templates, and its gear. It is looked for beside the log first."""
    beside = Path(log.source)
    beside = beside if (beside.parent / file).exists() else Path(beside.name)
    try:
        roster, _ = with_rosters({"rosters": [{"file": file, "take": []}]}, beside, log.system)
    except BadInputError as error:
        raise IllegalError(error.problems[0]) from None
    document = dict(log.document)
    for section, entries in roster.items():
        own = match(section, document) or section
        document[own] = entries | document.get(own, {})
    return document


def lexicon_after(log: Log, text: str) -> tuple[Log, Lexicon]:
    """For reading the lines that follow an `add`."""
    new = with_newcomer(log, text)
    return Log.unplayed(new, log.seed), Lexicon(new.system, new.names, new.state)
