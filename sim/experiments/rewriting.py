"""Write a scenario's file again with some keys changed, and its comments and layout kept."""

import io
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from sim.errors import BadInputError
from sim.experiments.lookups import extremes_of
from sim.files.json_parser import parse_json
from sim.files.reading import decoded, parse_as_typed, read_bytes, unfenced
from sim.files.writing import announce_output, write_file
from sim.house_rules.files import with_allowed_files
from sim.keys.problems import Place
from sim.keys.spelling import plain
from sim.scenario.files.documents import own_encoding, parse_document, parse_toml, parser_for
from sim.scenario.finding import find_file
from sim.scenario.loading import Scenario, ScenarioLike, build, load
from sim.scenario.resolving.overrides import slot_for
from sim.scenario.resolving.rosters import with_rosters
from sim.scenario.settings import Settings, as_toml, split_path
from sim.scenario.warning import telling_warnings


class Rewriter:
    def __init__(
        self, given: ScenarioLike, base: Scenario, output: str | os.PathLike[str], force: bool
    ) -> None:
        if isinstance(given, dict | Scenario):
            raise BadInputError("-o", "it writes a file's text again; name the scenario's file")
        announce_output(output, force=force)
        self.source, self.base, self.output, self.force = find_file(given), base, output, force
        content = read_bytes(self.source)
        self.text = unfenced(decoded(content, own_encoding(self.source, content))[0])

    def write(self, settings: Settings) -> None:
        write_file(self.output, self.changed(settings).encode(), force=self.force)

    def changed(self, settings: Settings) -> str:
        """Refused unless, from where it will lie, it loads as the fight that was played."""
        parser, path = parser_for(self.source, self.text), Path(self.output)
        rewrite = REWRITERS.get(parser, in_yaml)
        wanted = load(self.base, settings)
        try:
            text = rewrite(self.text, lambda document, make: self.edit(document, make, settings))
            document, _ = with_rosters(parse_document(path, text), path, self.base.system)
            with telling_warnings(lambda already_told: None):
                written = build(with_allowed_files(document), str(path))
            if extremes_of(written) == extremes_of(wanted):
                return text
            problem = "it would not be the same fight"
        except BadInputError as error:
            problem = f"it would not load ({error.problems[0]})"
        except (ValueError, TOMLKitError) as error:
            problem = f"it would not load ({error})"
        fix = f"put it beside {self.source.name}, with the same ending; or leave out -o"
        raise BadInputError(str(path), f"{problem}; {fix}")

    def edit(self, document: Any, make: Callable[[Any], Any], settings: Settings) -> None:
        """A table that is not there is added, as for a combatant from a roster."""
        classes = {"combatants": self.base.system.combatant, **self.base.system.gear}
        for path, value in settings.items():
            keys, holder, place = split_path(path), document, Place(path)
            for depth, key in enumerate(keys):
                cls = classes.get(plain(keys[0])) if depth == 2 else None
                slot = slot_for(key, holder, cls, place)
                place.raise_if_wrong("-o")
                if depth == len(keys) - 1:
                    holder[slot] = make(value)
                elif isinstance(holder, dict) and holder.get(slot) is None:
                    holder[slot] = {}
                holder = holder[slot]


Edit = Callable[[Any, Callable[[Any], Any]], None]


def in_toml(text: str, edit: Edit) -> str:
    document = parse_as_typed(tomlkit.parse, text)
    edit(document, lambda value: tomlkit.value(as_toml(value)))
    return tomlkit.dumps(document)


def in_json(text: str, edit: Edit) -> str:
    document = parse_as_typed(parse_json, text)
    edit(document, lambda value: value)
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


REWRITERS: dict[object, Callable[[str, Edit], str]] = {parse_toml: in_toml, parse_json: in_json}


def in_yaml(text: str, edit: Edit) -> str:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml, written = YAML(), io.StringIO()
    yaml.preserve_quotes = True
    try:
        document = yaml.load(text)
    except YAMLError as error:
        raise ValueError(error) from None
    edit(document, lambda value: value)
    yaml.dump(document, written)
    return written.getvalue()
