"""The way into machine code, and the way out of it when a battle is given up.

Giving up is a `longjmp` back to the entry, so no call has a status to test. Machine code owns no
memory or lock that this could leak. Each thread keeps its way back in Python's thread storage.
"""

import ctypes
import platform
import sys
from collections.abc import Callable
from functools import cache, partial

ENTRY = "battlefold_main"
#: Takes a table's address; returns 0, or else the battle in play was given up. Releases the GIL.
Entry = Callable[[int], int]

LONGJMP = "longjmp" if sys.platform == "win32" else "_longjmp"
# On x86-64 Linux the loader reserves no room for the address of a function that is bound lazily,
# and aborts if that room would begin a new page. The flag is for LLVM's own calls, such as memcpy.
IS_EAGER = sys.platform == "linux" and platform.machine() == "x86_64"
BINDING = "nonlazybind" * IS_EAGER
FLAGS = '!llvm.module.flags = !{!900}\n!900 = !{i32 7, !"RtLibUseGOT", i32 1}' * IS_EAGER
READS_ONLY = "memory(read)"
# Only Windows reads `_setjmp`'s second argument: null asks for a jump that unwinds nothing.
RUNTIME = f"""
{FLAGS}
%checked = type {{i64, i1}}
@storage = internal global ptr null

declare i32 @_setjmp(ptr, ptr) returns_twice nounwind {BINDING}
declare void @{LONGJMP}(ptr, i32) noreturn nounwind {BINDING}
declare i32 @PyThread_tss_set(ptr, ptr) nounwind {BINDING}
declare ptr @PyThread_tss_get(ptr) nounwind {BINDING}

define i32 @{ENTRY}(ptr %storage, ptr %table) nounwind {{
  %way_back = alloca [128 x i64], align 16
  store atomic ptr %storage, ptr @storage unordered, align 8
  call i32 @PyThread_tss_set(ptr %storage, ptr %way_back)
  %status = call i32 @_setjmp(ptr %way_back, ptr null) returns_twice
  %is_first_return = icmp eq i32 %status, 0
  br i1 %is_first_return, label %play, label %gave_up
play:
  call void @main(ptr %table)
  ret i32 0
gave_up:
  ret i32 1
}}

define internal void @give_up() cold noinline noreturn nounwind {READS_ONLY} {{
  %storage = load atomic ptr, ptr @storage unordered, align 8
  %way_back = call ptr @PyThread_tss_get(ptr %storage)
  call void @{LONGJMP}(ptr %way_back, i32 1)
  unreachable
}}
"""


def imports() -> dict[str, int]:
    """The address of each function that `RUNTIME` declares."""
    c_library = ctypes.CDLL("msvcrt" if sys.platform == "win32" else None)
    functions = {name: c_library[name] for name in ("_setjmp", LONGJMP)}
    functions |= {name: ctypes.pythonapi[name] for name in ("PyThread_tss_set", "PyThread_tss_get")}
    return {name: ctypes.cast(each, ctypes.c_void_p).value or 0 for name, each in functions.items()}


@cache
def thread_storage() -> ctypes.c_void_p:
    allocate = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThread_tss_alloc", ctypes.pythonapi))
    storage = ctypes.c_void_p(allocate())
    if ctypes.pythonapi.PyThread_tss_create(storage):
        raise MemoryError("no thread storage is left")
    return storage


def entry_at(address: int) -> Entry:
    function = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p)(address)
    return partial(function, thread_storage())
