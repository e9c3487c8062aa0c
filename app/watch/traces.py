"""What a battle leaves on the table: where each unit went, and where each model fell."""

from app.view import overlays
from engine.analysis import Analysis
from models.colours import legible

SHAPES = ("dot", "triangle", "square", "diamond")


def trails(analysis: Analysis) -> list[overlays.Overlay]:
    """Flight is dashed. Each unit's name marks where it set out from."""
    drawn: list[overlays.Overlay] = []
    named = set()
    for trail in analysis.trails:
        colour = legible(analysis.board.scenario.scheme(trail.side).primary)
        drawn.append(overlays.Path(trail.points, colour, dashed=trail.pace == "flee", width=4))
        if trail.unit not in named:
            named.add(trail.unit)
            name = analysis.state.units[trail.unit].name
            drawn.append(overlays.Label(trail.points[0], name, colour))
    return drawn


def casualty_map(analysis: Analysis) -> list[overlays.Overlay]:
    """Each side's dead have a shape of their own."""
    scheme = analysis.board.scenario.scheme
    return [
        overlays.Marker(
            each.model.at,
            SHAPES[each.side % len(SHAPES)],  # type: ignore[arg-type]
            legible(scheme(each.side).primary),
            size=22 if each.model.leader else 16,
        )
        for each in analysis.casualties
        if each.model.at
    ]
