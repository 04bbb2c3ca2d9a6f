"""The stored forms of a battle: the binary log (`codec`) and JSON Lines (`jsonl`)."""
