"""YAML 1.2, in which `no` is a word. Only plain data is built, and only so much of it."""

from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from sim.keys.spelling import quote
from sim.limits import DEEPEST_NESTING, MOST_VALUES

CORE = "tag:yaml.org,2002:"
PLAIN_TAGS = {
    CORE + kind
    for kind in ["map", "seq", "str", "int", "float", "bool", "null", "timestamp", "merge"]
}


def parse_yaml(text: str) -> Any:
    try:
        root = YAML(typ="safe", pure=True).compose(text)
    except MarkedYAMLError as error:
        if "'\\t'" in str(error.problem):
            error.problem = "indent with spaces, not tabs"
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise ValueError(
            f"{line}this is not valid YAML: {error.problem or error.context}"
        ) from None
    except (YAMLError, AssertionError) as error:  # ruamel asserts that it knows a %YAML version
        raise ValueError(f"this is not valid YAML: {' '.join(str(error).split())}") from None
    return {} if root is None else Builder().value(root, DEEPEST_NESTING)


def complaint(node: Any, problem: str) -> ValueError:
    return ValueError(f"line {node.start_mark.line + 1}: {problem}")


class Builder:
    """Counts each use of an alias anew, so that a few lines cannot stand for billions of values."""

    def __init__(self) -> None:
        self.room = MOST_VALUES

    def value(self, node: Any, depth: int) -> Any:
        self.room -= 1
        if self.room < 0:
            raise ValueError(f"with its aliases it has over {MOST_VALUES:,} values; use fewer")
        if not depth:
            raise RecursionError
        if node.tag not in PLAIN_TAGS:
            raise complaint(node, "tags are not read; remove the one that begins with !")
        if isinstance(node, MappingNode):
            return self.mapping(node, depth - 1)
        if isinstance(node, SequenceNode):
            return [self.value(item, depth - 1) for item in node.value]
        return scalar(node)

    def mapping(self, node: Any, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, item in node.value:
            if not isinstance(key, ScalarNode):
                raise complaint(key, "a key must be a name")
            if key.value in own:
                raise complaint(
                    key, f"the key {quote(key.value)} is given twice; keep one, or rename it"
                )
            value = self.value(item, depth)
            if key.tag != CORE + "merge":
                own[key.value] = value
                continue
            for base in value if isinstance(value, list) else [value]:
                if not isinstance(base, dict):
                    raise complaint(key, "<< takes a table of keys")
                merged = base | merged
        return merged | own


def scalar(node: Any) -> Any:
    """A number in any unusual form stays as it was written, for its key to judge."""
    text: str = node.value
    if node.tag == CORE + "null":
        return None
    if node.tag == CORE + "bool" and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if node.tag == CORE + "int" and len(text) < 20 and text.removeprefix("-").isdigit():
        return int(text) if str(int(text)) == text else text
    return text
