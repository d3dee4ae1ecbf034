"""Each phone in its own language: what the host sends, and the page's own words and its switch in Chromium."""

import json
import re
import unicodedata

import pytest

from jackhunt_tui.present.room.touch import NEEDS_SCRIPT, WORDS, WRONG_ADDRESS
from jackhunt_tui.table.protocol.messages import Remove, Said
from jackhunt_tui.text import languages
from jackhunt_tui.text.phrases import phrase_in
from jackhunt_tui.web.files import site
from tests.support.matches import each_game
from tests.support.wire import eventually
from tests.web.scenes import hold_results, stack

_NOT_SHOWN = {"id", "key", "look", "kind", "tone", "table", "cause", "next", "turn", "marks", "letters"}
_TONES_AND_KINDS = {"text", "muted", "accent", "good", "bad", "mark", "alarm", "move", "notice", "chat"}
_NAMES = {"North", "Mai", "Lan", "Kitchen", "jackhunt"}
_SHEETS = ("menu", "rules", "people", "standings", "log", "chat", "odds", "results")
_ALL_TEXT = """() => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT), texts = [];
    for (let node; (node = walker.nextNode()); ) if (!node.parentElement.closest("option")) texts.push(node.data);
    for (const name of ["aria-label", "placeholder", "title"]) {
        for (const each of document.querySelectorAll(`[${name}]`)) texts.push(each.getAttribute(name));
    }
    return [document.title, ...texts];
}"""
_TOPS_OF_LINES = """button => {
    const range = document.createRange();
    range.selectNodeContents(button.querySelector("span"));
    return [...range.getClientRects()].map(line => line.top);
}"""


def texts_in(part):
    if isinstance(part, dict):
        hidden = _NOT_SHOWN | ({"name"} if "blocks" in part else set())
        return [text for key, value in part.items() if key not in hidden for text in texts_in(value)]
    if isinstance(part, list):
        part = [each for each in part if not isinstance(each, bool)]
        shown = part[:-1] if len(part) > 1 and isinstance(part[-1], str) and part[-1] in _TONES_AND_KINDS else part
        return [text for each in shown for text in texts_in(each)]
    return [part] if isinstance(part, str) else []


def untranslated(texts):
    """Those with a Latin word in them, other than a name or cards."""
    return {
        text
        for text in texts
        for word in re.findall("[A-Za-z]{2,}", text)
        if word not in _NAMES and not re.fullmatch("[JQKA]+|[JQKA][SCDH]", word)
    }


async def open_sheets(page):
    for sheet in _SHEETS:
        await page.send("show", sheet=sheet)
        await page.catch_up()
    await page.send("close")


@each_game
async def test_all_that_a_phone_is_sent_has_passed_through_the_catalog(made_up, party, monkeypatch, game_id):
    rules = {} if game_id == "jack-hunt" else {"rounds": 2}
    hosting = party.host(game_id, seats=3, bots=1, seed=3, rules=rules, hints=True, timer=120, private=True)
    hold_results(monkeypatch, hosting)
    refused = await party.join(hosting, "Lan", language=made_up, code="maple")
    page, queued = [await party.join(hosting, name, language=made_up, code=hosting.code) for name in ("Mai", "Lan")]
    await open_sheets(queued)
    hosting.start()
    hosting.host.play()
    await page.tap("hint")
    await page.part("sheet", lambda sheet: sheet["buttons"])
    await open_sheets(page)

    async def fumble():
        if page.picture["board"]["kind"] == "SheddingPicture" and page.button("play"):
            await page.tap("play", selection=[])
            await page.part("status", lambda status: status[1] == "bad")

    await page.play_out(fumble)
    await open_sheets(page)
    hosting.host.session.send(Remove("Lan"))
    await queued.part("parting")
    texts = [text for each in (refused, page, queued) for heard in each.heard for text in texts_in(json.loads(heard))]
    assert len(set(texts)) > 150 and untranslated(texts) == set()


async def test_two_phones_and_a_terminal_read_one_notice_in_three_languages(made_up, party):
    hosting = party.host(seats=5)
    first, second = [await party.join(hosting, name, language=tag) for name, tag in (("Mai", "vi"), ("Lan", made_up))]
    await party.join(hosting, "Minh")
    notice = await hosting.host.notice("Minh")
    wanted = [languages.load(code).say(notice) for code in ("vi", "ru_XA")]
    await eventually(lambda: [first.news[-1], second.news[-1]] == wanted)
    assert len({notice, *wanted}) == 3


async def test_given_names_are_translated_only_where_they_are_drawn(party):
    hosting, say = party.host(seats=4, bots=1, owner=None, name="North's table"), languages.load("vi").say
    hosting.look_on()
    page = await party.join(hosting, "Heron", language="vi")
    await page.send("chat", text="Otter")
    await page.send("show", sheet="people")
    otter, dealer = say(phrase_in("name", "Otter")), say(phrase_in("name", "Dealer"))
    assert [row[0][0][0] for row in (await page.part("sheet"))["blocks"][0]["rows"]] == [otter, "Heron", dealer]
    assert page.picture["title"]["detail"] == "Bàn của North" and page.news[-1] == "Heron: Otter"
    room = hosting.runner.room
    assert (room.name, room.seats[0].name, *room.watchers) == ("North's table", "Otter", "Dealer")
    assert not {otter, dealer} & {"Otter", "Dealer"}


async def test_a_switch_translates_what_is_on_show_and_keeps_the_marks(made_up, party):
    hosting = party.host("thirteen", seed=3)
    page = await party.join(hosting)
    hosting.start()
    hosting.host.play()
    await eventually(lambda: page.may_move)
    await page.send("show", sheet="rules")
    await page.select(card := page.picture["board"]["hand"][0][0])
    in_english = dict(page.picture)
    await page.send("translate", language=made_up)
    await page.part("sheet", lambda sheet: sheet != in_english["sheet"])
    assert page.news and untranslated(texts_in(page.picture)) == set() and page.selection == [card]
    await page.send("translate", language="../no such language")
    await eventually(lambda: page.picture == in_english)


async def test_a_name_typed_with_loose_accents_asks_for_the_same_seat(party):
    await (await party.join(hosting := party.host(seats=3), "Tuấn")).sleep()
    page = await party.join(hosting, unicodedata.normalize("NFD", "Tuấn"))
    assert page.picture["door"]["question"] == "Are you the Tuấn who was here earlier?"


@pytest.mark.parametrize(
    ("wanted", "code"),
    [("vi-VN,vi;q=0.9,en;q=0.8", "vi"), ("tlh, vi;q=0.5", "vi"), ("en-GB,vi;q=0.9", "en"), (";,", "en")],
)
async def test_the_page_and_its_errors_come_in_the_browsers_language(party, wanted, code):
    origin, say = f"http://{party.host().phones.address}", languages.load(code).say
    async with party.http.get(origin, headers={"Accept-Language": wanted}) as answer:
        page = await answer.text()
    assert f'<html lang="{code}"' in page and say(NEEDS_SCRIPT) in page
    async with party.http.get(f"{origin}/elsewhere", headers={"Accept-Language": wanted}) as answer:
        assert await answer.text() == say(WRONG_ADDRESS)


def test_one_catalog_file_gives_the_page_a_language(tmp_path, monkeypatch, request):
    header = 'msgid ""\nmsgstr "Language-Team: Português\\nContent-Type: text/plain; charset=utf-8\\n"\n'
    (tmp_path / "pt_BR.po").write_text(f'{header}\nmsgid "Close"\nmsgstr "Fechar"\n', "utf-8")
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    for cached in (languages.codes, languages.available):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    page = site().pages["pt_BR"].plain.decode()
    words = json.loads(re.search('id="words">(.*?)</script>', page)[1])["pt-BR"]
    assert '<html lang="pt-BR"' in page and words == {**WORDS, "ownName": "Português", "close": "Fechar"}


async def test_the_switch_changes_all_of_the_page_and_is_remembered(made_up, party, chromium, monkeypatch):
    stack(monkeypatch, "3C 4D 5H 6S 7C 8D 9H 10S JC QD KH AS 2C", "3S 4C 5D 6H 7S 8C 9D 10H JS QC KD AH 2S")
    hosting, phone = party.host("thirteen"), await chromium.phone(locale="vi-VN")
    page = phone.page

    async def switch(tag, part):
        before = phone.picture[part]
        await page.locator("select").last.select_option(tag)
        await eventually(lambda: phone.picture[part] != before)

    async def is_all_made_up():
        assert await page.get_attribute("html", "lang") == made_up
        assert untranslated(await page.evaluate(_ALL_TEXT)) == set()

    await phone.scan(hosting.phones.url)
    await page.get_by_label(languages.load("vi").say(WORDS["name"])).fill("Mai")
    await switch(made_up, "door")
    await is_all_made_up()
    await page.locator("input").press("Enter")
    await phone.sees("Mai")
    await is_all_made_up()
    await switch("en", "lobby")
    hosting.start()
    await phone.tap('[data-card="3S"]')
    await phone.tap('[data-icon="chat"]')
    await page.locator("input").fill("half a line")
    await phone.close_sheet()
    await phone.tap('[data-icon="menu"]')
    await phone.first_of("dialog.menu")
    await switch(made_up, "status")
    await is_all_made_up()
    await phone.close_sheet()
    await phone.tap('[data-icon="chat"]')
    await phone.first_of("dialog.chat")
    await is_all_made_up()
    assert await phone.marked() == ["3S"] and await page.input_value("input") == "half a line"
    await page.reload()
    await phone.first_of(".my-turn")
    await hosting.host.leave(goodbye=False)
    await phone.first_of(".trouble")
    await is_all_made_up()


async def test_pass_stays_on_one_line_in_the_fullest_row_of_buttons(party, chromium, monkeypatch):
    stack(monkeypatch, "3S 4D 5H 6S 7C 8D 9H 10S JC QD KH AS 2C", "3C 4C 5D 6H 7S 8C 9D 10H JS QC KD AH 2S")
    hosting, phone = party.host("thirteen", hints=True), await chromium.phone(locale="vi-VN")
    await phone.join(hosting.phones.url, "Mai")
    hosting.start()
    await eventually(lambda: hosting.host.session.play("3S"))
    await phone.first_of('.my-turn .buttons:has([data-key="hint"]):has([data-key="play"]) [data-key="pass"]')
    tops = await phone.page.locator('.buttons [data-key="pass"]').evaluate(_TOPS_OF_LINES)
    assert len(set(tops)) == 1


async def test_the_enter_that_ends_an_input_methods_word_sends_nothing(party, chromium):
    hosting, phone = party.host(), await chromium.phone()
    method = await phone.page.context.new_cdp_session(phone.page)

    async def compose(field, *stages):
        """One word, with an enter before its last stage and another after it."""
        await phone.page.locator(field).focus()
        for text in stages[:-1]:
            await method.send("Input.imeSetComposition", {"text": text, "selectionStart": 9, "selectionEnd": 9})
        await phone.page.keyboard.press("Enter")
        await method.send("Input.insertText", {"text": unicodedata.normalize("NFD", stages[-1])})
        await phone.page.keyboard.press("Enter")

    await phone.scan(hosting.phones.url)
    await compose("input", "Tua", "Tuân", "Tuấn")
    await phone.tap('[data-icon="chat"]')
    await compose("dialog input", "cha", "chao", "chào")
    said = await eventually(lambda: hosting.host.heard(Said))
    assert [(line.name, line.text) for line in said] == [("Tuấn", "chào")]
