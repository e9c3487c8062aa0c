"""python -m tests.benchmark [TOPIC ...]: each figure beside its budget. Exits 1 if any misses.

A topic is a module here with `BUDGETS` and `measure(tick_seconds)`.
"""

import gc
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from app.cli import NEW_OBJECTS_PER_COLLECTION
from tests.benchmark.budget import Budget
from tests.benchmark.yardstick import yardstick


def topics():
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [path.stem for path in modules if "\nBUDGETS" in path.read_text(encoding="utf-8")]


def row(name, figure, budget):
    limit = f"≤ {budget.at_most:g}" if budget.at_most is not None else ""
    limit += f"≥ {budget.at_least:g}" if budget.at_least is not None else ""
    verdict = "" if budget.is_met(figure) else "MISSED"
    return f"  {name:62} {figure:9.4g} {budget.unit:10} {limit:9} {verdict}"


def main(wanted):
    tick, missed = yardstick().tick(), 0
    print(f"tick: {tick * 1000:.3f} ms")
    for topic in wanted or topics():
        module = import_module(f"tests.benchmark.{topic}")
        print(topic)
        for name, figure in module.measure(tick).items():
            budget = module.BUDGETS.get(name, Budget(""))
            print(row(name, figure, budget), flush=True)
            missed += not budget.is_met(figure)
    return bool(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"HIGHGROUND_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # users' modules are compiled only once
        gc.set_threshold(NEW_OBJECTS_PER_COLLECTION)  # as every command has it
        sys.exit(main(sys.argv[1:]))
