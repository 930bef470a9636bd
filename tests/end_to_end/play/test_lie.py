"""The Broker's lie, from the template to the ending."""

import pytest

from tests.end_to_end.play.steps import PLAIN, do, finish_night, read

SEATS = ("broker shield lock", "villager", "killer", *PLAIN)
SENTENCE = "Last night I saw 3 go to house 5."


async def implant(village):
    await village[1].order("Implant", "2 Bo", "I saw", "3 Cy", "5 ")
    await finish_night(village)
    return village


@pytest.fixture
async def owing(begin):
    return await implant(await begin(*SEATS))


async def test_the_broker_sees_the_sentence_and_the_card_that_pays_for_it(begin):
    village = await begin(*SEATS)
    panel = await village[1].order("Implant", "2 Bo", "I suspect", "3 Cy")
    assert (
        "You pay your 🛡️ Shield and go to 2 Bo with the lie “I suspect 3 Cy. Call it a hunch.”" in panel.text
    )
    assert "You pay your 🔒 Lock" in (await village[1].choose("Pay: Lock")).text


async def test_the_victim_gets_the_sentence_alone_and_in_their_own_language(owing):
    assert SENTENCE in await read(owing[2])
    assert (await owing[2].press("Copy the sentence")).text == SENTENCE
    owing.sim.locales[owing[2].id] = "zh-CN"
    await owing[2].house()
    assert (await owing[2].press("复制这句话")).text == "我昨晚看到 3号去了 5号房。"


@pytest.mark.parametrize(
    "typed",
    [
        "hm, LAST NIGHT i saw ３ go to house ５!!! just saying",
        "last night I saw 3 Cy go to house 5",
        "对了，我昨晚看到3号去了5号房",
    ],
)
async def test_a_message_that_holds_the_sentence_pays_the_lie(owing, typed):
    answer = await owing[2].show_the_head(await owing[2].say(typed))
    assert answer.ephemeral
    assert "You owe nothing more" in answer.text
    assert "Information Broker" not in (await owing.next_card()).text


async def test_only_the_victims_own_message_with_the_right_words_will_do(owing):
    wrong = await owing[2].say("Last night I saw 3 go to house 51")
    assert "does not hold the sentence" in (await owing[2].show_the_head(wrong)).text
    borrowed = await owing[4].say(SENTENCE)
    assert "a message that you wrote" in (await owing[2].show_the_head(borrowed)).text
    assert "You owe no lie" in (await owing[4].show_the_head(borrowed)).text
    assert SENTENCE in await read(owing[2])


async def test_a_lie_said_aloud_is_paid_and_the_ending_tells_of_it(owing):
    panel = await do(owing[2], "I said it aloud")
    assert "You have said it aloud" in panel.text
    assert SENTENCE not in panel.text
    await owing.next_card()
    await owing[2].vote("3 Cy")
    ending = await owing.next_card()
    assert "Last night I saw 3 Cy" in ending.text
    assert "aloud" in ending.text


async def test_the_matching_statement_pays_the_lie(begin):
    village = await implant(await begin(*SEATS, humans=3))
    panel = await do(village[2], "Speak", "I saw", "3 Cy", "5 ")
    assert "I said it aloud" not in panel.buttons
    assert "Information Broker" not in (await village.next_card()).text


async def test_an_unsaid_lie_names_the_broker_and_costs_the_ballot(owing):
    assert "1 Ana is the Information Broker" in (await owing.next_card()).text
    assert "you can only abstain" in (await owing[2].vote("3 Cy")).text
    assert [option["label"] for option in (await owing[2].house()).menus[0]["options"]] == ["Abstain"]


async def test_free_words_are_offered_only_under_their_house_rule(begin):
    village = await begin(*SEATS)
    assert not (await village[1].order("Implant", "2 Bo")).offers("own words")


@pytest.mark.parametrize(
    ("words", "shown"), [("I **ate** the\ndog", r"I \*\*ate\*\* the dog"), (":)", r"\:\)")]
)
async def test_a_free_lie_stays_plain_text(begin, words, shown):
    village = await begin(*SEATS, rules=["Free lies"])
    await village[1].order("Implant", "2 Bo", "own words")
    assert shown in (await village[1].submit(words)).text
    assert shown in (await village[1].choose("Pay: Lock")).text
    await finish_night(village)
    assert shown in await read(village[2])
    assert "You owe nothing more" in (await village[2].show_the_head(await village[2].say(words))).text


async def test_a_free_lie_that_is_refused_says_why_and_is_given_back(begin):
    village = await begin(*SEATS, rules=["Free lies"])
    for words, why in [
        ("see https://a.b", "No links"),
        ("hi ＠everyone", "No links"),
        ("\u200b ", "from 1 to 100"),
        ("x" * 101, "from 1 to 100"),
    ]:
        await village[1].order("Implant", "2 Bo", "own words")
        panel = await village[1].submit(words)
        assert why in panel.text
        assert "**Tonight:** You stay home" in panel.text
    assert "You wrote: xxx" in panel.text
