"""The panel itself: what it says, where it arrives, and its pages."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.end_to_end.play.steps import PLAIN, do, finish_night, next_night, read, setting
from tests.support.village.crowd import Crowd

SEATS = ("killer axe knife", "villager shield knife", *PLAIN)


async def test_night_one_brings_the_role_card_with_no_secret_in_its_first_line(village):
    await village.begin(*SEATS)
    card = village[1].screen
    assert card.ephemeral
    assert "Killer" in card.text
    assert "Houses act in number order" in card.text
    assert "Killer" not in card.payload["content"]
    assert f"<#{village.channel.id}>" in card.payload["content"]
    assert village.card.text.startswith("🌙 Night 1 · ⏱️ 3 minutes · closes <t:")


async def test_tonight_tells_what_stands_while_a_new_order_is_half_made(village):
    await village.begin(*SEATS)
    bo = village[2]
    assert "**Tonight:** You stay home with your 🛡️ Shield" in (await bo.choose("Knife")).text
    assert "**Tonight:** You attack 3 Cy" in (await bo.choose("3 Cy")).text
    assert "**Tonight:** You attack 3 Cy" in (await bo.choose("Visit")).text
    await village[1].choose("Axe", "4 Di")
    assert "Did not wake** · 3 Cy · 4 Di" in (await finish_night(village)).text


async def test_a_menu_left_open_elsewhere_cannot_spend_a_card_twice(village):
    await village.begin("medium knife", "killer", *PLAIN)
    left_open = await village[1].choose("Knife")
    await do(village[1], "Vision", "2 Bo")
    panel = await village[1].choose("3 Cy", on=left_open)
    assert "⚠️" in panel.text
    assert "**Tonight:** You stay home" in panel.text


async def test_a_panel_is_pushed_to_where_its_player_last_used_theirs(village):
    await village.begin(*SEATS, closed_dms={4})
    await village[1].choose("Axe", "2 Bo", on=await village[1].slash_in_dm("vk me"))
    await village[2].house()
    await village[3].slash_in_dm("vk me")
    await village[4].house()
    await village.next_card()
    pushed = [village[seat].screen for seat in (1, 2, 3, 4)]
    assert all("Day 1" in panel.text for panel in pushed)
    assert [panel.ephemeral for panel in pushed] == [False, True, False, True]


async def test_once_a_click_is_too_old_the_panel_comes_by_dm(village):
    await village.begin(*SEATS, pace="slow")
    await village[2].house()
    await village[1].choose("Axe", "2 Bo")
    await village.next_card()
    assert "Day 1" in village[2].screen.text
    assert village[2].screen.channel == village[2].dm


async def test_asking_for_time_on_the_panel_says_that_it_was_given(village):
    await village.begin(*SEATS)
    before = village.seconds_left
    panel = await village[2].press("⏳")
    assert "30 seconds more" in panel.text
    assert "⏳" not in panel.buttons
    assert village.seconds_left == pytest.approx(before + 30, abs=1)


async def test_the_journal_has_a_page_for_each_night(begin):
    village = await begin(*SEATS)
    await village[1].order("Axe", "2 Bo")
    await finish_night(village)
    await next_night(village)
    await village[2].house()
    assert "night 2 of 2" in (await village[2].press("Journal")).text
    page = await village[2].press("◀️")
    assert "Your role is 🌾 Villager" in page.text
    assert "Shield took a blow" in page.text
    assert "Tonight" in (await village[2].press("Back")).text


async def test_the_question_mark_explains_every_card_and_panel(begin):
    village = await begin("killer axe", "medium shield", *PLAIN)
    await village[1].order("Axe", "3 Cy")
    for topic in ("🌙 Night", "🌘 Omen", "🌅 Day", "🗳️ Vote"):
        on_card = await village[2].press("❓", village.card)
        assert on_card.ephemeral
        assert on_card.text.splitlines()[1].startswith(topic)
        on_panel = await village[2].press("❓", await village[2].house())
        assert all(word in on_panel.text for word in (topic, "Medium", "Shield"))
        assert "Journal" in (await village[2].press("Back")).buttons
        await village.wait(village.seconds_left + 1)
    assert "The dead" in (await village[3].press("❓", await village[3].house())).text


@pytest.mark.parametrize("locale", ["zh-CN", "zh-TW"])
async def test_a_panel_follows_its_players_language_at_an_english_table(village, locale):
    village.person()
    village.person(locale=locale)
    await village.begin(*SEATS)
    assert "Night falls" in village.card.text
    assert "你待在家里，用🛡️盾牌防身" in village[2].screen.text
    assert "今晚" in await read(village[2])


async def test_a_table_in_both_languages_has_a_live_line_in_each(village):
    await village.lobby(5)
    await village[1].choose("中文 + English", on=await village[1].press("Settings"))
    await Crowd(village).begin()
    chinese, english = village.card.payload["content"].splitlines()[:2]
    assert re.fullmatch(r"🌙 第 1 夜 · ⏱️ 3 分钟 · <t:\d+:R>（<t:\d+:T>）截止 · 0/5 已就绪", chinese)
    assert re.fullmatch(r"🌙 Night 1 · ⏱️ 3 minutes · closes <t:\d+:R> \(<t:\d+:T>\) · 0/5 ready", english)


async def test_the_globe_is_remembered_across_restarts_and_games(village):
    await village.begin(*SEATS)
    assert "村民" in (await village[2].press("🌐")).text
    await village.restart()
    await village[1].choose("Axe", "2 Bo")
    await village.until("Who must leave")
    await village[3].vote("1 Ana")
    await village.next_card()
    await village[1].press("Play again", village.card)
    await village[2].press("Join", village.card)
    for _ in range(3):
        await village[1].press("Add computer", village.card)
    await village[1].press("Begin", village.card)
    assert "第 1 夜" in village[2].screen.text
    assert "Night 1" in (await village[2].press("🌐")).text


async def test_a_ghost_guesses_and_the_ending_names_the_best_guesser(begin):
    village = await begin(*SEATS)
    await village[1].order("Axe", "3 Cy")
    await finish_night(village)
    assert "Keep silent" in village[3].screen.text
    assert "You guess that 1 Ana is on the Black team" in (await village[3].choose("1 Ana")).text
    await village.next_card()
    await village[2].vote("1 Ana")
    assert any("👻" in line and "3 Cy" in line for line in (await village.next_card()).text.splitlines())


async def test_an_open_team_whispers_unheard(begin):
    village = await begin("killer", "accomplice", "clown", *PLAIN, rules=["Open Black team"])
    assert "Whisper" not in (await village[4].house()).buttons
    await village[3].house()
    await village[2].house()
    for words in ("get *4*", "no, 5", "fine, 6"):
        await village[2].press("Whisper")
        await village[2].submit(words)
    assert r"🤫 **2 Bo** get \*4\*" in village[3].screen.text
    assert not any("fine, 6" in message.text for message in village[4].ever_shown)


async def test_a_latecomer_gets_the_role_card(begin):
    village = await begin("killer", "villager", "villager", "police", humans=3)
    await village.until("Dawn 1")
    panel = await village.person("Di").slash("vk join")
    assert "This seat is yours" in panel.text
    assert "Your pistol has six bullets" in panel.text
    assert "Houses act in number order" in panel.text


async def test_someone_who_comes_back_is_told_that_the_computer_played(begin):
    village = await begin(*SEATS)
    await village[2].slash("vk leave")
    assert "The seat is yours again" in await read(village[2])
    assert "The seat is yours again" not in await read(village[2])


async def test_with_no_human_alive_the_dead_step_on_or_jump_to_the_ending(begin):
    crew = "killer", "accomplice"  # So that the first exile cannot end the game, whoever it is.
    village = await begin(
        "villager knife", "villager", *crew, *PLAIN * 2, humans=2, tweak=setting(1, dies_on=1)
    )
    assert "Next" not in village.card.buttons
    await village[1].order("Knife", "2 Bo")
    await finish_night(village)
    await village[2].press("Next", village.card)
    assert "Day 1 vote" in village.card.text
    question = await village[1].press("Jump to the ending", village.card)
    assert "Skip the rest" in question.text
    await village[2].press("Next", village.card)
    assert not village.is_over
    await village[1].press("Jump to the ending", question)
    assert village.is_over


async def test_bold_closes_beside_chinese_punctuation(village):
    """A strict reader of Markdown leaves the stars in “**出局了。**请”."""
    await village.lobby(5, computers=4, locale="zh-CN")
    village.arrange(
        "killer axe", "broker dog", "medium knife", "clown axe", "police pistol", "villager", *PLAIN
    )
    crowd = Crowd(village, curious=True)
    await crowd.begin()
    await crowd.play_to_the_end()
    lines = {line for message in village.sim.versions for line in message.text.splitlines()}
    markdown = MarkdownIt()
    assert any("你出局了" in line for line in lines)
    assert [line for line in lines if "**" in markdown.renderInline(line.replace("\\*", ""))] == []
