"""The baseline: the least that a Textual app can do for a key."""

from rich.segment import Segment
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class Cell(Widget):
    count = 0

    def render_line(self, y: int) -> Strip:
        text = f"{self.count % 10} ready" if y == 0 else ""
        return Strip([Segment(text, self.rich_style)]).adjust_cell_length(self.size.width)


class OneCell(App[None]):
    def compose(self) -> ComposeResult:
        self.cell = Cell()
        yield self.cell

    def on_key(self) -> None:
        self.cell.count += 1
        self.cell.refresh(Region(0, 0, 1, 1))


if __name__ == "__main__":
    OneCell().run(mouse=False)
