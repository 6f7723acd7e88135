"""The living hive on screen, by its keys."""

import re
from types import SimpleNamespace

import pytest
from textual.geometry import Size

from kusemono_tui.rules.kusemono import Kusemono, Relic
from kusemono_tui.rules.kusemono.castes import BY_SYMBOL
from kusemono_tui.rules.kusemono.living.assassins import CALLINGS
from kusemono_tui.rules.kusemono.living.ground import GROUND
from kusemono_tui.rules.kusemono.living.numbers import STUN_TURNS, VEIL_TURNS
from kusemono_tui.rules.kusemono.living.relics import LORE, PAIRS
from kusemono_tui.storage.config import Theme
from kusemono_tui.ui.games.kusemono import inks
from kusemono_tui.ui.games.kusemono.describe import describe
from kusemono_tui.ui.games.kusemono.glyphs import picture_of
from kusemono_tui.ui.games.kusemono.hints import tip
from kusemono_tui.ui.games.kusemono.keys import KEYS
from kusemono_tui.ui.games.kusemono.layers.effects import frames_of
from kusemono_tui.ui.games.kusemono.layers.overlay import Overlay
from kusemono_tui.ui.games.kusemono.layers.overview import overview
from kusemono_tui.ui.games.kusemono.living import help as living_help
from kusemono_tui.ui.games.kusemono.living.ground import KNOT, LOOKS
from kusemono_tui.ui.games.kusemono.panel import near_you, panel
from kusemono_tui.ui.input.keymap import Keymap
from kusemono_tui.ui.session import Step
from kusemono_tui.ui.text.inks import PAPER
from kusemono_tui.ui.text.lines import in_ascii, width_of
from kusemono_tui.ui.text.palette import ASCII, Palette, style_of
from tests.scenes import ant, command, hive, living, play, scene, you
from tests.ui.driving import arrived, burst, rows, shell, text

FULL = ["pebbles", "misericorde", "antennae", "puffball"]
LOWER = "<" + "." * 30


def words(lines):
    return " ".join(" ".join(in_ascii(lines)).split())


def panel_of(view, cursor=None, par=None):
    """As it is at 80x24."""
    session = SimpleNamespace(view=view, name="A name of some length", par=par)
    lines = panel(session, lambda *room: near_you(view, [], cursor, *room), Size(22, 20))
    assert len(lines) <= 20
    assert max(map(width_of, lines)) <= 22
    return words(lines)


def pause(app):
    """Let go of the keys for a while."""
    app.held_keys.time -= 10


def test_each_kind_of_ground_has_a_glyph_that_nothing_else_has():
    others = {*BY_SYMBOL, *"0123456789@?&+<>.#*=_·", *inks.MARKS.values(), inks.UNCERTAIN_MARK}
    glyphs = "".join(LOOKS[symbol].glyph for symbol in GROUND) + KNOT[0]
    for drawn in (glyphs, glyphs.translate(ASCII)):
        assert len(set(drawn) - others) == len(GROUND) + 1
    assert glyphs.translate(ASCII).isascii()


def test_ground_is_drawn_in_sight_and_out_of_it():
    game = living(",:|/!$;%#\n@........\n#######.#\n#######.#\n#####...#")
    lit = picture_of(game.view())
    play(game, "l l l l l l n j b h")
    dark = picture_of(game.view())
    for x, symbol in enumerate(",:|/!$;%"):
        assert lit.at((x, 0))[0] == dark.at((x, 0))[0] == LOOKS[symbol].glyph
        assert dark.at((x, 0))[1].remembered == (symbol not in "!$")
    assert not any(lit.at((x, 0))[1].remembered for x in range(3))
    assert {"$", "{"} <= set(words(overview(game.view(), Size(30, 10), True)))


def test_without_colour_watched_ground_keeps_its_glyph_and_is_inverted():
    view = living("@,.,;....t").view()
    picture, palette = picture_of(view), Palette(Theme.MONOCHROME, False)
    Overlay(True, True).draw(picture, view)
    drawn = [picture.at((x, 0)) for x in (1, 3, 4)]
    inverted = [(glyph, bool(style_of(ink, PAPER, palette).reverse)) for glyph, ink in drawn]
    assert inverted == [('"', False), ('"', True), ("!", False)]


def test_a_sensed_ant_is_drawn_and_told_of_as_a_seen_one():
    game = living("@#t", relics=["antennae"])
    play(game, ". . .")
    view = game.view()
    assert picture_of(view).at((2, 0)) == ("t", inks.ANTS["uninterested"])
    assert "t sentry uninterested" in panel_of(view)
    assert "felt" not in panel_of(view)
    assert "Sight 0 on you" in panel_of(view, cursor=(2, 0))
    assert any(line.startswith("Sentry, uninterested, 2 east") for line in describe(view))


def test_the_panel_has_room_for_everything():
    game = living("@>.......t", LOWER, alarm=3, assassin="conjurer", relics=FULL[:3])
    said = panel_of(game.view())
    for part in ("the Conjurer", "Alarm 3/", "Power 6 Time 0", "page", *FULL[:3], "musters 3"):
        assert part in said
    said = panel_of(game.view(), cursor=(9, 0), par="won")
    for part in ("Par: won", "t sentry Power 6", "Suspicion 0/5", "Can be stabbed"):
        assert part in said


def test_the_panel_counts_down_a_veil_and_a_seal():
    game = living("@/..\n####\nA...", relics=["milk"], A=ant("worker", "lost"))
    play(game, "l l qa")
    assert f"Veiled {VEIL_TURNS - 1}" in panel_of(game.view())
    assert f"holds {game.view().seals[0].turns} turns" in panel_of(game.view())


def test_the_stillstone_is_offered_only_when_waiting_would_hide_you():
    assert "stillstone" in words([tip(living("@...t", relics=["stone"]).view())])
    assert tip(living("@t", relics=["stone"]).view()) == []


def test_describe_tells_the_alarm_the_muster_and_the_ground():
    said = " ".join(describe(living(",@$>", LOWER, alarm=2, assassin="fowler").view()))
    for part in ("the Fowler. Alarm 2", "Blowpipe", "muster 2 hunters", "Dry husks: 1 west"):
        assert part in said
    assert "get at the casket this turn, unseen" in said
    assert "attack" not in said


def test_the_help_tells_all_that_the_tables_do():
    said = words(
        [line for one in living_help.chapters(Keymap(KEYS, {})).values() for line in one(76)]
    )
    facts = [lore.rule for lore in LORE.values()] + [kind.description for kind in GROUND.values()]
    facts += [*PAIRS.values(), *(calling.weakness.text for calling in CALLINGS.values())]
    assert [fact for fact in facts if fact not in said] == []
    assert not re.search(r"\{\w+\}", said)


@pytest.mark.parametrize(
    ("picture", "settings", "word", "grid"),
    [
        ("@$..", {}, "l", (2, 0)),
        ("@!..", {"alarm": 1}, "l", (3, 0)),
        ("@,..", {"mode": "running"}, "l", (3, 0)),
        ("@|t.", {"relics": ["awl"]}, "l", (2, 0)),
        ("@...", {"relics": ["pebbles"]}, "pebbles@2,0", (3, 0)),
        ("@...", {"relics": ["page"]}, "r3,0", (3, 0)),
    ],
)
def test_a_deed_has_an_effect_where_it_lands(picture, settings, word, grid):
    game = living(picture, **settings)
    before, deed = game.view(), command(word)
    step = Step(deed, game.apply(deed))
    assert any(grid in frame for frame in frames_of(before, game.view(), step))


async def test_keys_typed_ahead_neither_choose_a_relic_nor_lose_the_offer(store):
    game = living("@$..\n....", hoard=["dread", "resin", "chart"], relics=["sandals"])
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, [*"ljjoab1.", "enter"])
        for part in ("With your Dancer's sandals", "Resin pot a tool:", "Press a capital"):
            assert part in text(pilot.app)
        await pilot.press("escape")
        assert "relics wait for your choice" in text(pilot.app)
        await burst(pilot, "xlcj")
        assert (len(game.view().offer), you(game).at) == (3, (0, 0))
        pause(pilot.app)
        await burst(pilot, ["j", "enter", "l"])
    assert (game.view().relics, you(game).at) == (("sandals", "resin"), (1, 0))


async def test_a_resumed_offer_reopens_and_a_fifth_relic_asks_what_to_drop(store):
    game = living("@$$", hoard=["awl", "gag", "silk", "milk"], relics=FULL)
    play(game, "l")
    game = Kusemono.decode(game.encode())
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "BB")
        assert "Drop which, for the Wax gag?" in text(pilot.app)
        await burst(pilot, "cAE")
        assert game.view().relics == ("pebbles", "antennae", "puffball", "awl")
        await burst(pilot, "llX")
    assert (game.view().offer, game.view().robbed, game.view().relics[-1]) == ((), 2, "awl")


async def test_travel_and_a_plan_reach_the_casket_and_leave_the_choice_to_you(store):
    game = living("@.......$\n.........")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ["t", "space", "o"])
        await arrived(pilot)
        await burst(pilot, ["h", "f", "space"])
        assert "run 1 and rob the casket" in text(pilot.app)
        await burst(pilot, "oC")
    assert (game.view().relics, you(game).mode) == ((list(Relic)[2],), "searching")


async def test_one_key_goes_through_the_tools_and_each_has_a_forecast(store):
    game = living("@......\n......t", relics=["blowpipe", "thread", "resin", "pebbles"], shield=99)
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "a")
        assert "Blowpipe: dart the sentry" in text(pilot.app)
        assert "t sees 0 confused" in text(pilot.app)
        await burst(pilot, "oaaolaa")
        assert "go back to the knot" in text(pilot.app)
        await burst(pilot, "oi3llllo")
        assert "needs a grid in sight" in text(pilot.app)
        await burst(pilot, "hhho")
    view = game.view()
    assert (view.you.at, view.knot, view.tiles[0][1]) == ((0, 0), None, "-")
    assert hive(game).here.ants[0].confused


async def test_the_rod_and_the_page_show_what_their_relics_would_do(store):
    game = living("@....t#\n......#", relics=["tether", "muffler", "puffball", "page"])
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ["z", "space"])
        for part in ("stuns the sentry", "ride the ball", "@t", "♣♣", f"confused {STUN_TURNS}"):
            assert part in text(pilot.app)
        await burst(pilot, "cc" + "rlll")
        assert "blank page to this grid. The sentry would know" in text(pilot.app)
        assert "Alarm +2" in text(pilot.app)
        await burst(pilot, "o")
    assert (you(game).at, game.view().alarm) == ((3, 0), 2)


async def test_aiming_skips_a_warded_guard_and_finds_a_stair_for_the_page(store):
    game = living("@..>#$\n.;;;A;", LOWER, relics=["page"], A=ant("sentry"))
    floor = hive(game).here
    floor.lay(";", [(4, 1)])
    floor.known = list(floor.rows)
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "rnlllo")
        assert "wards its vault's ants" in text(pilot.app)
        await burst(pilot, ["space", "o"])
    assert you(game).at == (3, 0)


async def test_a_dart_is_first_aimed_at_the_ant_that_sees_you_best(store):
    game = living("@....s\n...w..", relics=["blowpipe"])
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "a")
        assert "dart the soldier" in text(pilot.app)


async def test_three_shouts_in_one_turn_are_told_as_one(store):
    async with shell(store, living("t...t\n.....\n..@..\n.....\nt....", hp=99)).run_test() as pilot:
        await burst(pilot, ".")
        assert "3 ants find you!" in text(pilot.app)
        assert "shouts" not in text(pilot.app)


async def test_a_plan_over_husks_counts_the_ants_that_would_hear(store):
    async with shell(store, living("@,.\n##.\nt..")).run_test() as pilot:
        await burst(pilot, "..fll")
        assert "The husks crackle, and 1 ant would start to hunt!" in text(pilot.app)


async def test_a_dance_and_a_stab_through_a_wall_can_be_planned(store):
    game = living("@|t\n.|.", assassin="dancer", relics=["awl"])
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, ["f", "space"])
        assert "through the wall. You then have one more step" in text(pilot.app)
        await burst(pilot, "o")
        assert "You dance on" in text(pilot.app)
    assert (hive(game).here.ants, game.view().ticks) == ([], 0)


async def test_a_missing_device_is_not_offered_and_the_help_fits_its_chapters(store):
    game = living("@.......A", assassin="listener", A=ant("worker", "lost"))
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "z")
        assert "The Listener carries no rod." in text(pilot.app)
        assert ("r swap" in rows(pilot.app)[-1], "z rod" in rows(pilot.app)[-1]) == (True, False)
        await burst(pilot, "?")
        assert re.match(r" +Keys +Alarm +Ground +Relics +Assassins .*…", rows(pilot.app)[0])
        await burst(pilot, "h")
        assert re.match(r" +… .*Pace +Ants ", rows(pilot.app)[0])


async def test_examine_explains_ground_a_muster_and_a_posted_ant(store):
    game = living("@%>\n...\n.......A", LOWER, alarm=2, A=ant("worker", posted=True))
    play(game, "j n")
    async with shell(store, game).run_test() as pilot:
        await burst(pilot, "xkk")
        assert "Fungus, out of sight. It blocks sight" in text(pilot.app)
        await burst(pilot, "l")
        assert "would muster 2 more hunters on floor 2" in text(pilot.app)
        await burst(pilot, ["space", "."])
        assert "It is posted here" in text(pilot.app)


async def test_the_classic_hive_has_no_use_for_the_new_keys(store):
    async with shell(store, scene("@.")).run_test() as pilot:
        await burst(pilot, "ia")
        assert "'a' does nothing here" in text(pilot.app)
