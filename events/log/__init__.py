"""The stored forms of a battle: binary (`codec`) and JSON Lines (`jsonl`). Imports no `sim`."""
