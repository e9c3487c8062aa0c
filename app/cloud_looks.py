"""How each kind of lingering cloud or field looks, so that no two can be mistaken."""

from typing import NamedTuple

from app.view import overlays
from engine.templates import Cloud, CloudKind

FACE_DOWN = 0.7  # the radius at which a field of unknown size is drawn
OVERHEAD = 2.0  # inches: the least height of a label, which would otherwise hide troops
FLAME = 0.8  # of a burning square, so that those who live through it can still be seen

Part = overlays.Dome | overlays.Fire | overlays.Ring | overlays.Label


class Look(NamedTuple):
    form: overlays.DomeForm
    colour: str
    ink: str  # of its edge and its label


LOOKS: dict[CloudKind, Look] = {
    "smoke": Look("smoke", overlays.SMOKE, overlays.WHITE),
    "gate": Look("smoke", overlays.SMOKE, overlays.WHITE),
    "blind": Look("chaff", "#34363f", "#c3c8de"),
    "choke": Look("mist", "#d9a441", "#f0c060"),
    "toxin": Look("froth", "#4fc23a", "#8df06a"),
    "plasma": Look("plasma", overlays.BLUE, overlays.BLUE),
    "warp light": Look("plasma", "#b98cff", "#b98cff"),
    "stasis": Look("glass", "#9ff5e8", "#9ff5e8"),
    "vortex": Look("vortex", "#b23cff", "#d896ff"),
    "rad": Look("trefoil", "#f2ee2e", "#f2ee2e"),
    "tanglefoot": Look("net", "#ff6fae", "#ff8fc0"),
}
# Of bursts that are not high explosive, whether or not they linger.
BURSTS = {kind: look.colour for kind, look in LOOKS.items()} | {
    "anti-plant": "#b98a4a",
    "distortion": "#7a5cff",
    "earth": "#6b5238",
    "flash": "#ffffff",
    "hallucinogen": "#ff6fe0",
    "haywire": "#8fe3ff",
    "scare": "#7f8cff",
    "virus": "#c2d63c",
    "web": "#eef0e0",
}


def drawn(cloud: Cloud) -> list[Part]:
    """On a deck it fills squares. On a table it has an edge and a label too."""
    if cloud.kind == "fire":
        return [overlays.Fire(at, cloud.radius * FLAME) for at in cloud.spread or [cloud.at]]
    look, radius = LOOKS[cloud.kind], cloud.radius or FACE_DOWN
    opacity = 0.55 if cloud.fading else 0.8
    parts: list[Part] = [
        overlays.Dome(at, radius, look.colour, opacity, look.form)
        for at in cloud.spread or [cloud.at]
    ]
    if not cloud.spread:
        x, y, z = cloud.at
        parts.append(overlays.Ring(cloud.at, radius, look.ink, dashed=not cloud.radius))
        top = z + (OVERHEAD if look.form in overlays.FLAT else max(radius, OVERHEAD))
        parts.append(overlays.Label((x, y, top), _title(cloud), look.ink))
    if cloud.halo:
        parts.append(overlays.Ring(cloud.at, cloud.halo, look.ink, dashed=True))
    return parts


def _title(cloud: Cloud) -> str:
    size = f'{cloud.radius:g}"' if cloud.radius else "?"
    return f"{cloud.kind.capitalize()} {size}" + ", fading" * cloud.fading
