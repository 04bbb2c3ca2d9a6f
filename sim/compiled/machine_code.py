"""Optimise a translated program into an object file, and load one into this process."""

import sys
from functools import cache
from typing import Any

import llvmlite
import llvmlite.binding as llvm

from sim.compiled.runtime import ENTRY, READS_ONLY, Entry, entry_at, imports

#: These take a third of the time of LLVM's standard pipeline, which is kept for long runs.
QUICK_PASSES = (
    *("always_inliner", "global_dead_code_eliminate", "ipsccp", "simplify_cfg"),
    *("new_gvn", "instruction_combine", "simplify_cfg") * 2,
)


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


def target_machine(level: int = 1) -> Any:
    cpu, features = host()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # Direct calls, and short addresses. Level 0 would bind `memcpy` lazily: see `runtime`.
    if level and target.name == "x86-64" and sys.platform == "linux":
        return target.create_target_machine(
            cpu, features, opt=level, reloc="pic", codemodel="small"
        )
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=level, reloc=relocation, jit=True)


def quick_passes() -> Any:
    passes = llvm.create_new_module_pass_manager()
    for name in QUICK_PASSES:
        getattr(passes, f"add_{name}_pass")()
    return passes


def module_for(machine: Any, assembly: str) -> Any:
    module = llvm.parse_assembly(assembly, llvm.create_context())
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    return module


def assemble_roughly(assembly: str) -> bytes:
    """In a tenth of the time, for code that runs several times slower."""
    machine = target_machine(0)
    # At this level LLVM drops any call that writes no memory, even the one that gives up.
    assembly = assembly.replace(READS_ONLY, "")
    return bytes(machine.emit_object(module_for(machine, assembly)))


def assemble(assembly: str, thorough: bool) -> bytes:
    machine = target_machine(2 if thorough else 1)
    module = module_for(machine, assembly)
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_interleaving = False
    tuning.loop_unrolling, tuning.inlining_threshold = True, 0
    builder = llvm.create_pass_builder(machine, tuning)
    passes = builder.getModulePassManager() if thorough else quick_passes()
    passes.run(module, builder)
    return bytes(machine.emit_object(module))


def load(code: bytes) -> Entry:
    for name, address in imports().items():
        llvm.add_symbol(name, address)
    # llvmlite's own memory manager keeps code and data within reach of short addresses.
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine(), use_lmm=True)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address = engine.get_function_address(ENTRY)
    engine.detach()  # never freed: a thread may still be inside it when Python exits
    return entry_at(address)
