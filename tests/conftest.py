import gc
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from kusemono_tui.storage.store import Store

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("soak", settings.get_profile("seeded"), max_examples=1500)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.scenes", "tests.ui.driving", "tests.terminal.checks")


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="full-size runs in place of samples")


def pytest_configure(config):
    if config.getoption("--soak"):
        settings.load_profile("soak")


def pytest_collection_finish():
    """With the usual thresholds, looking for garbage takes a tenth of the suite's time."""
    gc.freeze()
    gc.set_threshold(50_000, 5, 5)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--soak"):
        items[:] = [item for item in items if is_in_the_sample(item)]


def is_in_the_sample(item):
    game = item.callspec.params.get("game") if hasattr(item, "callspec") else None
    is_repeat = "launch" in item.fixturenames and game is not None and game.id != "kusemono"
    return not item.get_closest_marker("soak") and (
        not is_repeat or item.get_closest_marker("every_game")
    )


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path):
    """No test depends on the terminal that it runs in, or touches the player's own saves."""
    for name in ("NO_COLOR", "COLORTERM", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "saves")) as store:
        yield store
