"""Print Enchanter's list of English words, from the folder of SCOWL's lists that is named.

Debian's scowl package has them in /usr/share/dict/scowl.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from kusemono_tui.rules.enchanter.parser.english import stems_of

SIZE = 60  # SCOWL's own choice for a spelling checker. Beyond it, common typos become words
HEAD = '''"""English words, without their regular forms. scripts/english_words.py writes this file.

From SCOWL, copyright 2000-2011 Kevin Atkinson and others: see SCOWL-COPYRIGHT.txt. This is a
modified selection. Each word is a count of letters shared with the word before, and then the rest.
"""

PACKED = """'''


def words_in(folder: Path) -> set[str]:
    return {
        word
        for spelling in ("english", "american", "british")
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= SIZE
        for word in path.read_text("utf-8", "replace").split()
        if re.fullmatch("[a-z]+", word)
    }


def packed(words: list[str]) -> Iterator[str]:
    line = ""
    for before, word in zip(["", *words], words, strict=False):
        shared = max(n for n in range(10) if n <= len(before) and before[:n] == word[:n])
        entry = f"{shared}{word[shared:]}"
        if len(line + entry) > 100:
            yield line
            line = ""
        line += entry
    yield line


if __name__ == "__main__":
    words = words_in(Path(sys.argv[1]))
    roots = sorted(word for word in words if words.isdisjoint(stems_of(word)))
    print(HEAD, *packed(roots), '"""', sep="\n")
