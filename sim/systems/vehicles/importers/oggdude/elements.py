"""Read the generator's XML, in which elements come in any order and often go missing."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from sim.plugin.importing import LARGEST_UNPACKED_FILE, Remarks, blamed_on, decode, read_bytes

MOST_OF_ONE_MOUNT = 1000


def read_xml(path: Path) -> Element:
    """Its tags are put in lower case, without their namespace."""
    with blamed_on(path):
        # The declaration often names an encoding that an editor has since changed.
        text = decode(read_bytes(path, LARGEST_UNPACKED_FILE))
        text = re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text)
        try:
            root: Element = ElementTree.fromstring(re.sub(r"&(?!#?\w+;)", "&amp;", text))
        except DefusedXmlException:
            raise ValueError("entities are not read; remove its <!DOCTYPE>") from None
        except ElementTree.ParseError as error:
            raise ValueError(f"this is not valid XML: {error}") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    return root


def text_of(element: Element, path: str) -> str:
    return " ".join(
        re.sub(
            "[\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "", element.findtext(path.lower()) or ""
        ).split()
    )


def is_true(element: Element, path: str) -> bool:
    return text_of(element, path).lower() in ("true", "1", "yes")


class Reading(Remarks):
    """One vehicle on its way in."""

    def count(self, element: Element, tag: str) -> int:
        return self.number(element, tag, 1, MOST_OF_ONE_MOUNT, 1) if text_of(element, tag) else 1

    def number(self, element: Element, tag: str, low: int, high: int, guess: int) -> int:
        return self.whole(tag, text_of(element, tag), low, high, guess)
