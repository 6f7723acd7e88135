import pytest
from textual.geometry import Offset

from kusemono_tui.rules.map.grid import Direction
from kusemono_tui.ui.games.torpg.play import towards
from kusemono_tui.ui.games.torpg.ui import UI
from kusemono_tui.ui.widgets.map_widget import Spot
from tests.dungeons import dungeon, you
from tests.games import ROOM
from tests.terminal.player import Player
from tests.ui.driving import (
    burst,
    click,
    map_cells,
    next_frame,
    rows,
    shell,
    strips,
    style_of,
    text,
)

HELM, VISOR = 'head name="helm" weight=70 armour=9', 'head name="visor" weight=20 sight=2'


def playing(store, game, **settings):
    return shell(store, game, ui=UI, **settings).run_test()


def names(modules):
    return [module.name for module in modules]


async def test_the_side_bar_is_on_the_left_and_has_every_line(store):
    async with playing(store, dungeon(ROOM)) as pilot:
        labels = [row.split()[0] for row in rows(pilot.app)[:11]]
    assert labels == "Aki Int Bits Arm/Shld Shld NRG XP Wght Dlvl Time Rage".split()


async def test_the_numpad_and_the_laptop_keys_do_the_same(store):
    games = [dungeon("@1>", "<.", modules=[HELM]) for _ in range(2)]
    for game, keys in zip(games, ("6065+-", "lgl.><"), strict=True):
        async with playing(store, game) as pilot:
            await burst(pilot, keys)
    assert games[0].encode() == games[1].encode()
    assert (games[0].view().turn, games[0].view().deepest, names(you(games[0]).pack)) == (
        6,
        1,
        ["helm"],
    )


@pytest.mark.parametrize(
    ("grid", "way"),
    [((9, 0), "e"), ((9, 3), "e"), ((9, 4), "se"), ((-1, -7), "n"), ((-2, 2), "sw")],
)
def test_a_click_counts_as_the_nearest_direction(grid, way):
    assert towards((0, 0), grid) is Direction(way)


async def test_clicks_move_you_and_the_four_buttons_work(store):
    game = dungeon("@..\n.1>", "<.", modules=[HELM])
    async with playing(store, game) as pilot:
        await click(pilot, "@", dx=10, dy=5)
        await click(pilot, "0 Get")
        await click(pilot, "@", dx=12)
        await click(pilot, "+ Down")
        assert game.view().floor == 1
        await click(pilot, "- Up")
        await click(pilot, "i Inv")
        assert (game.view().floor, names(you(game).pack)) == (0, ["helm"])
        assert "Inventory" in text(pilot.app)


async def test_the_inventory_by_mouse(store):
    game = dungeon("@", pack=[HELM, VISOR])
    async with playing(store, game) as pilot:
        await click(pilot, "i Inv")
        await click(pilot, '" helm')
        assert "Moving" in rows(pilot.app)[22]
        (figure,) = (part for row in strips(pilot.app) for part in row if part.text == " armour +9")
        assert figure.style.color.triplet.hex == "#5fff5f"
        await click(pilot, "Legs")
        assert (you(game).worn, game.view().turn, "Moving" in text(pilot.app)) == ((), 0, True)
        await click(pilot, "Head")
        await click(pilot, '" visor')
        assert "For the helm: sight +2 armour -9 Moving" in text(pilot.app)
        await click(pilot, "Head")
        assert names(you(game).worn) == ["helm"]
        await click(pilot, "click it to drop")
    assert (you(game).pack, names(game.view().modules_at((0, 0)))) == ((), ["visor"])


async def test_the_inventory_by_keys(store):
    game = dungeon("@", pack=[HELM, VISOR])
    async with playing(store, game) as pilot:
        await burst(pilot, ["i", "enter", "enter", "l", "enter", "enter"])
        assert (names(you(game).worn), names(you(game).pack)) == (["helm"], ["visor"])
        await burst(pilot, "dcg")
    assert (you(game).worn, names(you(game).pack)) == ((), ["visor", "helm"])


async def test_trading_and_choosing_from_a_heap(store):
    game = dungeon("@&", pack=[HELM, VISOR], bits=500)
    async with playing(store, game) as pilot:
        await burst(pilot, "iddc0jo")
        assert names(you(game).pack) == ["visor"]
        await burst(pilot, "l0olo")
        assert (len(you(game).pack), you(game).bits < 500) == (1, True)
        assert "visor" in names(game.view().stock)


async def test_damage_floats_up_until_the_next_key(store, monkeypatch):
    monkeypatch.setattr("kusemono_tui.ui.games.torpg.floats.FRAME_SECONDS", 999)
    game = dungeon(ROOM.replace("@.", "@s"), worn=["torso armour=9999"], s={"strength": 90})
    async with playing(store, game, effects=True) as pilot:

        def above_the_sludge():
            y, row = next((y, row) for y, row in enumerate(rows(pilot.app)) if "@ s" in row)
            return [rows(pilot.app)[y - up][row.index("@") + 2 :][:2].strip() for up in (1, 2, 3)]

        await burst(pilot, "l")
        damage = str(game.view().blows[0].amount)
        assert above_the_sludge() == [damage, ".", "."]
        await next_frame(pilot)
        assert above_the_sludge() == [".", damage, "."]
        await burst(pilot, "c")
        assert above_the_sludge() == [".", ".", "."]


@pytest.mark.parametrize("settings", [{}, {"effects": True, "screen_reader": True}])
async def test_no_damage_floats_without_effects(store, settings):
    game = dungeon(ROOM.replace("@.", "@s"), worn=["torso armour=9999"], s={"strength": 90})
    async with playing(store, game, **settings) as pilot:
        await burst(pilot, "l")
        assert game.view().blows
        assert not any(glyph.isdigit() for glyph, _ in map_cells(pilot.app).values())


@pytest.mark.parametrize("size", [(80, 24), (121, 40), (200, 60), (203, 61)])
async def test_a_click_anywhere_on_a_grid_hits_it_at_every_size(store, size):
    game = dungeon("\n".join(["." * 60] * 20 + ["." * 50 + "@..s......"] + ["." * 60] * 20))
    async with shell(store, game, ui=UI).run_test(size=size) as pilot:
        cells, screen = map_cells(pilot.app), pilot.app.screen
        beacon = style_of(pilot.app, "@").bgcolor
        yours = [at for at, (_, style) in cells.items() if style.bgcolor == beacon]
        assert len(yours) == (8 if size[0] >= 200 else 2)
        assert [at for at in cells if screen.target_at(Offset(*at)) == Spot((50, 20))] == yours
        sludge = next(at for at, (glyph, _) in cells.items() if glyph == "s")
        assert screen.target_at(Offset(*sludge)) == Spot((53, 20))


async def test_a_known_trap_and_a_crawling_pace_ask_first(store):
    game = dungeon("@^1.", modules=["torso weight=1200"])
    async with playing(store, game) as pilot:
        await burst(pilot, "llh")
        assert "There is a spike trap" in text(pilot.app)
        await burst(pilot, "cgol")
        assert ("about 6 turns" in text(pilot.app), you(game).at) == (True, (2, 0))
        await burst(pilot, "oidcgoh")
        assert "overloaded: a move" in text(pilot.app)


async def test_a_crawl_that_was_agreed_to_stays_agreed_when_a_wall_refuses_the_move(store):
    game = dungeon("@1..", modules=["torso weight=1200"])
    async with playing(store, game) as pilot:
        await burst(pilot, "lgokol")
        assert you(game).at == (2, 0)


async def test_at_a_fabricator_a_deal_takes_two_clicks_and_the_floor_is_listed(store):
    game = dungeon("@&", pack=[HELM, VISOR, HELM], bits=999)
    async with playing(store, game) as pilot:
        await burst(pilot, "lidc0")
        assert "On the floor" in text(pilot.app)
        await click(pilot, "The fabricator", dy=1)
        for _ in range(3):
            await click(pilot, "It buys", dy=1)
    assert (names(you(game).pack), you(game).bits) == (["visor"], 999)


async def test_f_fires_at_the_nearest_monster_or_the_marked_one(store):
    game = dungeon("s..@....c", worn=["weapon blast=2 reach=9"], c={"strength": 1})
    async with playing(store, game) as pilot:
        await burst(pilot, "f")
        assert "blast the sludge" in text(pilot.app)
        await burst(pilot, ["space", "space", "f", "f"])
        assert text(pilot.app).count("blast the scrap crab") == 2


async def test_with_no_blaster_f_closes_in_on_a_shooter_and_then_hits(store):
    game = dungeon("@...\n....\n...i", level=9, i={"strength": 9})
    async with playing(store, game) as pilot:
        assert "f fight" in text(pilot.app) and "s stand" not in text(pilot.app)
        await burst(pilot, "ffff")
        assert "You hit the bolt imp" in text(pilot.app)


@pytest.mark.parametrize(
    ("picture", "words"), [("@s", "You hit the sludge"), ("@..s", "too little energy")]
)
async def test_with_no_energy_f_hits_what_is_beside_a_gunner_but_takes_no_step(
    store, picture, words
):
    game = dungeon(picture, worn=["weapon blast=2 reach=9 cost=5"], energy=0)
    async with playing(store, game) as pilot:
        await burst(pilot, "f")
        assert (words in text(pilot.app), you(game).at) == (True, (0, 0))


@pytest.mark.parametrize("mouse", [True, False])
def test_the_mouse_is_captured_only_where_it_is_used_and_is_given_back(store, mouse):
    store.directory.mkdir()
    (store.directory / "config.toml").write_text(f"[options]\nmouse = {str(mouse).lower()}")
    with Player("--save-dir", store.directory) as player:
        player.wait_for("New run")
        assert b"?1000h" not in player.output
        player.type("gj\rn\r")
        player.wait_for("i Inv")
        assert (b"?1000h" in player.output) == mouse
        y = next(y for y, row in enumerate(player.screen.display) if "i Inv" in row)
        player.type(f"\x1b[M#ll\x1b[<0;3;{y + 1}M\x1b[<0;3;{y + 1}m" if mouse else "i")
        player.wait_for("Inventory")
        assert "Time 0 " in player.text
        player.type("\x11")
        assert player.wait_for_exit() == 0
        assert player.output.rfind(b"?1000l") >= player.output.rfind(b"?1000h")
