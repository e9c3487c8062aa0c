"""Importing army lists, and refusing files that are past a limit. Each is a whole new process."""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.battlescribe.lists import MARINES, SAMPLES, written
from tests.benchmark.budget import Budget
from tests.files.excesses import EXCESSES

MEMORY_CAP = 2 * 2**30
REFUSE = (
    "import sys, pathlib, tests.files.excesses as e; print(e.refusal(pathlib.Path(sys.argv[1])))"
)
BUDGETS = {
    "import a small roster": Budget(at_most=2000),
    "import the slowest sample roster": Budget(at_most=2000),
    "import the slowest sample catalogue": Budget(at_most=2000),
    "the slowest refusal, under a 2 GB cap": Budget("seconds", at_most=2),
}


def cpu_seconds_of(*arguments):
    """And what it printed."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, command = used(), [sys.executable, *map(str, arguments)]
    ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False)
    assert "Traceback" not in ran.stderr, ran.stderr
    return used() - before, ran.stdout


def refusals(folder):
    for name, excess in EXCESSES.items():
        (path := folder / f"huge{excess.suffix}").write_bytes(excess.content())
        seconds, said = cpu_seconds_of("-c", REFUSE, path)
        assert path.name in said, name
        yield seconds, name


def measure(tick_seconds):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def ticks(path):
            arguments = "-m", "app", "import", path, "-o", folder / "out.yaml"
            return min(cpu_seconds_of(*arguments)[0] for _ in range(2)) / tick_seconds

        figures = {"import a small roster": ticks(written(folder, MARINES))}
        for kind in ("roster", "catalogue") if SAMPLES.is_dir() else ():
            samples = (SAMPLES / f"{kind}s").iterdir()
            figures[f"import the slowest sample {kind}"] = max(map(ticks, samples))
        return figures | {"the slowest refusal, under a 2 GB cap": max(refusals(folder))[0]}
