"""A table's presenters, driven as a front end would drive them."""

import subprocess
import sys
from gettext import NullTranslations

import pytest

from jackhunt_tui.game_interface import LessonStep
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.solo import open_lesson
from jackhunt_tui.present.play import requests
from jackhunt_tui.present.play.controls import ChangeSetting
from jackhunt_tui.present.play.lesson import Tutor
from jackhunt_tui.present.room import people
from jackhunt_tui.present.room.lobby_menu import LobbyMenu
from jackhunt_tui.store.setups import Setups
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.messages import Remove, Start
from jackhunt_tui.text.phrases import Language
from tests.present.forms import Display
from tests.support.matches import each_game
from tests.ui import positions
from tests.ui.lan import hosted, join
from tests.ui.positions import SHORT_NAMES, sit_at, solo, thirteen


def test_no_presenter_loads_textual():
    program = (
        "import pkgutil, sys, importlib, jackhunt_tui.present as p\n"
        "for m in pkgutil.walk_packages(p.__path__, p.__name__ + '.'): importlib.import_module(m.name)\n"
        "sys.exit('textual' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


async def test_a_reveal_turns_a_corner_at_a_time_and_lasts_as_long_as_the_pace_says(seat):
    north = seat(sit_at(positions.doubled_hand(SHORT_NAMES)))
    north.do(("pick", 2), "flip")
    assert north.status == "You played straight twice running, so you must hunt."
    north.do("enter")
    frames, seconds = [], 0
    while north.game.scene.view.to_move is None:
        frames.append(north.game.scene.frame)
        assert north.room.actions(None)[0] == "go_on" and not north.game.scene.may_move
        seconds += north.wake()
    assert (frames, seconds) == ([0, 1, 2, 3, None], pytest.approx(PACES["normal"].reveal))


async def test_with_no_motion_the_reveal_comes_whole(seat):
    north = seat(sit_at(positions.doubled_hand(SHORT_NAMES)), pace="fast", motion=False)
    north.do(("pick", 2), "enter")
    assert (north.status, north.wake()) == ("You score +10: Jack, forced hunt, doubled.", PACES["fast"].reveal)


async def test_gestures_mark_cards_and_a_refusal_lasts_until_the_next_one(seat):
    north = seat(sit_at(thirteen()))
    assert (north.status, north.room.actions(None)[:4]) == (
        "Your turn: open with a play that holds 3♠.",
        ["mark", "next_play", "play", "hint"],
    )
    north.do(("mark", 1), "enter")
    assert north.room.status(None).tone == "bad" and "3♠" in north.status
    north.do(("mark", 0), ("mark", 2), ("mark", 99), "sort")
    assert north.room.status(None).tone == "accent" and north.requests == [ChangeSetting("sort", "suit")]
    north.do("enter")
    assert north.game.scene.view.counts[0] == 10


@pytest.mark.parametrize("calls", [True, False])
async def test_a_suited_run_asks_whether_to_call(seat, calls):
    hands = ("3C 3D 4C 4D 6C 6D 7C 7D 9S 10S JS AS AC", "3S 4H 5C 5D 5H 8C 8D 8H QC QD KC KD 2H")
    north = seat(sit_at(thirteen("3S 4H 5C", rules={"suited_runs": True}, hands=hands)))
    north.do("next_play", "enter")
    assert [type(each) for each in north.requests] == [requests.AskAboutMove] and north.game.scene.may_move
    north.game.answer(calls)
    north.update()
    assert (north.game.scene.view.pile_seat, north.game.scene.view.called) == (0, calls)


async def test_a_shared_keyboard_hides_a_hand_from_an_enter_pressed_twice(seat):
    both = seat(solo("thirteen", people=("North", "South"), bots=0))
    both.do("next_play", "enter")
    assert both.game.scene.veiled and "wait a moment" in both.status and not both.room.allows("odds")
    assert not both.game.controls.selection.marked
    seat.clock[0] += 1
    both.do("enter")
    assert both.game.scene.may_move


async def test_an_automatic_pass_comes_after_a_beat(seat):
    hands = (positions.HANDS[1], positions.HANDS[0])
    north = seat(sit_at(thirteen("3S 4S 5S 6S 7H", hands=hands)), auto_pass=True)
    assert (north.game.shown.turn, north.wake()) == (2, PACES["normal"].beat)
    assert north.session.client.shown.turn == 3


@each_game
async def test_a_lesson_leads_through_its_steps_to_a_real_game(seat, game_id):
    lesson = game_named(game_id).lesson()
    north = seat(open_lesson(game_id, "North", PACES["instant"]), tutor=Tutor(lesson), pace="instant")
    for step in (step for step in lesson.script if isinstance(step, LessonStep) and step.seat == 0):
        await north.until(lambda: north.game.is_taught)
        assert step.prompt in north.status
        north.game.controls.select(step.move)
        north.do("pass" if step.move == "pass" else "enter")
        if step.outcome:
            assert north.status == f"{step.outcome} (Press enter.)"
            north.do("enter")
    await north.until(lambda: north.game.scene.view.winner is not None)
    if not north.game.is_over:
        north.do("enter")  # past the round's result
    north.room.result_rows()[0].run()
    assert north.room.update() == [requests.Open("new_game")]


async def test_the_lobby_and_the_people_offer_each_person_what_is_theirs_to_do(seat):
    async with hosted(bots=1) as hosting:
        north, south = seat(hosting.sit_down("North")), seat(await join(hosting))
        mine, theirs = (
            LobbyMenu(each.session, each.room.send, each.room.open, Display(), Setups()) for each in (north, south)
        )
        assert (mine.way_in()[1][1], theirs.way_in()) == (hosting.addresses[0], [])
        notes = [[note.text for note in chair.notes] for chair in theirs.chairs(theirs.room.seats)]
        assert notes[:4] == [["host"], ["easy bot"], ["you"], []]
        assert not any(row.step for row in theirs.rows()) and not people.offers_for(south.session.client, "Otter")
        next(row for row in mine.rows() if row.label == "Turn timer").step(1)
        await south.until(lambda: theirs.rows()[-1].value == "10 s")
        offers = [people.offers_for(north.session.client, name).others[-1] for name in ("Otter", "South")]
        assert [(offer.message, bool(offer.question)) for offer in offers] == [
            (Remove("Otter"), False),
            (Remove("South"), True),
        ]


@pytest.mark.parametrize("game_id", ["thirteen", "tien-len"])
async def test_the_last_result_waits_for_the_host_whose_next_enter_is_a_rematch(seat, game_id):
    async with hosted(game=game_id, capacity=2, rules={"rounds": 1}, seed=3) as hosting:
        both = north, south = seat(hosting.sit_down("North")), seat(await join(hosting))
        north.room.send(Start())
        await north.until(lambda: north.game)
        while (view := (shown := north.session.client.shown).view).winner is None:
            mover = both[view.to_move]
            await mover.until(lambda mover=mover: mover.session.client.may_move)
            mover.session.play(max(game_named(game_id).legal(mover.session.client.shown.view), key=len))
            for each in both:
                await each.until(lambda each=each, turn=shown.turn: each.game and each.session.client.shown.turn > turn)
        for each in both:
            while each.room.wake_at:
                each.wake()
        seat.clock[0] += 3600
        assert (north.status, south.game.is_over) == ("That was the last round. Press enter.", True)
        north.do("enter")
        assert north.game.is_over and north.room.room.phase == "over"


async def test_two_readers_at_one_table_each_count_down_in_their_own_language(seat):
    class Bracketed(NullTranslations):
        def gettext(self, message):
            return f"<{message}>"

    async with hosted(capacity=2, timer=10) as hosting:
        both = north, _ = seat(hosting.sit_down("North"), bell=True), seat(await join(hosting), bell=True)
        north.room.send(Start())
        for each in both:
            await each.until(lambda each=each: each.game)
        mover, other = sorted(both, key=lambda each: not each.game.scene.may_move)
        assert (mover.requests, other.requests) == ([requests.RingBell()], [])
        seat.clock[0] += 6
        assert mover.room.status(None) == ("Your turn (4s): corner 1, straight.", "bad")
        assert Language(Bracketed()).say(mover.status) == "<Your turn (4s): <corner 1, straight.>>"
        other.room.update()
        scene = other.game.scene
        assert (scene.timer(scene.view.to_move), scene.timer(scene.you)) == (("4s", "alarm"), None)


async def test_stepping_past_a_game_that_a_guest_does_not_know_sends_nobody_away(seat, monkeypatch):
    monkeypatch.setattr("jackhunt_tui.live.guest.handshake.FEATURES", ())
    async with hosted(game="thirteen") as hosting:
        north, _ = seat(hosting.sit_down("North")), seat(await join(hosting))
        lobby = LobbyMenu(north.session, north.room.send, north.room.open, Display(), Setups())

        def step(by):
            next(row for row in lobby.rows() if row.key == "game").step(by)

        step(1)
        assert (lobby.rows()[0].label, lobby.room.game) == ("Switch to Tiến Lên", "thirteen")
        step(1)
        assert (lobby.room.game, len(lobby.room.seats)) == ("jack-hunt", 2)
        step(-1)
        lobby.start()
        assert (lobby.room.game, lobby.room.phase, len(lobby.room.seats)) == ("tien-len", "lobby", 1)
