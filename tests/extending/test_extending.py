"""The examples in docs/extending.md work as they stand, with no other file edited."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_each_example_is_one_file_that_changes_a_battle(tmp_path):
    for package in ("engine", "models"):
        shutil.copytree(ROOT / package, tmp_path / package)
    page = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
    for path, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.DOTALL):
        assert not (tmp_path / path).exists()
        (tmp_path / path).write_text(text, encoding="utf-8")
    played = subprocess.run(
        [sys.executable, "-m", "tests.extending.battles"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert played.returncode == 0, played.stderr
