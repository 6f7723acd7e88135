"""Where runs and settings are kept, without --save-dir.

platformdirs has changed its answer within version 4. On macOS it follows the XDG variables only
from 4.6, and later versions ignore one that is relative. So each place that it has ever named is
looked at, and an upgrade hides nothing.
"""

import os
import sys
from pathlib import Path

from platformdirs import user_config_path, user_data_path

from . import config
from .database import FILE_NAME

_APP = "kusemono"


def save_directories() -> list[Path]:
    """The one to use, and then any others that hold runs."""
    return _holding(FILE_NAME, user_data_path(_APP, appauthor=False), "XDG_DATA_HOME")


def config_directory() -> Path:
    return _holding(config.FILE_NAME, user_config_path(_APP, appauthor=False), "XDG_CONFIG_HOME")[0]


def _holding(file_name: str, usual: Path, variable: str) -> list[Path]:
    places = [usual]
    if (base := os.environ.get(variable, "")).strip():
        places.append(Path(base, _APP))
    if sys.platform == "darwin":
        places.append(Path.home() / "Library" / "Application Support" / _APP)
    found: dict[Path, Path] = {}  # Two names may lead to one place.
    for place in places:
        if os.path.exists(place / file_name):  # noqa: PTH110 (Path's raises if it may not look)
            found.setdefault(place.resolve(), place)
    return list(found.values()) or [usual]
