"""Files that would exhaust the machine are refused, having cost little."""

import gzip
import json
import tracemalloc

import pytest

from kusemono_tui.rules import BadScenario, BadState, Refused, adventure
from kusemono_tui.rules.formats.toml import BadToml, Table
from kusemono_tui.storage import replay_file
from kusemono_tui.storage.archive import replay_of
from kusemono_tui.storage.replay_file import packed, unpack
from kusemono_tui.storage.run import Run
from tests.long_runs import EDITIONS
from tests.quests import quest
from tests.runs import played, record_of
from tests.scenes import scene
from tests.ui.driving import burst, shell, text

MB = 2**20


def refusal_and_peak(read, data, kind):
    tracemalloc.start()
    try:
        with pytest.raises(kind) as refusal:
            read(data)
        return str(refusal.value), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("format", [1, 3])
@pytest.mark.parametrize(
    ("key", "megabytes", "limit"),
    [
        ("command", 1, "4 KB"),
        ("command", 60, "4 MB"),
        ("events", 60, "4 MB"),
        ("frame", 60, "4 MB"),
    ],
)
def test_a_small_replay_of_huge_lists(store, format, key, megabytes, limit):
    record = record_of(store, played(store, scene("@"), "Q")) | {"format": format}
    record["steps"][1][key] = "LIST"
    start, end = json.dumps(record, separators=(",", ":")).encode().split(b'"LIST"')
    megabyte = gzip.compress(b"[]," * (MB // 3))
    data = gzip.compress(start + b"[") + megabyte * megabytes + gzip.compress(b"[]]" + end)
    said, peak = refusal_and_peak(unpack, data, BadState)
    assert (len(data) < 92_000, f"limit of {limit}" in said, peak < 30 * MB) == (True, True, True)


@pytest.mark.parametrize(
    ("name", "value", "limit"),
    [
        ("MAX_STEPS", 3, "more steps"),
        ("MAX_BYTES", 900, "1 GB"),
        ("MAX_CHUNK_BYTES", 200, "4 MB"),
        ("MAX_HEADING_BYTES", 200, "32 MB"),
    ],
)
async def test_what_could_not_be_read_is_not_written(store, monkeypatch, name, value, limit):
    data = packed(replay_of(store, played(store, scene("@.."), "l l Q").character))
    monkeypatch.setattr(replay_file, name, value)
    with pytest.raises(BadState, match=limit):
        unpack(data)
    async with shell(store, scene("@..")).run_test(size=(200, 40)) as pilot:
        await burst(pilot, "llQo")
        assert ("No replay file was written" in text(pilot.app), limit in text(pilot.app)) == (1, 1)
        await burst(pilot, ["R", "home"])  # It can still be watched from the database.
        assert "Replay " in text(pilot.app)
    assert [path.suffix for path in store.directory.glob("morgue/*")] == [".txt"]


def test_a_command_that_a_replay_could_not_hold_is_refused(store):
    run = Run.begin(store, EDITIONS["adventure"], quest(), "Aki", None)
    with pytest.raises(Refused, match="limit of 4 KB"):
        run.act(adventure.Save("one" + " " * 5000))
    assert run.view.saves == ()
    run.close()


@pytest.mark.parametrize("shape", ["{} = 1", "[{}]", "[[{}]]", "x = {{ {} = 1 }}"])
@pytest.mark.parametrize("part", ["a", '"a"', " 'a' "])
def test_a_key_of_30000_dotted_parts(shape, part):
    source = "title = '''it's'''\n" + shape.format(".".join([part] * 30_000))
    said, peak = refusal_and_peak(Table.parse, source, BadToml)
    assert (said, peak < MB) == ("line 2: a key has more dotted parts than the limit of 8", True)


def test_every_game_refuses_it(rules):
    with pytest.raises(BadScenario, match="limit of 8"):
        rules.from_scenario(b"a." * 30_000 + b"a = 1")


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_dots_in_texts_and_comments_are_not_parts(quotes):
    dots = "w." * 99 + "w"
    lines = f"\n{dots}\n{quotes[0]}" if len(quotes) == 3 else ""
    source = f"# it's {dots}\na.b.c.d.e.f.g.h = 1.5\nmap = {quotes}{dots}{lines}{quotes} # {dots}"
    assert Table.parse(source).text("map") == dots + lines
