"""A run of kusemono as it is being played."""

from ...rules.kusemono.aids.memory import Memory
from ...rules.kusemono.view import View
from ...rules.map.grid import Pos
from ...storage.run import Run
from ..play import Play
from .scene import HiveScene


class Mission(Play[View], HiveScene):
    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.memory = Memory(self.view, run.notes)
        run.notes = self.memory.notes

    @property
    def known(self) -> View:
        return self.memory.view

    def show(self, view: View) -> None:
        before = self.view
        super().show(view)
        self.memory.update(view)
        self.run.notes = self.memory.notes
        if view.floor != before.floor:
            self.cursor = None
        elif self.cursor is not None:
            self.cursor = self._followed(before, self.cursor)

    def _followed(self, before: View, cursor: Pos) -> Pos | None:
        """The cursor stays with a seen ant as it moves."""
        if watched := before.ant_at(cursor):
            return next((ant.at for ant in self.view.ants if ant.id == watched.id), None)
        return cursor if cursor in self.view.occupied else None
