"""Report every element that the importer does not read."""

from xml.etree.ElementTree import Element

from sim.systems.vehicles.importers.oggdude.elements import Reading, text_of

#: What plays no part in a fight. The scenario's heading says once that these are left out.
NO_PART = """
    key description source sources custom categories type price rarity restricted hp encumbrance
    encumbrancecapacity passengers consumables maxaltitude navicomputer hyperdrivebackup starship
    location turret retractable index sizelow sizehigh
""".split()  # noqa: SIM905
NOTHING = ("", "0", "false")


def report_leftovers(holder: Element, read: str, reading: Reading) -> None:
    """`read` has the tags that were used, with spaces between them."""
    for child in holder:
        if child.tag in NO_PART or child.tag in read.lower().split():
            continue
        if child.tag == "basemods":
            for mod in child:
                what = text_of(mod, "MiscDesc") or text_of(mod, "Key") or words_in(mod)
                reading.remark(f'dropped the mod "{what[:200]}": the rules lack it')
        elif child.tag == "builtinattachments":
            for attachment in child:
                reading.remark(f"dropped the attachment {words_in(attachment)}: the rules lack it")
        elif words := words_in(child):
            reading.remark(f'dropped <{child.tag}>, which has "{words[:80]}"')


def words_in(element: Element) -> str:
    return " ".join(
        word for text in element.itertext() for word in text.split() if word.lower() not in NOTHING
    )
