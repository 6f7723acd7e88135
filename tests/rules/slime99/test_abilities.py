"""Abilities, meta-abilities, pickups and stairs."""

import pytest

from kusemono_tui.rules import Refused
from kusemono_tui.rules.slime99 import Slime99
from kusemono_tui.rules.slime99.prophecy import foresee
from tests.sewers import command, held, level, play, sewer, slimes

HITS = "hit 1, hit 2, hit 3, hit 4, hit 5, hit 6"
THREE = {
    "health": ["dodge", "parry", "cooldown"],
    "attack": ["miss", "crit", "hit 1"],
    "ability": ["blink", "repel", "shed"],
}


def test_teleport():
    game = sewer("@#.", ability="teleport")
    play(game, "a")
    assert (game.view().at, held(game, "ability")) == ((2, 0), "")
    with pytest.raises(Refused, match="no ability left"):
        play(game, "a")


@pytest.mark.parametrize(("health", "may_kill"), [("", True), ("dodge", False)])
def test_a_teleport_warns_of_the_one_landing_in_a_hundred_that_kills(health, may_kill):
    game = sewer(
        "\n".join(["." * 15] * 7 + ["...d...@......."] + ["." * 15] * 7),
        ability="teleport",
        health=health,
    )
    assert foresee(game.view(), command("a")).may_kill == may_kill


def test_blink_goes_over_a_slime_to_a_free_cell_in_sight_and_reach():
    game = sewer("@S....\n######\n......", ability="blink")
    before = game.encode()
    for refused in ("a", "a1,0", "a5,0", "a0,2", "a0,1", "a0,0"):
        with pytest.raises(Refused, match="A blink needs"):
            play(game, refused)
    assert game.encode() == before
    play(game, "a4,0")
    assert game.view().at == (4, 0)


@pytest.mark.parametrize(
    ("ability", "picture", "ends"),
    [
        ("repel", "@dd..#.", [3, 4]),
        ("attract", "@...dd", [1, 2]),
        ("repel", "@S...", [1]),
        ("attract", "@...S", [4]),
    ],
)
def test_repel_and_attract(ability, picture, ends):
    game = sewer(picture, ability=ability)
    for slime in game._sewer.here.slimes:
        slime.next = ""  # or they would go on to move by themselves
    play(game, "a")
    assert [x for x, _ in slimes(game)] == ends


@pytest.mark.parametrize("added", ["miss", "crit"])
def test_adding_an_attack_pushes_the_last_out_of_a_full_sequence(added):
    game = sewer("@", ability=f"add {added}", attack=", ".join(["hit 1"] * 15 + ["hit 2"]))
    play(game, "a")
    assert held(game, "attack") == ", ".join([added] + ["hit 1"] * 15)


def test_shuffle():
    game = sewer("@", ability="shuffle attack", attack=HITS)
    play(game, "a")
    assert held(game, "attack") != HITS == ", ".join(sorted(held(game, "attack").split(", ")))


def test_shed_drops_the_top_of_health_but_never_death():
    game = sewer("@", ability="shed, shed", health="dodge")
    play(game, "a a")
    assert (held(game, "health"), game.outcome) == ("death", None)


@pytest.mark.parametrize("sequence", THREE)
@pytest.mark.parametrize(
    ("operation", "order"),
    [("bury", [1, 2, 0]), ("swap", [1, 0, 2]), ("skip", [1, 2]), ("shuffle", None)],
)
def test_each_meta_ability_takes_no_time_and_leaves_death_last(operation, order, sequence):
    items = THREE[sequence]
    game = sewer("@d", metas=f"{operation} {sequence}", **{sequence: ", ".join(items)})
    play(game, f"{operation}:{sequence}")
    now = held(game, sequence).split(", ")
    assert sequence != "health" or now.pop() == "death"
    assert (
        now == [items[n] for n in order] if order else sorted(now) == sorted(items) and now != items
    )
    assert (game.view().turn, 2 <= game.view().metas[0].cooldown <= 4) == (0, True)


def test_cooldowns_fall_by_events_and_never_with_time():
    game = sewer(
        "@1e=>", "<d", metas="copy attack", ability="recharge", health="cooldown", pickups=["hit 5"]
    )
    game._sewer.here.slimes[0].stuck = 22
    game._sewer.here.slimes[0].next = ""
    play(game, "copy:attack" + " ." * 20)
    with pytest.raises(Refused, match="cooldown"):
        play(game, "copy:attack")
    left = []
    for words in ("a", "l", ". .", "l l l l", ">"):
        play(game, words)
        left.append(game.view().metas[0].cooldown)
    assert (left, len(game.view().metas), game.view().floor) == ([7, 6, 5, 5, 0], 2, 2)


@pytest.mark.parametrize(
    ("operation", "left"),
    [
        ("dredge", "miss, hit 5, cleave 2"),
        ("copy", "hit 5, hit 5, cleave 2, miss"),
        ("fuse", "hit 7, miss"),
        ("halve", "hit 3, hit 2, cleave 2, miss"),
    ],
)
def test_the_meta_abilities_that_make_new_numbers(operation, left):
    game = sewer("@", metas=f"{operation} attack", attack="hit 5, cleave 2, miss")
    play(game, f"{operation}:attack")
    assert held(game, "attack") == left


@pytest.mark.parametrize(
    ("operation", "told"),
    [
        ("bury", "You bury hit 5."),
        ("skip", "You skip hit 5."),
        ("copy", "You copy hit 5."),
        ("swap", "You swap hit 5 for cleave 2."),
        ("dredge", "You dredge up miss."),
        ("fuse", "You fuse hit 5 and cleave 2 into hit 7."),
        ("halve", "You halve hit 5 into hit 3 and hit 2."),
        ("shuffle", "You shuffle your attack sequence."),
    ],
)
def test_a_meta_ability_names_the_items_that_it_changed(operation, told):
    game = sewer("@", metas=f"{operation} attack", attack="hit 5, cleave 2, miss")
    assert [event.text for event in game.apply(command(f"{operation}:attack"))] == [told]


@pytest.mark.parametrize(
    ("meta", "items", "why"),
    [
        ("copy attack", "crit", "can't be copied"),
        ("copy ability", "add crit", "can't be copied"),
        ("copy attack", ", ".join(["hit 1"] * 16), "it is full"),
        ("fuse attack", "hit 3, crit", "two must do damage"),
        ("halve attack", "hit 1", "2 or more"),
    ],
)
def test_what_they_refuse(meta, items, why):
    game = sewer("@", metas=meta, **{meta.split()[1]: items})
    with pytest.raises(Refused, match=why):
        play(game, meta.replace(" ", ":"))


def test_a_stair_offers_three_and_gives_the_first_unless_told():
    for choice, word in enumerate((">", ">1", ">2")):
        game = sewer("@>", "<>", "<S")
        offer = game.view().offer
        with pytest.raises(Refused, match="from 0 to 2"):
            play(game, "l >3")
        play(game, word)
        assert (len(set(offer)), game.view().metas) == (3, (offer[choice],))


def test_a_scenario_gains_them_in_a_fixed_order_and_a_run_has_new_offers_at_each_stair():
    game = sewer("@>", "<>", "<>", "<")
    play(game, "l > l > l >")
    assert list(map(str, game.view().metas)) == ["bury health", "bury attack", "bury ability"]
    game, offered = Slime99.new(1), set()
    while offer := game.view().offer:
        offered.update(offer)
        game._sewer.here.known = list(game._sewer.here.rows)
        game._sewer.at = game.view().stair
        play(game, ">")
    assert len(offered) == 18


def test_a_slime_that_you_could_not_see_does_not_strike_as_you_land():
    game = sewer("d..\n@#s", health="", ability="blink")
    game._sewer.here.slimes[1].next = "n"
    assert (play(game, "a2,0"), game.outcome) == (["blink"], None)


def test_an_attack_locker_throws_out_what_is_stale_but_no_miss():
    text = level("@1", attack=", ".join(["hit 2", "miss", "hit 3"] * 5))
    game = Slime99.from_scenario(text + '[lockers]\n1 = ["hit 9", "hit 8", "hit 7"]')
    play(game, "l")
    assert held(game, "attack") == ", ".join(["hit 9", "hit 8"] + ["miss", "hit 3"] * 5)


def test_taking_from_a_health_kit_spoils_only_the_rest_of_that_kit():
    game = Slime99.new(1)
    sewer, kits = game._sewer, [one for one in game._sewer.here.pickups if one.lot]
    assert [len({one.item.effect for one in kits if one.lot == lot}) for lot in (1, 2)] == [3, 3]
    sewer.at, sewer.here.slimes = kits[0].at, []
    assert ("spoiled" in play(game, "."), game.view().health[0]) == (True, kits[0].item)
    assert [one for one in sewer.here.pickups if one.lot] == kits[3:]


def test_a_pickup_can_be_crossed_and_then_taken_by_waiting():
    game = sewer("@1.", pickups=["hit 7"], attack="")
    assert (play(game, "wl"), held(game, "attack")) == (["moved", "crossed"], "")
    play(game, ".")
    assert held(game, "attack") == "hit 7"


@pytest.mark.parametrize(("count", "gains"), [(12, 0), (11, 1), (2, 3)])
def test_a_locker_opens_once_and_gives_more_the_less_you_hold(count, gains):
    text = level("@1", attack=", ".join(["miss"] * count))
    game = Slime99.from_scenario(text + '[lockers]\n1 = ["hit 9", "hit 8", "hit 7"]')
    play(game, "l")
    assert [item.n for item in game.view().attack] == [9, 8, 7][:gains] + [0] * count
    assert len(game.view().lockers) == (gains == 0)


@pytest.mark.parametrize(
    ("word", "why"), [("skip:health", "too little"), ("bury:attack", "not gained")]
)
def test_a_meta_ability_that_can_do_nothing_is_refused(word, why):
    with pytest.raises(Refused, match=why):
        play(sewer("@", metas="skip health", health=""), word)


def test_a_pickup_goes_on_top_or_stays_if_the_sequence_is_full():
    game = sewer("@12", pickups=["parry", "blink"], ability=", ".join(["recharge"] * 8))
    assert play(game, "l l") == ["moved", "picked_up", "moved", "full"]
    assert (held(game, "health")[:5], len(game.view().pickups)) == ("parry", 1)
    play(game, "a .")
    assert (held(game, "ability")[:5], game.view().pickups) == ("blink", ())
