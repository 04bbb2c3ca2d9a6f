"""A longsword duel on dnd5e-engine, in its own Python. Prints: battles events seconds"""

import asyncio
import sys
from time import perf_counter

import dnd5e_engine as dnd

STATS = {"hp_current": 20, "hp_max": 20, "ac": 14, "attack_bonus": 5}
SWING = dnd.PlayerIntent(intent_type="attack", target_id="mon:b", weapon_id="longsword")


async def events_of(seed: int) -> int:
    first = dnd.PartyMemberSpec(
        entity_id="char:a", name="a", initiative=2, strength=16, zone_id=dnd.cell_id(0, 0), **STATS
    )
    second = dnd.EncounterMemberSpec(
        entity_id="mon:b",
        entity_type="Monster",
        name="b",
        initiative=1,
        damage_dice="1d8+3",
        zone_id=dnd.cell_id(1, 0),
        **STATS,
    )
    grid = dnd.GridScene(width=2, height=1)
    start = await dnd.start_combat(
        session_id=str(seed), party=[first], encounter=[second], grid_scene=grid, rng_seed=seed
    )
    while min((view := dnd.get_live(start.handle)).tracked_hp.values()) > 0 and not view.ended:
        if view.current_turn_index == 0:
            await dnd.submit_player_intent(start.handle, "char:a", SWING)
        else:
            await dnd.advance_monster_turn(start.handle)
    events = len(dnd.drain_pending_events(start.handle))
    return events + len((await dnd.end_combat(start.handle)).events)


async def main(battles: int) -> None:
    await events_of(battles)  # loads its data
    began = perf_counter()
    events = sum([await events_of(seed) for seed in range(battles)])
    print(battles, events, perf_counter() - began)


asyncio.run(main(int(sys.argv[1])))
