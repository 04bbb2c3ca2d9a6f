"""Find the files, and convert each ship and each person."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sim.plugin import BadInputError
from sim.plugin.importing import Draft, Imported, Remarks, read_json
from sim.systems.vehicles.importers.adversaries.fields import Fields
from sim.systems.vehicles.importers.adversaries.people import read_person
from sim.systems.vehicles.importers.adversaries.ships import read_ship
from sim.systems.vehicles.importers.fleets import MOST_PEOPLE, MOST_VEHICLES, finished, new_draft
from sim.systems.vehicles.loading.skill_list import CHARACTERISTICS

KINDS = {"ships": ("silhouette", "speed", "handling"), "templates": CHARACTERISTICS}
LIMITS = {"ships": (MOST_VEHICLES, "vehicles"), "templates": (MOST_PEOPLE, "people")}


def import_adversaries(*paths: str | os.PathLike[str]) -> Imported:
    """From files of adversaries or of vehicles, or folders of them."""
    draft = new_draft([])
    for path, content in read_all([Path(path) for path in paths], draft):
        entries = content if isinstance(content, list) else [content]
        odd = [at + 1 for at, entry in enumerate(entries) if not add_entry(draft, entry, path)]
        if odd:
            which = "" if len(odd) == len(entries) else f"entry {', '.join(map(str, odd))} of "
            draft.remarks.append(f"dropped {which}{path.name}: it has no `characteristics`")
    if not draft.sections:
        problem = "there is no adversary or vehicle in it"
        raise BadInputError(os.fspath(paths[0]), problem, *draft.remarks)
    return finished(draft, "the sw-adversaries site")


def read_all(paths: list[Path], draft: Draft) -> Iterator[tuple[Path, Any]]:
    """A bad file in a folder is passed over with a remark; one that was named is an error."""
    for path in dict.fromkeys(paths):
        if not path.is_dir():
            yield path, read_json(path)
            continue
        for file in sorted(path.rglob("*")):
            if file.suffix.lower() == ".json" and file.name[0] != "." and file not in paths:
                try:
                    content = read_json(file)
                except BadInputError as error:
                    draft.remarks.append(f"dropped {file.name}: {error.problems[0]}")
                else:
                    yield file, content


def add_entry(draft: Draft, entry: Any, path: Path, remarks: Remarks | None = None) -> bool:
    """Whether it is a ship or a person."""
    fields = Fields(entry, remarks or Remarks())
    scores = Fields(fields.left.get("characteristics"), Remarks()).left
    section = next((kind for kind, names in KINDS.items() if scores.keys() & names), None)
    if section is None:
        return False
    most, what = LIMITS[section]
    if len(draft.sections.get(section, ())) == most:
        raise BadInputError(str(path), f"there are too many {what}; import {most:,} at most")
    name = fields.text("name")
    keys = read_ship(fields) if section == "ships" else read_person(fields)
    fields.report_rest()
    draft.add(section, name, keys, fields.remarks)
    return True
