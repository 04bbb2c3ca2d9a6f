"""The bridge from rule code to machine code, and the only package that imports llvmlite.

`program` finds and fingerprints the code, and `subset` checks its syntax. `translation` has
`statements`, `expressions` and `calls` type each function and write it as LLVM assembly.
`machine_code` optimises and loads the result, `cache` keeps it, and `table` lays out its memory.
For a long run, `tailoring` tells the translation what one scenario fixes, and `profiling`
which of its branches and calls are the usual ones.

Compiled code never raises. Wherever Python would raise, or would need more than 64 bits, it gives
the battle up, and the batch plays that battle on the interpreter. So the engines cannot differ in
silence, and every error is the interpreter's own.
"""
