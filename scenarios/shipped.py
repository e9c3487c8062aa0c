"""The shipped scenarios. Listing them loads no geometry, so that it is quick."""

from dataclasses import dataclass
from pathlib import Path

from engine.yaml_text import read_yaml

FOLDER = Path(__file__).parent / "library"


@dataclass(frozen=True)
class Listing:
    name: str
    title: str
    rules: str
    models: int
    briefing: str


def paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*.yaml"))}


def listings() -> list[Listing]:
    found = []
    for name, path in paths().items():
        data = read_yaml(path.read_bytes()).value
        units = [unit for side in data["sides"] for unit in side.get("units", [])]
        models = sum(int(m.get("count", 1)) for unit in units for m in unit.get("models", [unit]))
        found.append(Listing(name, data["name"], data["rules"], models, data["briefing"].strip()))
    return found
