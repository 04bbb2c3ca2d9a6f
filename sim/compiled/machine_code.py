"""Optimise a translated program into an object file, and load one into this process."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import llvmlite
import llvmlite.binding as llvm

ENTRY = "battlefold_main"
#: Takes a table's address; returns 0, or else the battle in play was given up. Releases the GIL.
Entry = Callable[[int], int]


@cache
def host() -> tuple[str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list the features of every processor
        return llvm.get_host_cpu_name(), ""


def platform() -> str:
    """What an object file depends on, besides its program."""
    return " ".join((llvmlite.__version__, llvm.get_process_triple(), *host()))


def target_machine() -> Any:
    cpu, features = host()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # The settings under which Numba loads its own object files.
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=2, reloc=relocation, jit=True)


def assemble(assembly: str) -> bytes:
    machine = target_machine()
    module = llvm.parse_assembly(assembly, llvm.create_context())
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def load(code: bytes) -> Entry:
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address = engine.get_function_address(ENTRY)
    engine.detach()  # never freed: a thread may still be inside it when Python exits
    return ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p)(address)
