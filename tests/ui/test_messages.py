"""The pane of latest messages."""

import pytest
from textual.geometry import Size

from kusemono_tui.rules.contract import Event
from kusemono_tui.ui.widgets.messages import latest_lines

OLDER = [Event("hit", "The drone hits you for 7."), Event("hit", "You hit the drone for 11.")]
NEWER = [Event("hit", "It dies.")]


def shown(turns, tones, height):
    lines = latest_lines(turns, tones, "(more) ", Size(48, height))
    return ["".join(text for text, _ in line).strip() for line in lines]


@pytest.mark.parametrize("tones", [{}, None], ids=["fresh", "stale"])
def test_an_older_turn_that_does_not_fit_loses_whole_messages(tones):
    assert shown([NEWER, OLDER], tones, 2) == ["You hit the drone for 11.", "It dies."]


def test_an_older_message_is_left_out_rather_than_cut():
    long = [Event("hit", "The drone, which has come a long way, hits you for 11.")]
    assert shown([NEWER, long], {}, 2) == ["It dies."]


def test_only_a_fresh_turn_says_that_there_is_more():
    assert shown([OLDER], {}, 1) == ["(more) You hit the drone for 11."]
    assert shown([OLDER], None, 1) == ["You hit the drone for 11."]
