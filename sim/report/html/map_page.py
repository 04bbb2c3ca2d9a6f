"""A map as a page, over its file's own picture, from which a game master reads off squares."""

import re
from typing import Any

from events.core.maps import BattleMap, Terrain
from sim.report.html.maps import centre, path_of_squares, plan_with
from sim.report.html.pages import render
from sim.report.maps import View, caption_of, doors_of, mark_of, prospect_of
from sim.scenario.maps.files import read_export
from sim.scenario.surveying import Survey
from sim.space.maps.addresses import address

#: How each kind of picture begins, in base64.
PICTURES = {"iVBOR": "png", "/9j/": "jpeg", "UklGR": "webp"}


def map_page(survey: Survey, view: View | None, viewer: int) -> str:
    (ground,) = survey.state[BattleMap]
    prospects = (view or {}).items()
    seen = {at for at, each in prospects if each.seen}
    open_squares = (at for at, terrain in enumerate(ground.terrain) if terrain != Terrain.WALL)
    unseen = [at for at in open_squares if view and at not in seen]
    return render(
        "map.html",
        title=survey.name,
        caption=caption_of(ground) + f", as seen from {address(ground, viewer)}" * bool(view),
        plan=plan_with(survey.state, survey.places),
        picture=picture_of(survey),
        unseen=path_of_squares(ground, unseen),
        covered=path_of_squares(ground, (at for at, each in prospects if each.cover)),
        viewer=centre(ground, viewer) if view else None,
        prospects={at: prospect_of(each) for at, each in prospects},
        pieces=[
            (mark_of(number), name, side, address(ground, square), centre(ground, square))
            for number, (name, side, square) in enumerate(survey.pieces)
        ],
        doors=list(doors_of(survey)),
    )


def picture_of(survey: Survey) -> dict[str, Any] | None:
    """The whole map's picture, and where it lies from the corner of the crop."""
    (ground,) = survey.state[BattleMap]
    content = read_export(survey.file) if survey.file else {}
    image = re.sub(r"^data:[^,]{0,40},|\s", "", str(content.get("image") or ""))
    kind = next((kind for start, kind in PICTURES.items() if image.startswith(start)), None)
    if not kind:
        return None
    size = content["resolution"]["map_size"]
    box = {"x": -ground.left, "y": -ground.top, "width": size["x"], "height": size["y"]}
    return box | {"href": f"data:image/{kind};base64,{image}"}
