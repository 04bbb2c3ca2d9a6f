"""Feed mangled logs and transcripts to the readers: python -m tests.store.fuzzing KIND SEED CASES

Each must be read or refused with a message. The process is killed past its caps.
"""

import json
import resource
import sys
import time
from random import Random

from events.log.jsonl import to_lines
from sim import UserError, fight
from sim.api.replay import read_battle
from sim.play.transcript import reading as transcript
from sim.report.battle import Battle
from sim.report.verifying import verified
from sim.store.logs.opening import reporting_damage
from tests.play.duels import DUELS
from tests.support.forging import forged
from tests.support.notes import written

MEMORY, SECONDS_FOR_A_CASE = 1 << 30, 20
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    10**9,
    2**63 - 1,
    -(2**63),
    1.5,
    "",
    "x",
    [],
    [[]],
    {},
    {"a": 1},
]
WORDS = [
    *("?", ";", ":", "#", "-", "+", "0", "1", "10", "-1", "99", "9" * 5000, "²", "\0", "\x1b[2J"),
    *("total", "good", "rolls", "round", "net", "pool", "2s", "9y", "wait", "pass", "attack"),
    *("note", "set", "condition", "clear", "bring", "remove", "initiative", "dying", "by", "for"),
]


def mangled(value, random):
    """Change one thing, at any depth."""
    if not isinstance(value, list | dict) or not value or random.random() < 0.04:
        return random.choice(VALUES)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.05:
        del value[key]
    else:
        value[key] = mangled(value[key], random)
    return value


def logs(battle, name, random):
    content = battle.to_bytes()
    if random.random() < 0.2:
        at = random.randrange(len(content))
        return (
            content[:at]
            + random.randbytes(random.randrange(9))
            + content[at + random.randrange(9) :]
        )

    def change(parts):
        at = random.choice([1, random.randrange(len(parts))])
        parts[at][1] = mangled(parts[at][1], random)
        return parts[: random.choice([-1, None])]

    return forged(content, change)


def exports(battle, name, random):
    lines = list(to_lines(battle.contents()))
    at = random.choice([0, random.randrange(len(lines))])
    lines[0] = lines[0].replace('"state_hash"', '"unused"')
    lines[at] = json.dumps(mangled(json.loads(lines[at]), random))
    return "\n".join(lines).encode()


def transcripts(battle, name, random):
    lines = [line.split() for line in written(battle, terse=True)[:30]]
    names = [f"{each}" for each in battle.names["combatants"]]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(lines))
        words, place = lines[at], random.randint(0, len(lines[at]))
        match random.randrange(4):
            case 0:
                words[place : place + random.randrange(3)] = [random.choice(WORDS + names)]
            case 1:
                lines.insert(random.randrange(len(lines)), lines.pop(at))
            case 2:
                del words[place:]
            case _:
                ruling = [random.choice(WORDS[-10:]), random.choice(names)]
                lines.insert(at, ruling + random.choices(WORDS, k=random.randrange(3)))
    return "\n".join([f"scenario {name}", *map(" ".join, lines)]).encode()


def main(kind, seed, cases):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    transcript.REDRAWING_BUDGET = 300  # more of the same would only try fewer cases
    battles, outcomes = {name: fight(name) for name in DUELS}, {"read": 0, "refused": 0}
    for case in range(int(cases)):
        random, name = Random(f"{seed} {case}"), DUELS[case % len(DUELS)]
        content = globals()[kind](battles[name], name, random)
        cap = int(time.process_time()) + SECONDS_FOR_A_CASE
        resource.setrlimit(resource.RLIMIT_CPU, (cap, resource.RLIM_INFINITY))
        print(f"case {case}", file=sys.stderr)
        try:
            battle = Battle.of(read_battle(content, "fuzzed", lenient=random.random() < 0.5))
            battle.to_bytes()
            with reporting_damage("fuzzed"):
                battle.story(), battle.to_json()
                agrees, words = verified(battle)
            assert agrees or kind != "transcripts", words
            outcomes["read"] += 1
        except UserError:
            outcomes["refused"] += 1
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])
