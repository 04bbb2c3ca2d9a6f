"""Machine code loads, however close to the end of a page its data comes."""

import subprocess
import sys

LOAD_EACH_SIZE = """
from sim.compiled.machine_code import assemble, load
from sim.compiled.runtime import RUNTIME

for size in range(4096 - 96, 4096, 8):
    main = f'''
    @data = global [{size} x i8] zeroinitializer, align 8
    define void @main(ptr %table) {{
      %size = load i64, ptr %table
      call void @llvm.memcpy.p0.p0.i64(ptr @data, ptr %table, i64 %size, i1 false)
      call void @give_up()
      unreachable
    }}'''
    load(assemble(RUNTIME + main, thorough=False))
"""


def test_data_that_nearly_fills_a_page_loads():
    """In a process of its own, since the loader aborts where it has reserved too little."""
    loaded = subprocess.run([sys.executable, "-c", LOAD_EACH_SIZE], capture_output=True, text=True)
    assert (loaded.returncode, loaded.stderr) == (0, "")
