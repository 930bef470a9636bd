"""The files in deploy/."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not shutil.which("git"), reason="It needs git.")
def test_a_clone_made_on_windows_keeps_the_line_ends_that_linux_needs(tmp_path):
    shutil.copytree(ROOT / "deploy", tmp_path / "deploy")
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for words in ("init", "add .", "checkout-index --all --prefix=clone/"):
        subprocess.run(["git", "-c", "core.autocrlf=true", *words.split()], cwd=tmp_path, check=True)
    cloned = {file.name: b"\r" in file.read_bytes() for file in (tmp_path / "clone/deploy").iterdir()}
    assert cloned == {"entrypoint.sh": False, "village-killer.service": False}
