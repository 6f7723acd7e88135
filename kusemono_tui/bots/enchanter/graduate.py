"""It knows the story as a second-time player does, and reads the rest off the screen."""

from collections.abc import Iterator

from ...rules.enchanter import Type, View

Lines = Iterator[str]


class Graduate:
    view: View

    def __init__(self) -> None:
        self._lines = self._story()

    def choose(self, view: View) -> Type:
        self.view = view
        return Type(next(self._lines, "wait"))

    def _story(self) -> Lines:
        yield from ("open book", "memorize light", "cast light")
        yield from self._walk("n w e n nw d")
        yield from ("open tomb", "take scroll")
        yield from self._copy()
        yield from self._walk("u se n")
        yield from self._cast("resurrect", "me")
        yield "north"
        while self.view.room != "Temple":
            yield "wait"
        yield from ("take all", "take knife")
        yield from self._walk("s s e e")
        yield from ("cut the rope with the knife", "take scroll")
        yield from self._copy()
        yield from self._walk("w u")
        yield from self._cast("talk to animals")
        yield "ask raven for scroll"
        yield from self._copy()
        yield from self._walk("d w d")
        yield "ask dwarves about the warlock"
        yield from self._copy()
        yield from self._sleep()
        yield from self._the_adventurer()
        yield from self._sleep()
        yield from self._the_turtle()
        yield from self._the_maze()
        yield from self._sleep()
        yield from self._the_tower()

    def _the_adventurer(self) -> Lines:
        yield from self._go_to("Cloister")
        yield "northeast"
        yield from self._cast("sleep", "cultist")
        yield "east"
        yield from self._cast("open", "egg")
        yield from ("take scroll", "memorize charm twice")
        yield from self._go_to("Great Crossing")
        yield "northeast"
        yield from self._wait_for("Adventurer")
        yield "read scroll"
        yield f"{self._word_on_the_scroll()} adventurer"
        while not any("eyes turn red" in line for line in self.view.reply):
            yield "wait"
        yield "cast charm on adventurer"
        yield from self._walk("e n")
        yield from ("adventurer, open the door", "north", "take all")
        yield from self._copy()

    def _the_turtle(self) -> Lines:
        yield from self._go_to("Minehead")
        yield from self._walk("e e s s w")
        yield from self._cast("open", "chest")
        yield "take scroll"
        yield from self._copy()
        yield from ("memorize haste", "memorize talk to animals", "east")
        yield from self._wait_for("rainbow turtle")
        yield from ("cast talk to animals on turtle", "turtle, follow me", "north", "east")
        yield from ("cast haste on turtle", "turtle, get the scroll")
        yield from self._copy()

    def _the_maze(self) -> Lines:
        yield from self._walk("w n e e")
        yield "connect red room to black room"
        for goal, deed in (("black", "take scroll"), ("red", "disconnect red from black")):
            chart = self.view.chart
            assert chart is not None
            yield next(way for way, end in chart.passages[chart.you].items() if end == goal)
            yield deed
        yield from self._copy()

    def _the_tower(self) -> Lines:
        yield from self._cast("protection")
        yield from self._go_to("Damp Fork")
        yield from self._walk("n n n n")
        yield from self._cast("dispel illusion", "stair")
        yield "north"
        yield from self._cast("fly")
        yield from ("north", "sleep", "memorize light, protection, sleep, haste and banish", "up")
        yield from ("cast light", "cast protection", "cast sleep on hound", "cast haste on me")
        yield "cast banish on warlock"

    def _walk(self, ways: str) -> Lines:
        yield from ways.split()

    def _go_to(self, room: str) -> Lines:
        while self.view.room != room:
            yield f"go to {room}"

    def _wait_for(self, name: str) -> Lines:
        while name not in self.view.things:
            yield "wait"

    def _sleep(self) -> Lines:
        yield from self._go_to("Dormitory")
        yield "sleep"

    def _cast(self, name: str, target: str = "") -> Lines:
        yield f"memorize {name}"
        yield f"cast {name} on {target}" if target else f"cast {name}"

    def _copy(self) -> Lines:
        yield from self._cast("write magic", "scroll")

    def _word_on_the_scroll(self) -> str:
        return self.view.reply[0].partition("one word: ")[2].partition(".")[0]
