import errno
import getpass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store.files import data_folder, games_folder, settings_folder
from jackhunt_tui.store.sections import MAX_FILE_BYTES
from jackhunt_tui.store.settings import (
    OPTIONS,
    Settings,
    is_first_launch,
    load_settings,
    note_first_launch,
    read_settings,
    save_setting,
    settings_path,
)
from tests.support.garbage import is_safe
from tests.support.matches import written

TYPED = '# mine\nname = "Nguyễn"\nTheme = " Light "  # for daytime\nfour-color = true\n'


def test_jackhunt_home_replaces_both_folders(home, monkeypatch):
    assert (settings_path(), games_folder()) == (home / "settings.toml", home / "games")
    monkeypatch.delenv("JACKHUNT_HOME")
    assert data_folder().name == settings_folder().name == "jackhunt"


def test_with_no_file_the_defaults_hold_and_nothing_is_written(home):
    assert load_settings() == Settings()
    assert not home.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_reading_forgives_how_people_type_and_save(encoding, newline):
    written(settings_path(), TYPED.replace("\n", newline).encode(encoding))
    assert load_settings() == Settings(name="Nguyễn", theme="light", four_color=True)


@pytest.mark.parametrize("tag", ["VI", "vi-VN", "vi_VN.UTF-8"])
def test_a_language_is_named_as_the_flag_takes_it(tag):
    assert read_settings(f'language = "{tag}"', "settings.toml") == Settings(language="vi")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        (b'theme = "pink"', 'theme cannot be "pink", so it is dark. Choose dark, light or high-contrast.'),
        (b"theme = light", 'line 2: "theme = light" is not TOML'),
        ('theme\xa0= "light"'.encode(), r"theme\xa0="),
        (b'them = "light"', 'no setting called "them"'),
        (b"bell = 1", "Choose false or true"),
        (b"name = 13", "name must be text"),
        (b'name = "' + b"n" * 33 + b'"', "at most 32"),
        (b'name = "N\xf6rd"', "line 2: this is not UTF-8"),
        (b'pace = "fast"', '"pace" is set twice'),
        (b'PACE = "fast"', '"pace" is set twice'),
        (b'problems = ["none"]', "no setting called"),
        (b"theme = " + b"[" * 5000, "is not TOML"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_named_costs_one_setting_and_is_not_overwritten(line, problem):
    content = b'pace = "fast"\n' + line + b"\n"
    path = written(settings_path(), content)
    settings = load_settings()
    [named] = settings.problems
    assert str(path) in named and problem in named
    assert settings == Settings(pace="fast", problems=[named])
    with pytest.raises(JackhuntError, match="left alone"):
        save_setting("bell", True)
    assert path.read_bytes() == content


def test_a_file_that_cannot_be_read_is_named():
    written(settings_path(), "#" * (MAX_FILE_BYTES + 1))
    assert "past the limit" in load_settings().problems[0]
    settings_path().unlink()
    settings_path().mkdir()
    assert "cannot be read" in load_settings().problems[0]


def test_saving_keeps_comments_order_and_spelling():
    path = written(settings_path(), TYPED)
    save_setting("theme", "dark")
    save_setting("bell", True)
    assert path.read_text("utf-8") == TYPED.replace('" Light "', '"dark"') + "bell = true\n"


def test_every_value_of_every_option_can_be_saved():
    for key, option in OPTIONS.items():
        for value in option.values:
            save_setting(key, value)
            assert getattr(load_settings(), key) == value


def test_a_save_that_fails_leaves_the_old_file(monkeypatch, home):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = written(settings_path(), TYPED)
    monkeypatch.setattr("jackhunt_tui.store.files.sync", full)
    with pytest.raises(JackhuntError, match="no space left"):
        save_setting("bell", True)
    assert (path.read_text("utf-8"), [each for each in home.iterdir() if each.suffix != ".lock"]) == (TYPED, [path])


def test_the_name_is_the_saved_one_else_the_login(monkeypatch):
    monkeypatch.setattr(getpass, "getuser", lambda: "north\x1b[0m")
    assert (Settings(name="South").player_name(), Settings().player_name()) == ("South", "north")


def test_a_launch_is_the_first_only_once():
    assert is_first_launch()
    note_first_launch()
    assert not is_first_launch()


@given(st.integers(0, len(TYPED)), st.text(st.characters() | st.sampled_from('[]{}=".\n\\'), max_size=12))
def test_no_text_stops_the_reader(place, noise):
    settings = read_settings(TYPED[:place] + noise + TYPED[place:], "settings.toml")
    assert all(map(is_safe, [settings.name, *settings.problems]))
    assert all(getattr(settings, key) in option.values for key, option in OPTIONS.items())
