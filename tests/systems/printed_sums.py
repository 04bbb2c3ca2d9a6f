"""Check a told line's arithmetic as a game master would, from the text alone.

Each system's reader yields (the printed total, what its printed parts come to).
"""

import re


def signed(text):
    """The sum of the `reason +N` in a list."""
    return sum(map(int, re.findall(r" ([+-]\d+)(?=,|$)", text)))


def faces(text):
    return [int(face) for face in re.findall(r"d\d+=(\d+)", text)]


def alternity(line):
    if found := re.search(r", step ([+-]?\d+) \((.*?)\): ", line):
        yield int(found[1]), signed(found[2])
    if found := re.search(r"(d20=\d+ ([+-]) .*), total (-?\d+),", line):
        control, *situation = faces(found[1])
        yield int(found[3]), control + int(f"{found[2]}{sum(situation)}")
    if found := re.match(r"Damage: (.*): (\d+) ", line):
        yield int(found[2]), max(0, sum(faces(found[1])) + signed(found[1]))


def fate(line):
    if found := re.search(r": [^:]*? (-?\d+)(, .*)? = (-?\d+) \(", line):
        parts = found[2] or ""
        dice = "".join(re.findall(r"\[[-+0 ]+\]", parts))
        yield int(found[3]), int(found[1]) + dice.count("+") - dice.count("-") + signed(parts)
    if found := re.match(r"(-?\d+) against (-?\d+): (?:success with )?(\d+) shift", line):
        yield int(found[3]), int(found[1]) - int(found[2])


def rollkeep(line):
    if found := re.search(r"needing (\d+) \((-?\d+)(, .*?)\)", line):
        yield int(found[1]), int(found[2]) + signed(found[3])
    if found := re.search(r" rolls (\[.*?)(?: \+(\d+))? = (\d+)", line):
        kept = re.findall(r"\d+", " ".join(re.findall(r"\[(.*?)\]", found[1])))
        yield int(found[3]), sum(map(int, kept)) + int(found[2] or 0)
    if found := re.search(
        r"(\d+)k\d+ \((?:\w+ (\d+) \+ [^,]* (-?\d+)|(\d+)k\d+)(.*)\) rolls", line
    ):
        basis = sum(int(part or 0) for part in found.group(2, 3, 4))
        yield int(found[1]), max(1, basis + sum(map(int, re.findall(r" ([+-]\d+)k", found[5]))))


def vehicles(line):
    if found := re.search(r": ((?:\d+[ygbrpk])+) \((.*)\)\.", line):
        pool = {colour: int(count) for count, colour in re.findall(r"(\d+)(\w)", found[1])}
        for colour in "bk":
            dice = re.findall(rf" (-?\d+){colour}\b", found[2])
            yield pool.get(colour, 0), max(0, sum(map(int, dice)))
        if not re.search("difficulty (up|down)grade", found[2]):
            dice = re.findall(r" ([+-]?\d+)p\b", found[2])
            yield pool.get("p", 0) + pool.get("r", 0), max(0, sum(map(int, dice)))
    if found := re.match(r"(?:Damage|Blast) (\d+) \+ (\d+) - armor (\d+).* = (\d+)", line):
        yield int(found[4]), max(0, int(found[1]) + int(found[2]) - int(found[3]))
    if found := re.match(r"Critical: d100=(\d+)(?: \((.*)\))?, total (-?\d+)", line):
        yield int(found[3]), int(found[1]) + signed(found[2] or "")
