"""How scenario keys are declared and read, and how mistakes in them are reported.

A table of a scenario file is an attrs class whose annotations say what each key may hold.
"""
