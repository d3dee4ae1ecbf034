import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("jackhunt", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("jackhunt", appauthor=False)


def games_folder() -> Path:
    return data_folder() / "games"


def _home() -> Path | None:
    home = os.environ.get("JACKHUNT_HOME")
    return Path(home).expanduser() if home else None
