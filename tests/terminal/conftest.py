import pytest

from tests.games import SAMPLES
from tests.terminal.player import Player


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.id)
def game(request):
    return request.param


@pytest.fixture
def launch(tmp_path, store, request):
    """In each game, if the test uses `game`."""
    flags = ["--game", request.getfixturevalue("game").id] if "game" in request.fixturenames else []

    def start(*arguments, level=None, effects=False, **more):
        config = store.directory / "config.toml"
        if not (effects or config.exists() or store.directory.is_file()):
            config.parent.mkdir(exist_ok=True)
            config.write_text("[options]\neffects = false\n")
        if level is not None:
            (tmp_path / "level.toml").write_text(level)
            arguments = (*arguments, "--scenario", tmp_path / "level.toml")
        return Player("--save-dir", store.directory, *flags, *arguments, **more)

    return start
