"""The conditions layer that every system hosts. Imports the engine and keys, and no system.

A system's rules module has a member `host`, a module that satisfies `host.Host`. It then calls:

- `timing`: when the battle, a round and a turn begin and end;
- `restrictions`: before it offers choices, to learn what is forbidden or forced;
- `penalties`: for every roll made by choice;
- `remedies`: to offer, weigh and perform the actions against conditions;
- `inflicting`, `holding` and `dying`: when its own rules stun, knock out, grapple, hurt or kill.

Its keys build on those of `keys`, and its start state includes `building.condition_rows`.
"""
