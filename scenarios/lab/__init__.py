"""The balance lab: many AI battles of one scenario, and what they say of it. See docs/lab.md."""

from scenarios.lab.comparing import compare
from scenarios.lab.crews import Cluster, Cores, Crew
from scenarios.lab.exporting import write_games, write_json, write_rates, write_units
from scenarios.lab.results import Results
from scenarios.lab.running import Run, simulate
from scenarios.lab.trial import LabError, Trial

__all__ = [
    "Cluster",
    "Cores",
    "Crew",
    "LabError",
    "Results",
    "Run",
    "Trial",
    "compare",
    "simulate",
    "write_games",
    "write_json",
    "write_rates",
    "write_units",
]
