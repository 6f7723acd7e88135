import pytest

from kusemono_tui.rules.kusemono.conducts import conducts
from tests.scenes import ant, play, scene

GHOST = ["Never seen", "Never hurt"]


@pytest.mark.parametrize(
    ("picture", "keys", "kept"),
    [
        ("@Q", "l", [*GHOST, "Used no device", "Killed only the Queen"]),
        ("@w#\n##Q", "l s l n", [*GHOST, "Used no device", "Killed only by stabbing"]),
        ("@#Q", "z0,0 Q", GHOST),
        ("@w", ". Q", ["Used no device", "Killed nothing"]),
        ("@A", "l Q", [*GHOST, "Used no device"]),
    ],
)
def test_conducts(picture, keys, kept):
    game = scene(picture, A=ant("crier", "active"))
    play(game, keys)
    assert conducts(game.view().tally, game.outcome == "won") == kept
