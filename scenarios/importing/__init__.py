"""Heightmaps and meshes from other programs. Telling them apart loads no geometry."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from scenarios.errors import BadFile

HEIGHTMAP_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".raw", ".r16", ".r32")
MESH_SUFFIXES = (".stl", ".obj", ".gltf", ".glb", ".3mf", ".ply")
MOST_IN_A_FOLDER = 500

Progress = Callable[[float, str], object]
"""Hears the share that is done, and what is being done now."""


def quiet(share: float, doing: str) -> None:
    pass


def is_heightmap(path: Path) -> bool:
    return path.suffix.lower() in HEIGHTMAP_SUFFIXES


def is_mesh(path: Path) -> bool:
    return path.suffix.lower() in MESH_SUFFIXES


def meshes_in(source: Path) -> list[Path]:
    """A mesh, or those in a folder and the folders within it. Raises `BadFile` if none."""
    paths = source.rglob("*") if source.is_dir() else [source]
    # macOS leaves a hidden twin beside each file on a memory stick.
    meshes = (p for p in paths if is_mesh(p) and p.is_file() and not p.name.startswith("._"))
    found = sorted(islice(meshes, MOST_IN_A_FOLDER + 1))
    if not found:
        raise BadFile.because(source, f"there is no mesh here ({' '.join(MESH_SUFFIXES)})")
    if len(found) > MOST_IN_A_FOLDER:
        raise BadFile.because(source, f"it holds over the limit of {MOST_IN_A_FOLDER} meshes")
    return found


def title_of(path: Path) -> str:
    """A name for what a file holds."""
    printable = "".join(c if c.isprintable() and c not in "_-" else " " for c in path.stem)
    words = " ".join(printable.split())[:80]
    return words[:1].upper() + words[1:] or "Untitled"
