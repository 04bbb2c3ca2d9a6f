"""The conditions layer that every system hosts. `sim.plugin.conditions` offers it.

A system's rules module has a member `host`, a module that satisfies `host.Host`. It then calls:

- `timing`: when someone arrives, and when a round and a turn begin and end;
- `restrictions`: before it offers choices, to learn what is forbidden or forced;
- `penalties`: for every roll made by choice;
- `remedies`: to offer and perform the actions against conditions;
- `inflicting`, `changes` and `dying`: when its own rules stun, knock out, grapple, hurt or kill.

Its keys build on those of `keys`, and its start state includes `building.condition_rows`.
"""

import sim.moved  # noqa: F401
