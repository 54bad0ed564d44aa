"""Ways to measure two things in one run, taking turns so that the machine's mood is shared."""

import os
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from dataclasses import dataclass
from typing import NamedTuple

ROUNDS = 7
HEXSIDE = ("-c", "from hexside.cli.main import main; main()")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Ratio:
    title: str
    top: float
    bottom: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self):
        ratio = self.top / self.bottom
        met = ratio <= self.at_most if self.at_most else ratio >= self.at_least
        target = f"at most {self.at_most}" if self.at_most else f"at least {self.at_least}"
        figures = f"{self.top:.4g} / {self.bottom:.4g} {self.unit}"
        return f"{self.title:<56}{figures:>24} = {ratio:7.2f}  {target}{'' if met else ': MISSED'}"


def processes(*commands):
    """The least cost of running Python with each list of arguments: noise only ever adds."""
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed Hexside has its bytecode, whatever this shell says about writing it.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        rounds = [[_process(each, environment) for each in commands] for _ in range(ROUNDS)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def calls(*functions, times=1):
    """The least seconds that one call of each function takes."""
    rounds = [[timeit.timeit(each, number=times) for each in functions] for _ in range(ROUNDS)]
    return [min(seconds) / times for seconds in zip(*rounds, strict=True)]


def peak_megabytes(function):
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def _process(arguments, environment):
    start = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, env=environment
    )
    _, child.returncode, usage = os.wait4(child.pid, 0)
    if child.returncode:
        sys.exit(f"This failed: {arguments}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)
