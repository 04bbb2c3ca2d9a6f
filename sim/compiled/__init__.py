"""The bridge from rule code to machine code, and the only package that imports Numba.

`program` finds and fingerprints the code, `subset` checks it, `rewriting` settles its names,
`translation` has Numba type and lower it, `machine_code` optimises, caches and loads the result,
and `table` lays out the memory it runs on. A cached program starts without Numba.

Compiled code never raises. Wherever Python would raise, or would need more than 64 bits, it gives
the battle up, and the batch plays that battle on the interpreter. So the engines cannot differ in
silence, and every error is the interpreter's own.
"""
