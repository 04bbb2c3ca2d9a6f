"""What the automated player works out about each ship before a fight."""

from events.vehicles.sheets import Gun, Ship, Zone
from sim.plugin import State, sheet


@sheet
class Firepower:
    best_range: int  # at which all its guns reach
    broadsides: tuple[int, ...]  # the damage that bears, by Zone


def estimates(sheets: State) -> State:
    rows = []
    for ship in sheets[Ship]:
        guns = [sheets[Gun][gun] for gun in ship.guns]
        broadsides = tuple(
            sum(gun.damage for gun in guns if ship.small or gun.arcs >> zone & 1) for zone in Zone
        )
        rows.append(Firepower(min((gun.reach for gun in guns), default=0), broadsides))
    return {Firepower: tuple(rows)}
