"""Clicks that are late, doubled, forged or somebody else's get a short private reason and change nothing."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.screens.custom_id import Action
from data.kinds import Item, Role, Verb
from engine.moves import Detail, Manner, Saying
from tests.end_to_end.play.steps import PLAIN, do, finish_night, read
from tests.support.village.crowd import control_for

SEATS = ("killer axe", "villager shield", *PLAIN)


def forged(message, action, detail="", *, mark="vp"):
    _, game, serial, *_ = message.controls[0]["custom_id"].split(":")
    return f"{mark}:{game}:{serial}:{action}:{detail}"


async def test_someone_who_is_not_playing_is_told_so(village):
    await village.begin(*SEATS)
    stranger = village.person("Zed")
    await finish_night(village)
    for label in ("My house", "Ready to vote", "+30 s"):
        answer = await stranger.press(label, village.card)
        assert answer.ephemeral
        assert answer.text.startswith("You are not in this game")
    assert "0 ready to vote" in (await village.until_roll_call()).text
    await village.next_card()
    assert "You are not in this game" in (await stranger.vote("1 Ana")).text
    assert "You are watching" in (await stranger.slash("vk me")).text
    assert "Nobody is exiled" in (await village.next_card()).text


async def test_the_dead_have_no_say(village):
    await village.begin(*SEATS)
    await village[1].order("Axe", "3 Cy")
    await finish_night(village)
    assert (await village[3].press("Ready to vote", village.card)).text == "The dead cannot do that."
    await village.next_card()
    assert (await village[3].vote("1 Ana")).text == "The dead cannot do that."
    assert "Nobody is exiled" in (await village.next_card()).text


async def test_a_refused_click_still_keeps_the_computer_out_of_the_seat(village):
    await village.begin(*SEATS)
    await village[1].order("Axe", "2 Bo")
    await village.until("Who must leave")
    assert "cannot vote for yourself" in (await village[3].vote("3 Cy")).text
    await village.next_card()
    stand_ins = "\n".join(post.text for post in village.posts if "computer now plays" in post.text)
    assert "4 Di" in stand_ins
    assert "3 Cy" not in stand_ins


async def test_last_nights_menu_changes_nothing_and_becomes_todays_panel(village):
    await village.begin(*SEATS)
    old = await village[1].choose("Axe", "2 Bo")
    await village.until("Night 2")
    panel = await village[1].choose("3 Cy", on=old)
    assert panel.id == old.id
    assert "That was for an earlier phase" in panel.text
    assert "You attack a random house" in panel.text


@pytest.mark.parametrize(
    "value", ["attack.pistol.3", "burn.3", "visit.2", "visit.6", "warrant.1", "fly", "recite"]
)
async def test_a_choice_that_was_not_offered_is_refused(village, value):
    await village.begin(*SEATS)
    panel = village[2].screen
    answer = await village[2].click(panel, panel.menus[0]["custom_id"], [value])
    assert answer.owner == village[2].id
    assert any(why in answer.text for why in ("not one of your choices", "not open to you", "I do not know"))
    assert "You stay home with your 🛡️ Shield" in await read(village[2])


async def test_a_private_link_on_the_public_card_does_not_put_the_panel_there(village):
    await village.begin(*SEATS)
    card = village.card
    answer = await village[1].click(card, forged(card, "panel"))
    assert answer.ephemeral
    assert village.card.payload == card.payload


async def test_a_ballot_that_comes_after_the_count_is_refused_even_in_the_next_vote(village):
    await village.begin(*SEATS)
    await village[1].order("Axe", "2 Bo")
    old = await village.until("Who must leave")
    await village.next_card()
    assert "That vote has closed" in (await village[2].choose("1 Ana", on=old)).text
    await village[1].order("Axe", "5 Ed")
    await finish_night(village)
    await village.next_card()
    assert "That vote has closed" in (await village[2].choose("1 Ana", on=old)).text
    assert "Nobody is exiled" in (await village.next_card()).text


async def test_the_timer_of_a_phase_that_closed_early_or_a_game_that_ended_does_nothing(village):
    await village.begin(*SEATS)
    nights_length = village.seconds_left
    await finish_night(village)
    await village.wait(nights_length)
    assert village.card.text.startswith("☀️ Day 1")
    await village.next_card()
    await village[2].vote("1 Ana")
    await village.next_card()
    said = len(village.sim.versions)
    await village.wait(7200)
    assert village.is_over
    assert len(village.sim.versions) == said


async def test_the_last_ballots_in_one_instant_close_the_vote_once(village):
    await village.begin(*SEATS)
    await village[1].order("Axe", "2 Bo")
    ballot = await village.until("Who must leave")
    await village[2].vote("Abstain")
    for seat in (1, 3, 4, 5, 5):
        village[seat].start_click(ballot, ballot.menus[0]["custom_id"], ["vote.2"])
    await village.settle()
    await village.wait(6)
    [result] = [post for post in village.posts if "2 Bo is exiled" in post.text]
    assert "**4**" in result.text


async def test_a_double_click_on_done_in_practice_passes_one_phase(village):
    await village.begin("villager lock", "killer", *PLAIN, humans=1)
    panel = village[1].screen
    for _ in range(2):
        village[1].start_click(panel, control_for(panel, "done")["custom_id"])
    await village.settle()
    assert village.card.text.startswith("☀️ Day 1")


async def test_a_nickname_is_only_ever_text(village):
    names = ["@everyone", "<@&1>", "# big", "[x](http://a.b)", "**", "\u3164\u200b", "\u202eשלום", "**"]
    await village.begin("killer axe", *["villager"] * 7, names=names, weather=["rain"])
    await village[1].order("Axe", "5 ")
    dawn = await finish_night(village)
    await do(village[2], "Claim a role", "Police")
    assert r"👣 1 \@everyone → 5 \*\*" in dawn.text
    assert r"2 \<\@&1\> · 3 \# big · 4 \[x\]\(http\:\/\/a.b\) · 6 ? · " in dawn.text.replace("\n", " · ")
    assert "7 \u2068שלום\u2069 · 8 \\*\\*" in dawn.text.replace("\n", " · ")
    assert village.posts[-1].text.startswith(r"💬 **2 \<\@&1\>**")
    assert not any(
        post.payload["mention_everyone"] or post.payload["mention_roles"] for post in village.posts
    )


def examples(strategy, count):
    """Hypothesis cannot drive a test that shares one running bot, so its examples are drawn first."""
    drawn = []
    settings(max_examples=count)(seed(1)(given(strategy)(lambda x: drawn.append(x))))()
    return drawn


WORD = st.sampled_from([*Item, *Role, *Saying, *Detail, *Manner, *Verb, "None", "True", "en", ""])
NUMBER = st.integers(0, 8).map(str)
DRAFT = st.tuples(st.sampled_from(Verb), st.lists(NUMBER | WORD, max_size=3)).map(
    lambda d: ".".join([d[0], *d[1]])
)
ANYTHING = DRAFT | NUMBER | WORD | st.text(max_size=40) | st.just("9" * 19)
# Forgetting oneself is honoured whatever the link says, and would leave nobody to click.
ACTION = st.sampled_from([action for action in Action if action is not Action.FORGET])
CLICKS = st.fixed_dictionaries(
    {
        "seat": st.integers(2, 7),
        "mark": st.sampled_from(["vp", "vp", "vp", "vk", "", "vp:1"]),
        "action": st.sampled_from([Action.DRAFT, Action.CONFIRM, Action.ACCEPT]) | ACTION,
        "detail": DRAFT | ANYTHING,
        "values": st.none() | st.lists(ANYTHING, max_size=2),
        "typed": st.none() | st.none() | st.text(max_size=200),
        "on_card": st.booleans(),
    }
)


async def test_whatever_is_sent_gets_a_private_answer_and_no_fault(village):
    await village.begin(
        "villager",
        "killer axe elixir",
        "broker knife dog",
        "medium knife magnifier",
        "detective lock",
        "clown axe",
        rules=["Free lies", "Open Black team"],
    )
    village.person("Zed")
    await village[2].order("Axe", "5 Ed")
    await village[3].order("Implant", "4 Di", "I stayed")
    clicks = examples(CLICKS, 450)
    for phase in range(3):
        card = village.card
        panels = {person: await person.house() for person in village.people}
        for click in clicks[phase::3]:
            person = village[click["seat"]]
            message = card if click["on_card"] else panels[person]
            link = forged(card, click["action"], click["detail"], mark=click["mark"])
            if click["typed"] is None:
                answer = await person.click(message, link, click["values"])
            else:
                answer = await person.send_modal(message, link, {"words": click["typed"]})
            assert person.modal or answer.owner == person.id, click
            assert village.sim.latest[card.id].payload["embeds"] == card.payload["embeds"], click
        await village.next_card()
    public = [message for message in village.sim.versions if message.owner is None]
    assert not any("Journal" in message.buttons or "Tonight" in message.text for message in public)
