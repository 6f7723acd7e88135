import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules import adventure as do
from kusemono_tui.rules.adventure import Adventure, Kind, Profession, Race, Stat, Trade
from kusemono_tui.rules.adventure.fights.harm import add_wear
from kusemono_tui.rules.adventure.npcs import prices
from kusemono_tui.rules.adventure.tables.items import SLOTS, count_of
from tests.quests import play, quest, thing

RING = {"kind": "ring", "rarity": 5, "strength": 4}


@pytest.fixture(params=["town", "dungeon"])
def market(request):
    """Every service is the same in both."""
    where = {"map": ""} if request.param == "town" else {"npcs": list(Trade)}
    return lambda **settings: quest(**{"gold": 99_999} | where | settings)


def test_you_start_in_town_with_the_kit():
    game = Adventure.new(1)
    with pytest.raises(Refused, match="Create"):
        game.apply(do.Wait())
    with pytest.raises(Refused, match="12 stat points"):
        game.apply(do.Create(Race.ELF, Profession.RANGER, {Stat.LUCK: 9}))
    play(game, do.Create(Race.ELF, Profession.RANGER, {Stat.LUCK: 4}))
    view = game.view()
    assert (view.area, len(view.npcs), len(view.spells), view.you.points) == ("town", 7, 2, 8)
    names = [item.label for item in (*view.you.worn, *view.pack)]
    assert {"iron sword", "iron bow", "iron chest plate", "healing potion x5", "key x3"} <= set(
        names
    )


@pytest.mark.parametrize(
    ("trade", "kinds"),
    [
        (Trade.ALCHEMIST, {Kind.POTION}),
        (Trade.BLACKSMITH, set(SLOTS) - {Kind.RING, Kind.AMULET}),
        (Trade.JEWELER, {Kind.RING, Kind.AMULET, Kind.GEM}),
        (Trade.PRIEST, {Kind.POTION}),
        (Trade.WIZARD, {Kind.POTION, Kind.SCROLL, Kind.BOOK}),
        (Trade.SHOPKEEPER, {Kind.KEY}),
    ],
)
def test_each_trader_sells_a_speciality_and_buys_anything_for_less(market, trade, kinds):
    game = market(pack=[])
    stock = game.view().npc(trade).stock
    sold = {item.kind for item in stock}
    assert sold > kinds if trade is Trade.SHOPKEEPER else sold == kinds
    play(game, do.Buy(trade, stock[0].id))
    (bought,), poorer = game.view().pack, game.view().gold
    play(game, do.Sell(trade, bought.id))
    assert (bought.name, game.view().pack) == (stock[0].name, ())
    assert poorer < game.view().gold < 99_999


def test_the_innkeeper_buys_nothing_and_nobody_gives_credit(market):
    game = market(gold=1)
    with pytest.raises(Refused, match="buys nothing"):
        game.apply(do.Sell(Trade.INNKEEPER, game.view().pack[0].id))
    with pytest.raises(Refused, match="you have 1"):
        game.apply(do.Buy(Trade.PRIEST, game.view().npc(Trade.PRIEST).stock[0].id))


def test_the_stock_is_new_after_24_hours_and_not_before(market):
    game = market()
    stock = game.view().npcs
    game._world.minutes = 24 * 60 - 2
    play(game, do.Wait())
    assert game.view().npcs == stock
    play(game, do.Wait())
    assert all(old != new for old, new in zip(stock, game.view().npcs, strict=True))


def test_the_blacksmith_repairs_and_adds_sockets_which_take_gems(market):
    game = market(pack=["gem: ruby"])
    add_wear(game._world.you, 60)
    boots, strength = thing(game.view().you.worn, "boots"), game.view().sheets[0].stats["strength"]
    cost = prices.repair(game.view().party) + prices.new_socket(boots)
    play(game, do.Repair(), do.AddSocket(boots.id), do.Socket(boots.id, game.view().pack[0].id))
    view = game.view()
    assert (view.gold, any(item.wear for item in view.you.worn)) == (99_999 - cost, False)
    assert view.sheets[0].stats["strength"] > strength
    play(game, do.Unsocket(boots.id), do.AddSocket(boots.id), do.AddSocket(boots.id))
    assert game.view().pack[0].name == "Regular ruby"
    with pytest.raises(Refused, match="more than 3"):
        game.apply(do.AddSocket(boots.id))


def test_an_inn_is_a_safe_rest_once_an_hour_and_has_a_stash(market):
    game = market(health=1, pack=[RING])
    ring = game.view().pack[0]
    play(game, do.Stash(ring.id))
    assert (game.view().pack, game.view().stash) == ((), (ring,))
    for _ in range(12):
        assert play(game, do.Rest()) == ["rested"]
        play(game, *[do.Wait()] * 59)
        with pytest.raises(Refused, match="in 1 minute"):
            game.apply(do.Rest())
        play(game, do.Wait())
    play(game, do.Withdraw(ring.id))
    view = game.view()
    assert (view.minutes, view.you.health, view.pack) == (
        12 * 540 + 2,
        view.sheets[0].max_health,
        (ring,),
    )


@pytest.mark.parametrize(("charisma", "most"), [(8, 0), (9, 1), (14, 2), (99, 4)])
def test_charisma_limits_the_mercenaries(market, charisma, most):
    game = market(charisma=charisma)
    for who in game.view().npc(Trade.INNKEEPER).recruits:
        if len(game.view().party) > most:
            with pytest.raises(Refused, match="Charisma"):
                game.apply(do.Hire(who.id))
        else:
            play(game, do.Hire(who.id))
    assert len(game.view().party) == 1 + most


def test_a_mercenary_wears_gear_and_leaves_it_when_released():
    game = quest("", mercenaries=["rogue"], pack=[RING])
    bran, ring = game.view().party[1], game.view().pack[0]
    play(game, do.Equip(ring.id, bran.id))
    assert game.view().sheets[1].stats["strength"] == bran.sheet.stats["strength"] + 40
    play(game, do.Release(bran.id))
    assert (len(game.view().party), ring in game.view().pack) == (1, True)


def test_the_priest_restores_and_resurrects(market):
    game = market(health=1, mercenaries=["fighter"])
    game._world.party[1].health = 0
    play(game, do.Restore())
    assert [who.health > 100 for who in game.view().party] == [True, False]
    play(game, do.Resurrect(game.view().party[1].id))
    assert (all(who.health > 100 for who in game.view().party), game.view().gold < 99_999) == (
        True,
        True,
    )


def test_the_wizard_makes_shards_and_gambles_them_for_rarer_gear(market):
    game = market(pack=[RING], shards=6)
    with pytest.raises(Refused, match="12 shards"):
        game.apply(do.Gamble(Kind.BELT))
    play(game, do.Salvage(game.view().pack[0].id), do.Gamble(Kind.BELT))
    (prize,) = game.view().pack
    assert (prize.kind, prize.rarity >= 2, prize.known, game.view().shards) == (
        Kind.BELT,
        True,
        True,
        0,
    )


def test_stat_points_cost_more_as_a_stat_rises_and_are_spent_only_in_town():
    game, costs = quest("", points=99), []
    for _ in range(9):
        before = game.view().you.points
        play(game, do.Spend(Stat.WISDOM))
        costs.append(before - game.view().you.points)
    assert costs == [1, 1, 1, 2, 2, 2, 2, 3, 3]
    with pytest.raises(Refused, match="only in town"):
        quest(points=9).apply(do.Spend(Stat.WISDOM))


def test_teleporting_to_town_has_a_cooldown_and_coming_back_has_none():
    game = quest("A-B")
    play(game, do.Move(do.Way.E), do.Teleport(), do.Teleport())
    assert (game.view().room.letter, game.view().tally.trips) == ("B", 1)
    with pytest.raises(Refused, match="in 58 minutes"):
        game.apply(do.Teleport())
    play(game, *[do.Wait()] * 58, do.Teleport())
    assert (game.view().area, count_of(game.view().pack, Kind.KEY)) == ("town", 3)
