"""How much work goes into a frame."""

from dataclasses import dataclass

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


@dataclass(frozen=True)
class Effort:
    """One kind of frame. Past `pixels` the table is drawn smaller and stretched; overlays never."""

    pixels: int
    samples: int  # jittered drawings that are averaged, for smooth edges and soft light
    shadow_taps: int
    occlusion_taps: int
    detail: float  # scales a figure's size on screen when its level of detail is chosen


@dataclass(frozen=True)
class Quality:
    moving: Effort
    resting: Effort
    shadow_map: int
    scatter: float  # tufts and pebbles to the square inch
    live_shadows: bool = False  # figures keep their shadows while they move


QUALITIES = {
    "low": Quality(
        moving=Effort(pixels=250_000, samples=1, shadow_taps=1, occlusion_taps=0, detail=0.5),
        resting=Effort(pixels=1_500_000, samples=2, shadow_taps=2, occlusion_taps=4, detail=0.7),
        shadow_map=1024,
        scatter=0,
    ),
    "medium": Quality(
        moving=Effort(pixels=600_000, samples=1, shadow_taps=1, occlusion_taps=2, detail=0.6),
        resting=Effort(pixels=9_000_000, samples=4, shadow_taps=2, occlusion_taps=4, detail=1),
        shadow_map=2048,
        scatter=0.9,
    ),
    "high": Quality(
        moving=Effort(pixels=4_000_000, samples=2, shadow_taps=6, occlusion_taps=10, detail=1.5),
        resting=Effort(pixels=36_000_000, samples=12, shadow_taps=6, occlusion_taps=10, detail=2),
        shadow_map=4096,
        scatter=1.7,
        live_shadows=True,
    ),
}


def known_quality(name: str) -> str:
    if name not in QUALITIES:
        raise ValueError(f"unknown quality {name!r}; choose from {', '.join(QUALITIES)}")
    return name


def quality_for(renderer: str) -> str:
    """The preset that suits the OpenGL renderer of this name."""
    return "medium" if any(name in renderer.lower() for name in SOFTWARE_RENDERERS) else "high"
