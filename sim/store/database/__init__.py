"""The SQLite file behind `--db`: its schema and its transactions.

It knows nothing of battles, and of this project imports only `sim.keys`, to complain.
"""
