"""How often a scenario takes each branch and makes each call, from a rough build that counts."""

import re
import threading
from collections import defaultdict
from itertools import count

import numpy as np

from sim.compiled import machine_code
from sim.compiled.program import Particulars, Program
from sim.compiled.table import CompiledTable

#: Some hundreds of battles of most scenarios. What is counted changes only the speed.
SECONDS = 0.25
BRANCH = re.compile(r"^  br i1 (%v\d+), label %b\d+, label %b\d+$", re.M)
CALL = re.compile(r'^(define |  .*call )[^@\n]*(@"[^"]+"|@main|@play_step)\(.*', re.M)
HEAVIEST = 2**31 - 1
#: With fewer calls counted, too much that is usual would be taken for rare.
ENOUGH_CALLS = 500_000


class Profile:
    def __init__(self, assembly: str, program: Program, particulars: Particulars) -> None:
        sites = call_sites(assembly)
        #: By branch: how often it went either way.
        self._branches = np.zeros((len(BRANCH.findall(assembly)), 2), np.int64)
        calls = np.zeros(len(sites), np.int64)
        counting = with_counters(assembly, self._branches.ctypes.data, calls.ctypes.data)
        table = CompiledTable(program, particulars.state, particulars.summaries)
        play_briefly(machine_code.assemble_roughly(counting), table)
        self.is_telling = calls.sum() >= ENOUGH_CALLS
        #: By caller and callee: the share of all calls.
        self.shares: dict[tuple[str, str], float] = defaultdict(float)
        for site, share in zip(sites, calls / max(1, calls.sum()), strict=True):
            self.shares[site] += share

    def weighted(self, assembly: str) -> str:
        """The same assembly, or one with the same branches, with their counts for LLVM."""
        counts = iter(self._branches.clip(1, HEAVIEST).tolist())
        weights = ', !prof !{{!"branch_weights", i32 {}, i32 {}}}'
        return BRANCH.sub(lambda branch: branch[0] + weights.format(*next(counts)), assembly)


def call_sites(assembly: str) -> list[tuple[str, str]]:
    sites, caller = [], ""
    for kind, name in CALL.findall(assembly):
        if kind == "define ":
            caller = name
        else:
            sites.append((caller, name))
    return sites


def with_counters(assembly: str, branches: int, calls: int) -> str:
    """`branches` and `calls` are the addresses of their counts."""
    serial, branch_at, call_at = count(), count(branches, 16), count(calls, 8)

    def counted(line: str, flag: str, address: int) -> str:
        own = f"%count{next(serial)}"
        return (
            f"  {own}.at = select i1 {flag}, i64 {address}, i64 {address + 8}\n"
            f"  {own}.ptr = inttoptr i64 {own}.at to ptr\n"
            f"  {own}.old = load i64, ptr {own}.ptr\n"
            f"  {own} = add i64 {own}.old, 1\n"
            f"  store i64 {own}, ptr {own}.ptr\n{line}"
        )

    assembly = BRANCH.sub(lambda each: counted(each[0], each[1], next(branch_at)), assembly)
    return CALL.sub(
        lambda each: each[0] if each[1] == "define " else counted(each[0], "true", next(call_at)),
        assembly,
    )


def play_briefly(code: bytes, table: CompiledTable) -> None:
    entry, alarm = machine_code.load(code), threading.Timer(SECONDS, table.set, ("halted", True))
    table.set("battles", HEAVIEST)
    alarm.start()
    entry(table.address)  # until it is halted, or gives a battle up
    alarm.cancel()
