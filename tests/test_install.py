import os
import subprocess
import sys
import zipfile

from tests.terminal.player import Player


def test_a_wheel_plays_outside_the_checkout_with_its_styles_and_lessons(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, check=True, capture_output=True, timeout=120)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert "kusemono = kusemono_tui.cli:main" in next(site.glob("*/entry_points.txt")).read_text()

    monkeypatch.chdir(site)  # python -m looks here before it looks at the editable install
    with Player("--seed", 1, "--save-dir", os.fspath(tmp_path / "saves")) as player:
        player.wait_for("Shield 12/12")
        assert player.screen.display[1].index("HP") == 57
        player.type("Qo\rl")
        player.wait_for("The stab")
