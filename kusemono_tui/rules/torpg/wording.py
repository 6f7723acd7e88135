"""Naming several monsters at once."""

from collections import Counter
from collections.abc import Iterable

from ..text import counted, with_article

_ODD_PLURALS = {
    "bit thief": "bit thieves",
    "ogre chassis": "ogre chassis",
    "razor mantis": "razor mantises",
    "vat spawn": "vat spawn",
}


def tallied(forms: Iterable[str]) -> list[str]:
    """Such as "a wraith" and "2 rust rats", in the order that each first comes."""
    return [
        with_article(form) if count == 1 else counted(count, form, _ODD_PLURALS.get(form, ""))
        for form, count in Counter(forms).items()
    ]
