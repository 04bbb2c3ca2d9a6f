"""What every importer of vehicles guesses alike, and the scenario that they write."""

import re
import tomllib
from collections import Counter
from typing import Any

from events.vehicles.sheets import Band, Zone
from sim.plugin import spoken
from sim.plugin.importing import Draft, Imported, Remarks
from sim.systems.vehicles.loading.keys import GEAR_FILE, MOST_GUNS

MOST_VEHICLES, MOST_PEOPLE = 900, 2000
LARGEST_FIGHTER = 3
#: A pilot and an engineer, and gunners up to this crew.
LARGEST_GUESSED_CREW = 12
BANDS, ARCS = list(map(spoken, Band)), list(map(spoken, Zone))
PERSONAL = "it is of personal scale, a tenth of a vehicle's"
PLANETARY = r"speeder|walker|swoop|tank\b|crawler|wheeled|tracked|groundcar"
NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
TENS = {"fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
COUNTS = {word: number for number, word in enumerate(NUMBERS.split(), 1)} | TENS
COUNT = rf"(?:(\d{{1,3}}|{'|'.join(COUNTS)})x? )"
BUNDLED = tomllib.loads(GEAR_FILE.read_text(encoding="utf-8"))
#: For people who come without any ship.
USUAL_SHIP = "plover"


def new_draft(remarks: list[str]) -> Draft:
    draft = Draft("vehicles", remarks)
    draft.reserve("ships", BUNDLED["ships"])
    return draft


def finished(draft: Draft, source: str) -> Imported:
    """The first two ships are set to fight, flown by the first two people who are pilots."""
    ships, people = draft.names("ships"), draft.names("templates")
    heading = [
        f"Imported from {source}. The comments say what was dropped or guessed;"
        " price, cargo, hard points and the like play no part in a fight, and are left out."
        + " So are people's soak, defense, weapons and gear."
        * bool(people),
        'To use these in another scenario: rosters = [{ file = "THIS FILE", take = [] }]',
    ]
    fighters = [{"ship": name} for name in ((ships or [USUAL_SHIP]) * 2)[:2]]
    pilots = sorted(
        people, key=lambda name: "Piloting" not in str(draft.sections["templates"][name][0])
    )
    for keys, name in zip(fighters, pilots * 2, strict=False):
        keys["like"] = name
    return draft.finish(heading, fighters, [*ships, *people])


def band_in(text: str) -> str | None:
    """Of "Short", or of OggDude's `wrShort` and `srShort`."""
    return next((band for band in BANDS if band in text.lower()), None)


def fitted(mounts: list[dict[str, Any]], reading: Remarks) -> list[dict[str, Any]]:
    """Within the limit, and each with a name of its own."""
    if (guns := sum(mount["count"] for mount in mounts)) > MOST_GUNS:
        reading.remark(
            f"dropped {guns - MOST_GUNS} of its {guns} weapons: the limit is {MOST_GUNS}"
        )
        del mounts[MOST_GUNS:]
        while sum(mount["count"] for mount in mounts) > MOST_GUNS:
            max(mounts, key=lambda mount: mount["count"])["count"] -= 1
    times, seen = Counter(mount["name"] for mount in mounts), Counter[str]()
    for mount in mounts:
        if times[mount["name"]] > 1:
            seen[mount["name"]] += 1
            mount["name"] += f" ({seen[mount['name']]})"
        if mount["count"] == 1:
            del mount["count"]
    return mounts


def count_of(word: str) -> int:
    return max(1, int(word)) if word.isdecimal() else COUNTS.get(word, 1)


def listed_heads(described: str) -> int | None:
    """Of "One pilot, one co-pilot and two gunners". None unless every post has its number."""
    posts = re.split(r",? and |[,;] ?", described.lower().strip(" ."))
    counted = [
        re.fullmatch(rf"{COUNT}(?!hundred|thousand|to |or )[^\d()]+", each) for each in posts
    ]
    return sum(count_of(each[1]) for each in counted if each) if all(counted) else None


def guess_crew(
    described: str, alone: bool, silhouette: int, mounts: list[dict[str, Any]], reading: Remarks
) -> int:
    """A stat block describes its crew in free text, and counts many who never take a turn."""
    posts = set(re.findall("gunner|co-?pilot|engineer", described.lower()))
    if silhouette <= LARGEST_FIGHTER:
        crew = 2 if posts - {"engineer"} else 1
    elif alone and not posts:
        crew = 1
    else:
        crew = min(LARGEST_GUESSED_CREW, 2 + sum(mount.get("count", 1) for mount in mounts))
        crew = min(crew, listed_heads(described) or crew)
    reading.remark(f'guessed a crew of {crew} who take turns, from "{described[:80]}"')
    return crew
