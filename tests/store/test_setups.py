import pytest

from jackhunt_tui.cli.arguments import parser
from jackhunt_tui.cli.options import chosen_game
from jackhunt_tui.errors import JackhuntError, UsageError
from jackhunt_tui.store import files, unsaved
from jackhunt_tui.store.settings import settings_path
from jackhunt_tui.store.setups import SoloChoices, TableChoices, load_setups, setups_path

OURS = {"rounds": 3, "bombs": "chops"}
FILE = """\
# our evenings
last = "host"

[host]
game = "thirteen"  # the usual
timer = 30

[presets.thirteen."Nhà Bà"]
rounds = 3  # short
bombs = "chops"
"""


def write(content):
    setups_path().parent.mkdir(exist_ok=True)
    setups_path().write_bytes(content if isinstance(content, bytes) else content.encode())


def chosen(*arguments):
    game, rules = chosen_game(parser().parse_args(["solo", *arguments]))
    return game.id, rules


@pytest.mark.parametrize(
    "content",
    [
        FILE,
        FILE.replace("\n", "\r\n").encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.replace("thirteen", "Thirteen").replace("timer = 30", 'Timer = "30"').replace("[host]", "[HOST]"),
        'last = "host"\nhost.game = "thirteen"\nhost.timer = 30\n'
        'presets = {thirteen = {"Nhà Bà" = {rounds = 3, bombs = "chops"}}}',
    ],
    ids=["plain", "notepad", "powershell", "letter case", "inline"],
)
def test_a_file_is_read_and_changed_however_it_was_typed(content):
    write(content)
    setups = load_setups()
    assert (setups.problems, setups.last, setups.host) == ([], "host", TableChoices("thirteen", timer=30))
    assert setups.presets == {"thirteen": {"Nhà Bà": OURS}}
    setups.remember(TableChoices("tien-len", 3, bots=("easy",)), {"tien-len": {"scoring": "cards"}})
    setups.save_preset("thirteen", "NHÀ BÀ", {"rounds": 2})
    setups.save_preset("tien-len", "a.b", {})
    assert load_setups() == setups and not settings_path().exists()


def test_a_change_keeps_comments_and_what_another_program_has_saved():
    write(FILE)
    one, other = load_setups(), load_setups()
    other.save_preset("thirteen", "Quick", {"rounds": 1})
    one.remember(TableChoices("thirteen", hints=True), {})
    assert all(comment in setups_path().read_text("utf-8") for comment in ("# our evenings", "# the usual", "# short"))
    assert list(load_setups().presets["thirteen"]) == ["Nhà Bà", "Quick"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("timer = 30", "timer = soon", 'line 6: "timer = soon" is not TOML'),
        ("timer = 30", "timer = 601", 'host.timer: "601" is not a whole number up to 600'),
        ("timer = 30", "timer = 30\ntimer = 40", '"timer" is set twice'),
        ("timer = 30", "tymer = 30", '"tymer" is not known'),
        ("timer = 30", "seats = 6", "host.seats"),
        ("timer = 30", 'bots = ["os:system"]', '"os:system" is not known'),
        ("timer = 30", 'seats = 2\nbots = ["easy", "easy"]', "no seat for you"),
        ("timer = 30", '[play]\nseats = ["easy", "easy"]', 'must be "person"'),
        ("timer = 30", "[rules.thirteen]\nrounds = 100", "rounds cannot be"),
        ("timer = 30", "[presets.thirteen.Southern]", "built-in name"),
        ("timer = 30", "[presets.poker.Ours]", '"poker" is not known'),
        ('bombs = "chops"', 'bombs = "chops"\n[presets.thirteen.Open\nsuited_runs = true', "line 11"),
        ('last = "host"', "rules = 3", "must be a section"),
    ],
)
def test_a_mistake_is_named_costs_nothing_else_and_is_left_alone(old, new, said):
    write(text := FILE.replace(old, new))
    setups = load_setups()
    assert len(setups.problems) == 1 and said in setups.problems[0]
    assert (setups.host.game, setups.presets) == ("thirteen", {"thirteen": {"Nhà Bà": OURS}})
    setups.remember(SoloChoices("tien-len"), {})
    with pytest.raises(JackhuntError, match="left alone"):
        setups.save_preset("thirteen", "Quick", {"rounds": 1})
    assert (setups.play.game, setups.preset_named("thirteen", "quick")) == ("tien-len", "Quick")
    assert setups_path().read_text("utf-8") == text


@pytest.mark.parametrize("content", [b"\xff\x00[" * 99, b"a = " + b"[" * 9000, b"#" * 70_000], ids=len)
def test_a_ruined_file_gets_a_sentence(content):
    write(content)
    setups = load_setups()
    setups.remember(SoloChoices(), {})
    assert "setups.toml" in setups.problems[0] and setups_path().read_bytes() == content


def test_changes_that_the_disk_refused_are_all_saved_once_it_takes_them(monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    setups = load_setups()
    with monkeypatch.context() as disk:
        disk.setattr(files, "sync", full)
        with pytest.raises(JackhuntError, match="no space left"):
            setups.save_preset("thirteen", "Ours", OURS)
        setups.remember(SoloChoices("thirteen"), {"thirteen": OURS})
    assert unsaved.retry() == [] and load_setups() == setups


def test_a_command_takes_a_saved_preset_and_nothing_else_that_was_remembered():
    write(FILE)
    load_setups().remember(SoloChoices("thirteen"), {"thirteen": OURS})
    assert (chosen(), chosen("--game", "thirteen")) == (("jack-hunt", {}), ("thirteen", {}))
    assert chosen("--game", "thirteen", "--preset", "NHÀ bà", "--rule", "rounds=5")[1] == {"bombs": "chops"}
    with pytest.raises(UsageError, match="Choose classic, chops, southern or Nhà Bà"):
        chosen("--game", "thirteen", "--preset", "ours")
    with pytest.raises(UsageError, match="Thirteen has one: use --game thirteen"):
        chosen("--game", "tien-len", "--preset", "nhà bà")
