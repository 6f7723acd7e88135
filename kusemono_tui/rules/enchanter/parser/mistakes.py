"""The ways in which some words can fail to mean anything."""

from ..state import Failure
from .words import Words


class Asked(Failure):
    """The next line may be the answer."""


class Unclear(Failure):
    """A question, whose answer goes in front of the words that raised it."""

    def __init__(self, question: str, phrase: Words) -> None:
        super().__init__(question)
        self.phrase = phrase


class Mismatch(Failure):
    """The words aren't of this slot's kind at all, so another sentence may fit them better."""

    def __init__(self, message: str, culprit: str = "") -> None:
        super().__init__(message)
        self.culprit = culprit  # the word that OOPS would replace, if it is known
