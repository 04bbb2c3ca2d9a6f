"""An object of the site's JSON. Each field is taken out as it is read, and the rest is reported."""

from typing import Any

from sim.plugin.importing import Remarks, items_in
from sim.plugin.keys import plain, quote

#: What plays no part in a vehicle fight. The scenario's heading says once that these are left out.
NO_PART = """
    id fullname group description tags source image named favourite devonly manufacturer
    navicomputer encumbrance passengers consumables price rarity restricted hardpoints soak gear
"""
OTHER_SPELLINGS = {"armour": "armor", "defence": "defense", "crit": "critical"}


class Fields:
    def __init__(self, value: Any, remarks: Remarks, label: str = "") -> None:
        given = value if isinstance(value, dict) else {}
        if value and not given:
            remarks.remark(f"dropped {label}: it is {quote(value)}, and no table")
        names = (plain(name) for name in given)
        self.left = {
            OTHER_SPELLINGS.get(name, name): each
            for name, each in zip(names, given.values(), strict=True)
        }
        self.remarks = remarks
        self.parts: list[Fields] = []

    def take(self, name: str) -> Any:
        return self.left.pop(name, None)

    def text(self, name: str) -> str:
        value = self.take(name)
        return "" if value is None else " ".join(str(value).split())

    def whole(self, name: str, low: int, high: int, guess: int) -> int:
        return self.remarks.whole(name, self.take(name), low, high, guess)

    def listed(self, name: str) -> list[Any]:
        value = self.take(name)
        if isinstance(value, str):
            return items_in(value, outside_brackets=True)
        return [each for each in (value if isinstance(value, list) else [value]) if each]

    def part(self, name: str) -> "Fields":
        self.parts.append(Fields(self.take(name), self.remarks, name))
        return self.parts[-1]

    def report_rest(self) -> None:
        for name, value in self.left.items():
            if value and name not in NO_PART.split():
                self.remarks.remark(f"dropped {quote(name)}, which has {quote(str(value))}")
        for part in self.parts:
            part.report_rest()
