"""No death by fingers: held keys, fast taps and the warning of a deadly round."""

import random
import re
from contextlib import asynccontextmanager
from itertools import accumulate, pairwise

import pytest
from textual import events

from kusemono_tui.catalog import GAMES
from kusemono_tui.rules.adventure import Assign, Intent, Ploy
from kusemono_tui.storage.run import Run
from kusemono_tui.ui.input.held_keys import HeldKeyGuard
from kusemono_tui.ui.lessons import lessons_of
from tests import stories
from tests.dungeons import dungeon
from tests.quests import quest
from tests.scenes import ant, scene, you
from tests.sewers import held, sewer
from tests.test_lessons import SOLUTIONS
from tests.ui.driving import arrived, burst, rows, shell, text

CORRIDOR = "#########\n#@.....g#\n#########"
WARNING = "could kill you"
KEYBOARDS = [(0.25, 40), (0.5, 30), (0.66, 10)]


class Fingers:
    """Keys and clicks that say when they arrived, so that no test has to sleep."""

    def __init__(self, pilot):
        self.pilot, self.now = pilot, 0.0

    @property
    def screen(self):
        return text(self.pilot.app)

    async def tap(self, keys, gap=0.3):
        await self._send([(gap, key_event(key)) for key in keys])

    async def hold(self, key, delay=0.5, rate=30):
        await self._send([(gap, key_event(key)) for gap in (1, delay, *[1 / rate] * 40)])

    async def click(self, x, y, times=1, gap=1):
        place = (x, y, 0, 0, 1, False, False, False, x, y)
        await self._send([(gap, events.MouseDown(None, *place)) for _ in range(times)])

    async def _send(self, timed):
        for gap, event in timed:
            self.now = event.time = self.now + gap
            self.pilot.app.post_message(event)
        await burst(self.pilot, [])


def key_event(key):
    return events.Key(key, key if len(key) == 1 else None)


@pytest.fixture
def play(store):
    """Start a game with the guard on, and give the fingers that play it."""

    @asynccontextmanager
    async def start(game, id="kusemono", **settings):
        settings = {"held_key_guard": True, **settings}
        async with shell(store, game, ui=GAMES[id].ui(), **settings).run_test() as pilot:
            yield Fingers(pilot)

    return start


def acts(gaps, firmly=False, armed_at=0):
    """Whether each arrival of one key acts. Every one that does, from `armed_at`, meets danger."""
    guard, acted = HeldKeyGuard(), []
    for count, time in enumerate(accumulate([0, *gaps])):
        acted.append(guard.notice_for("l", time) is None)
        if acted[-1] and count >= armed_at:
            guard.arm("danger", firmly)
    return acted


def over_ssh(dice):
    """The gaps of a held key, each arrival up to 100 ms late, and some bunched by a stall."""
    delay, rate, stall = dice.uniform(0.25, 0.66), dice.uniform(10, 40), dice.uniform(1.5, 3)
    sent = [0, *(delay + count / rate for count in range(100))]
    late = [stall + 0.12 if stall < t < stall + 0.12 else t + dice.uniform(0, 0.1) for t in sent]
    arrivals = list(accumulate(late, max))
    return [later - earlier for earlier, later in pairwise(arrivals)]


def test_a_hold_that_is_under_way_stops_dead_on_any_keyboard_and_link():
    for seed in range(500):
        assert acts(over_ssh(random.Random(seed)), armed_at=8).count(True) == 9, seed


def test_a_firm_guard_lets_no_repeat_through_on_any_keyboard_and_link():
    for seed in range(500):
        assert acts(over_ssh(random.Random(seed)), firmly=True).count(True) == 1, seed


@pytest.mark.parametrize(("delay", "rate"), KEYBOARDS)
def test_otherwise_only_the_first_repeat_passes_for_a_tap(delay, rate):
    assert acts([delay, *[1 / rate] * 50]) == [True, True] + [False] * 50


@pytest.mark.parametrize("gap", [0.13, 0.2, 0.3, 0.5, 0.7, 2])
def test_taps_are_never_dropped(gap):
    assert all(acts([gap] * 20))


def test_a_firm_guard_doubts_one_tap_in_a_string_and_none_after_a_pause():
    assert acts([0.3] * 5, firmly=True) == [True, False, True, True, True, True]
    assert all(acts([0.8 + 0.01] * 5, firmly=True))


def test_a_stalled_link_lets_one_repeat_through_and_a_new_hold_goes_on():
    guard = HeldKeyGuard()
    guard.notice_for("l", 0)
    guard.arm("danger")
    stalled, held_again = [0.03, 0.5, 0, 0], [0.4, 0.5, 0.03, 0.03]
    acted = [guard.notice_for("l", time) is None for time in accumulate(stalled + held_again)]
    assert acted == [False, True, False, False, True, True, True, True]


@pytest.mark.parametrize(("delay", "rate"), KEYBOARDS)
@pytest.mark.parametrize(("key", "health"), [("l", {"hp": 10, "shield": 0}), (".", {})])
async def test_a_held_key_does_not_kill_in_the_corridor(play, key, health, delay, rate):
    game = scene(CORRIDOR, **health)
    async with play(game) as fingers:
        await fingers.hold(key, delay, rate)
        assert "Let go, then press it" in fingers.screen or "press Y first" in fingers.screen
    assert (game.outcome, game.view().tally.damage) == (None, 0)


@pytest.mark.parametrize(("guarded", "x"), [(True, 4), (False, 6)])
async def test_a_held_key_stops_where_an_ant_appears_and_another_acts_at_once(play, guarded, x):
    game = scene("@" + "." * 12 + "t", mode="running")
    async with play(game, held_key_guard=guarded) as fingers:
        await fingers.tap("l" * 6, gap=0.03)
        assert ("held key is stopped: you see a sentry" in fingers.screen) == guarded
        assert you(game).at == (x, 0)
        await fingers.tap("h", gap=0.01)
        assert you(game).at == (x - 1, 0)


async def test_taps_fight_on_until_one_warning_that_only_its_own_key_ends(play):
    game = scene("@A", A=ant("queen", "active"))
    async with play(game) as fingers:
        await fingers.tap("l" * 9, gap=0.15)
        assert (game.view().tally.damage, game.outcome) == (45, None)
        await fingers.tap([*"hjklyubn.ocfqazrsS", "enter", "space", "escape", "tab"], gap=1)
        *board, bar = rows(fingers.pilot.app)
        assert " ".join(bar.split()) == (
            "The next round could kill you: up to 15 damage. Ignored: press Y first."
        )
        assert all(words in "".join(board) for words in ("@Q", "7/40", "bites you for 15"))
        await fingers.tap("Y")
        assert (WARNING in fingers.screen, game.view().tally.damage) == (False, 45)
        await fingers.tap("l")
        assert game.outcome == "died"


async def test_with_the_guard_off_nothing_is_said(play):
    game = scene("@A", A=ant("queen", "active"), hp=1, shield=0)
    async with play(game, held_key_guard=False) as fingers:
        await fingers.tap("l", gap=0)
    assert game.outcome == "died"


async def test_it_is_said_once_for_a_spell_and_again_after_safety(play):
    game = scene("@A", hp=4, shield=4, A=ant("queen", "active"))
    async with play(game) as fingers:
        assert WARNING in fingers.screen
        await fingers.tap("Yssqa")
        assert (WARNING in fingers.screen, you(game).hp) == (False, 25)
        await fingers.tap("l")
        assert (WARNING in fingers.screen, you(game).hp) == (True, 10)


async def test_a_warned_player_can_run_away_without_another_warning_or_a_lost_key(play):
    game = scene("." * 12 + "@A", hp=5, shield=0, mode="running", A=ant("guard", "active"))
    async with play(game) as fingers:
        await fingers.tap("Yhhh", gap=0.2)
        assert (WARNING in fingers.screen, you(game).at) == (False, (9, 0))


async def test_once_warned_even_a_first_repeat_is_dropped(play):
    game = scene("@A", hp=4, shield=0, A=ant("worker", "active"))
    game._hive.ticks = 2  # so the first wait is over before the ants are due
    async with play(game) as fingers:
        await fingers.tap("Y..", gap=0.5)
        assert "That key may be held: you could die. Press it again" in fingers.screen
        await fingers.tap("." * 30, gap=0.03)
        assert game.outcome is None
        await fingers.tap(".", gap=0.4)
        assert game.outcome == "died"


async def test_a_command_that_leads_into_danger_is_not_done_until_it_is_given_again(play):
    game = scene("@..A", hp=10, shield=0, A=ant("guard", "active"))
    async with play(game) as fingers:
        await fingers.tap("ll")
        assert ("Not done, as it could kill you" in fingers.screen, you(game).at) == (True, (0, 0))
        await fingers.tap("Yl")
    assert game.outcome == "died"


async def test_ctrl_c_saves_during_the_warning_and_resuming_warns_again(play, store):
    async with play(scene("@A", hp=20, shield=0, A=ant("guard", "active"))) as fingers:
        await fingers.tap("l")
        app = fingers.pilot.app
        assert WARNING in fingers.screen
        await fingers.pilot.press("ctrl+c")
    assert app.return_code == 0
    run = Run.resume(store, app.game.rules, store.suspended("kusemono")[0].character)
    async with play(None, run=run) as fingers:
        assert (WARNING in fingers.screen, run.view.you.hp) == (True, 10)


async def test_a_player_who_has_bound_y_gets_another_key(play):
    game = scene("@A", hp=1, shield=0, A=ant("guard", "active"))
    async with play(game, keys={"wait": ("Y",)}) as fingers:
        await fingers.tap("YY")
        assert "press ! first" in fingers.screen
        await fingers.tap("!")
        assert (WARNING in fingers.screen, game.outcome) == (False, None)


async def test_the_key_that_chose_a_potion_does_not_walk_on(play):
    game = scene("...@\n....\n....")
    async with play(game) as fingers:
        await fingers.tap("q")
        await fingers.hold("b")
    assert (you(game).haste_turns, you(game).at) == (8, (3, 0))


async def test_a_held_stair_key_stops_at_what_is_below(play):
    game = scene("@>", "<..g")
    async with play(game) as fingers:
        await fingers.tap("l")
        await fingers.hold(">")
        assert "held key is stopped" in fingers.screen
    assert game.view().ticks <= 3 * 4


async def test_a_journeys_steps_are_not_repeats_and_its_key_can_be_held_back(play):
    game = scene("@" + "." * 30)
    async with play(game) as fingers:
        await fingers.tap("e")
        await arrived(fingers.pilot)
        assert you(game).at[0] > 15
        fingers.pilot.app.screen.hold_back("you see an ant")
        await fingers.tap("e", gap=0.5)
        assert "That key may be held: you see an ant" in fingers.screen


@pytest.mark.parametrize(("delay", "rate"), KEYBOARDS)
async def test_the_enter_that_played_the_last_turn_does_not_close_the_end_screen(play, delay, rate):
    async with play(scene("@Q")) as fingers:
        await fingers.tap("fl")
        await fingers.hold("enter", delay, rate)
        assert "held key is stopped: the run is over" in fingers.screen
        await fingers.tap(["enter"], gap=0.4)
        assert "New run" in fingers.screen


def keys_for(word, view, cursor):
    """A word of a lesson's solution, as it is typed. `cursor` tells where an aim begins."""
    if word.startswith("+"):
        yield "ABC"[view.offer.index(word[1:])]
    elif aim := re.fullmatch(r"([rz]|\w+@)(\d+),(\d+)", word):
        yield aim[1] if len(aim[1]) == 1 else "a"
        (x, y), to_x, to_y = cursor(), int(aim[2]), int(aim[3])
        yield "l" * (to_x - x) + "h" * (x - to_x) + "j" * (to_y - y) + "k" * (y - to_y) + "o"
    else:
        yield word


@pytest.mark.parametrize("lesson", lessons_of("kusemono"), ids=lambda lesson: lesson.id)
async def test_a_lesson_is_won_with_no_warning_unless_it_is_a_flight(play, lesson):
    async with play(None) as fingers:
        app = fingers.pilot.app
        await app.start_lesson(lesson)
        await fingers.pilot.pause()
        run, warnings = app.open_run, 0
        for word in SOLUTIONS[lesson.id].split():
            if WARNING in rows(app)[-1]:
                warnings += 1
                await fingers.tap("Y")
            for keys in keys_for(word, run.view, lambda: app.page.at):
                await fingers.tap(keys, gap=1)
        is_a_flight = lesson.id in ("speed", "crawlway", "membrane")
        assert (run.game.outcome, warnings) == ("won", is_a_flight)


async def test_slime99_asks_once_and_takes_no_held_or_typed_ahead_answer(play):
    game = sewer("@d", d=99, health="")
    async with play(game, "slime99") as fingers:
        await fingers.tap("f.")
        await fingers.hold("o")
        await fingers.tap("f.o" * 3, gap=0.15)
        assert ("Pause, then press o or c" in fingers.screen, game.outcome) == (True, None)
        await fingers.tap("o", gap=1)
        assert game.outcome == "died"
    game = sewer("@d", d=99, health="")
    async with play(game, "slime99") as fingers:
        await fingers.tap(".o", gap=0.1)
        assert game.outcome == "died"


@pytest.mark.parametrize("key", [".", "l", "a"])
async def test_in_the_sewers_a_held_key_stops_at_a_blow(play, key):
    game = sewer("@e", e=99, health=", ".join(["cooldown"] * 6), ability="recharge, " * 5 + "shed")
    async with play(game, "slime99") as fingers:
        await fingers.hold(key)
        assert ("stopped: you are struck" in fingers.screen, game.view().turn) == (True, 2)


async def test_the_letter_that_chose_a_meta_does_not_use_an_ability(play):
    game = sewer("@.", ability="add crit", metas="bury attack")
    async with play(game, "slime99") as fingers:
        await fingers.tap("r")
        await fingers.hold("a")
    assert (held(game, "ability"), game.view().metas[0].cooldown) == ("add crit", 3)


@pytest.mark.parametrize("gap", [0.03, 0.2])
@pytest.mark.parametrize("key", [".", "l", "f"])
async def test_in_torpg_no_key_kills_whether_held_or_tapped(play, key, gap):
    blaster = "weapon blast=1 reach=5 cost=0"
    game = dungeon("@O", worn=[blaster], level=3, O={"strength": 15})
    async with play(game, "torpg") as fingers:
        await fingers.tap(key * 60, gap)
        assert (game.outcome, game.view().turn > 0) == (None, True)
        assert WARNING in fingers.screen or "stopped" in fingers.screen


async def test_the_warning_closes_the_inventory_so_that_the_map_shows(play):
    game = dungeon("@O", pack=["head weight=1"], level=9, O={"strength": 20})
    async with play(game, "torpg") as fingers:
        await fingers.tap(["i", *["enter"] * 80])
        assert (WARNING in fingers.screen, "Inventory" in fingers.screen) == (True, False)
    assert game.outcome is None


async def test_fast_clicks_stop_for_a_monster(play):
    game = dungeon("@" + "." * 11 + "O")
    async with play(game, "torpg") as fingers:
        y = next(y for y, row in enumerate(rows(fingers.pilot.app)) if "@" in row)
        await fingers.click(78, y, times=30, gap=0.1)
        assert "fast clicks are stopped" in fingers.screen
    assert (len(game.view().monsters), you(game).integrity) == (1, you(game).max_integrity)


async def test_only_a_click_after_a_pause_acknowledges(play):
    game = quest(monsters=["ogre"], health=1, hardcore=True)
    game._world.monsters[0].intent = Intent(Ploy.STRIKE, 0)
    async with play(game, "adventure") as fingers:
        await fingers.tap("e" * 9)
        await fingers.click(70, 23, times=9, gap=0.3)
        assert WARNING in fingers.screen
        await fingers.click(70, 23)
        assert (WARNING in fingers.screen, game.outcome) == (False, None)


@pytest.mark.parametrize("gap", [0.03, 0.2])
@pytest.mark.parametrize("key", ["e", ".", "tab", "1"])
async def test_in_adventure_time_no_key_kills_whether_held_or_tapped(play, key, gap):
    ring = {"kind": "ring", "health": 900, "initiative": 999}
    game = quest(monsters=["ogre"] * 8, worn=[ring], hardcore=True, class_="wizard")
    game.apply(Assign(1, game.view().spells[0], 1))
    async with play(game, "adventure") as fingers:
        await fingers.tap([key] * 60, gap)
        assert (game.outcome, game.view().minutes > 0) == (None, True)
        assert WARNING in fingers.screen or "stopped" in fingers.screen


@pytest.mark.parametrize("gap", [0.03, 0.2, 0.5])
async def test_a_hurried_attack_stops_at_a_big_deed_both_announced_and_due(play, gap):
    ring = {"kind": "ring", "health": 90_000}
    game = quest(monsters=["ogre"], worn=[ring])
    game._world.monsters[0].intent = Intent(Ploy.STRIKE, 0)
    async with play(game, "adventure") as fingers:
        await fingers.tap("e" * 20, gap)
        assert game.view().monsters[0].intent.then is Ploy.CRUSH
        await fingers.tap("e", 1)
        await fingers.tap("e" * 20, gap)
        assert game.view().monsters[0].intent.ploy is Ploy.CRUSH
        await fingers.tap("q", gap)
    assert game.view().round[0].deed == "guard"


async def test_hurried_steps_do_not_flee_a_fight_that_has_no_combat_order(play):
    game = quest("A-B-C", rooms={"B": {"monsters": ["rat"]}}, level=20, strength=30)
    async with play(game, "adventure") as fingers:
        await fingers.tap("dddd")
        assert ("Combat order" in fingers.screen, game.view().room.letter) == (False, "B")
        await fingers.tap("d", 1)
    assert game.view().room.letter == "C"


async def test_a_second_healing_potion_is_never_doubted(play):
    game = quest(monsters=["ogre"] * 8, level=12, health=1, hardcore=True)
    async with play(game, "adventure") as fingers:
        await fingers.tap("Yhhh")
    assert [beat.deed for beat in game.view().round] == ["potion"] * 3


async def test_the_combat_order_follows_the_warning_and_takes_no_tap(play):
    sure = [{"kind": "belt", "armour": 9999, "initiative": 999}]
    game = quest("A-B", rooms={"B": {"monsters": ["ogre"] * 8}}, worn=sure, hardcore=True)
    async with play(game, "adventure") as fingers:
        await fingers.tap("d")
        assert (WARNING in fingers.screen, "Combat order" in fingers.screen) == (True, False)
        await fingers.tap("Y")
        assert "Combat order" in fingers.screen
    game = quest("A-B", rooms={"B": {"monsters": ["wolf"] * 8}}, worn=sure, level=30, strength=1)
    async with play(game, "adventure") as fingers:
        await fingers.tap("dee")
    assert game.view().minutes == 3


async def test_a_held_move_that_begins_at_a_bosss_lock_does_not_walk_in(play):
    game = quest("A+B", rooms={"B": {"monsters": ["Blazefang Cinderwing"]}})
    async with play(game, "adventure") as fingers:
        await fingers.hold("d")
    assert (game.view().room.letter, game.view().room.locked) == ("A", ())


async def test_a_held_enter_destroys_one_thing_on_a_real_keyboard(play):
    game = quest(npcs=["wizard"], pack=[{"kind": "ring"}] * 3)
    async with play(game, "adventure") as fingers:
        await fingers.tap(["N", "tab", "tab"])
        await fingers.hold("enter")
        assert "held key is stopped: this can't be undone" in fingers.screen
    assert len(game.view().pack) == 2


async def test_in_enchanter_a_held_enter_sends_its_line_once(play):
    game = GAMES["enchanter"].rules().from_scenario(stories.level(room="dormitory").encode())
    async with play(game, "enchanter") as fingers:
        await fingers.tap(["z", "enter", "up"])
        await fingers.hold("enter")
    assert game.score().time == 2
