"""How much work goes into a frame."""

from dataclasses import dataclass

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


@dataclass(frozen=True)
class Effort:
    """One kind of frame. Past `pixels` the table is drawn smaller and stretched; overlays never."""

    pixels: int
    samples: int  # of multisampling, for smooth edges
    shadow_taps: int
    occlusion_pairs: int
    occlusion_scale: float  # of the picture's width, at which contact shadows are found
    detail: float  # scales a thing's size on screen when its level of detail is chosen
    oversize: int = 1  # drawn this many times as wide, and reduced


@dataclass(frozen=True)
class Quality:
    moving: Effort
    resting: Effort
    shadow_map: int
    scatter: float  # tufts and pebbles to the square inch
    live_shadows: bool = False  # figures keep their shadows while they move


QUALITIES = {
    "low": Quality(
        moving=Effort(
            400_000,
            1,
            shadow_taps=1,
            occlusion_pairs=2,
            occlusion_scale=0.5,
            detail=0.5,
        ),
        resting=Effort(
            1_500_000,
            4,
            shadow_taps=1,
            occlusion_pairs=2,
            occlusion_scale=1,
            detail=0.7,
        ),
        shadow_map=1024,
        scatter=0,
    ),
    "medium": Quality(
        moving=Effort(
            1_500_000,
            1,
            shadow_taps=1,
            occlusion_pairs=2,
            occlusion_scale=0.5,
            detail=0.6,
        ),
        resting=Effort(
            9_000_000,
            4,
            shadow_taps=3,
            occlusion_pairs=2,
            occlusion_scale=0.7,
            detail=1,
        ),
        shadow_map=2048,
        scatter=0.9,
    ),
    "high": Quality(
        moving=Effort(
            9_000_000,
            4,
            shadow_taps=12,
            occlusion_pairs=8,
            occlusion_scale=1,
            detail=1.5,
        ),
        resting=Effort(
            16_000_000,
            4,
            shadow_taps=12,
            occlusion_pairs=8,
            occlusion_scale=1,
            detail=2,
            oversize=2,
        ),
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
