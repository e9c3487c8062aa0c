"""Mesa forgives what other drivers do not, so the shaders also face Khronos's own compiler."""

import shutil
import subprocess

import pytest
from panda3d.core import Shader

from app.view import gl

VERTEX_OF = {
    **dict.fromkeys(("dome", "field", "mark", "outline"), "decal"),
    **dict.fromkeys(("glass", "highlight"), "mesh"),
    **dict.fromkeys(("compose", "occlusion"), "screen"),
}


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="glslang is not installed")
@pytest.mark.parametrize("switch", [0, 1])
@pytest.mark.parametrize("fragment", sorted(path.stem for path in gl.SHADERS.glob("*.frag")))
def test_every_program_is_strict_glsl_150(fragment, switch, tmp_path):
    constants = dict.fromkeys(("PAINTED", "CLOTH", "FORM"), switch)
    constants |= dict.fromkeys(("SHADOW_TAPS", "PAIRS"), 1 + switch)
    program = gl.shader(VERTEX_OF.get(fragment, fragment), fragment, **constants)
    stages = {tmp_path / "a.vert": Shader.ST_vertex, tmp_path / "a.frag": Shader.ST_fragment}
    for path, stage in stages.items():
        path.write_text(program.get_text(stage), encoding="utf-8")
    done = subprocess.run(["glslangValidator", "-l", *stages], capture_output=True, text=True)
    assert not done.returncode, done.stdout
