"""The templates. Everything that they are given is escaped, so users' text stays text."""

from collections.abc import Iterable, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from models.miniatures.parts import EMBLEMS


def polyline(points: Iterable[Sequence[float]]) -> str:
    return " ".join(f"{point[0]:.1f},{point[1]:.1f}" for point in points)


def emblem_outline(name: str, x: float, y: float, radius: float) -> str:
    return polyline((x + across * radius, y - up * radius) for across, up in EMBLEMS[name])


TEMPLATES = Environment(
    loader=PackageLoader("app.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters |= {"polyline": polyline, "outline": emblem_outline}
