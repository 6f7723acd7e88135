import pytest

from tests.terminal.player import Player


@pytest.fixture
def launch(tmp_path, store):
    def start(*arguments, level=None, **more):
        if level is not None:
            (tmp_path / "level.toml").write_text(level)
            arguments = (*arguments, "--scenario", tmp_path / "level.toml")
        return Player("--save-dir", store.directory, *arguments, **more)

    return start
