import numpy as np
import pytest
import trimesh

from scenarios import BadFile, load
from scenarios.importing.meshes import read_mesh
from tests.importing.files import RED, box, saved, textured_obj
from tests.importing.test_meshes import imported


def test_companions_are_found_whatever_their_letter_case(tmp_path):
    path = textured_obj(tmp_path, "textures\\PAINT.png")
    (tmp_path / "Textures").mkdir()
    (tmp_path / "paint.png").rename(tmp_path / "Textures" / "Paint.PNG")
    (tmp_path / "tent.mtl").rename(tmp_path / "TENT.MTL")
    assert tuple(read_mesh(path).likeness.near[0].picture[0, 0]) == RED


def test_a_whole_table_keeps_its_size_and_its_slits(tmp_path):
    walls = [box((10, 20, 0), (29.75, 20.3, 3)), box((30.25, 20, 0), (50, 20.3, 3))]
    whole = trimesh.util.concatenate([box((0, 0, -0.25), (72, 48, 0)), *walls])
    scenario, facts = imported(saved(whole, tmp_path / "table.stl"))
    assert scenario.table.size == (72, 48) and "taken for a whole table" in facts["notes"][0]
    starts = np.array([[x, 10, 1.5] for x in (29.6, 29.85, 30.15, 30.4)])
    blocked = scenario.build_table().blocked(starts, starts + np.array([0, 20, 0]))
    assert blocked.tolist() == [True, False, False, True]


def test_the_troop_of_a_look_is_spelled_like_any_other(tmp_path):
    path = saved(box((0, 0, 0), (1, 1, 1.5)), tmp_path / "a.stl")
    imported(path, "--miniature", "ork-boy")
    text = (path := path.with_suffix(".yaml")).read_text()
    path.write_text(text.replace("ork-boy:", "Ork Boy:"))
    assert list(load(path).miniatures) == ["ork-boy"]
    path.write_text(text.replace("ork-boy:", "ork-boyz:"))
    with pytest.raises(BadFile, match=r"line \d+: unknown profile 'ork-boyz'; did you mean"):
        load(path)
