"""Ask, from the button to the answer, and the computers' voices."""

from tests.end_to_end.play.steps import PLAIN


async def after_the_roll_call(village, humans):
    await village.begin("villager lock", "villager lock", "villager lock", "killer", *PLAIN, humans=humans)
    await village.until("Dawn 1")
    for seat in range(1, humans + 1):
        await village[seat].house()
        await village[seat].press("Tell the truth")


async def ask(person, whom, question):
    await person.house()
    assert "Ask" not in person.screen.buttons
    await person.press("Speak")
    await person.press("Ask")
    await person.choose(whom, question)
    await person.press("Confirm")


def posts(village):
    return [message.text for message in village.sim.latest.values() if message.owner is None]


async def test_a_computer_answers_in_the_post_that_asks_it(village):
    await after_the_roll_call(village, humans=2)
    before = len(posts(village))
    await ask(village[1], "Reed", "Where were you")
    (post,) = posts(village)[before:]
    question, answer = post.splitlines()[:2]
    assert question.endswith("Where were you last night?")
    assert answer.startswith("↩️ **3 🤖Reed** → 1 Ana")


async def test_a_person_finds_the_question_on_their_panel_and_answers_it(village):
    await after_the_roll_call(village, humans=2)
    await ask(village[1], village[2].name, "What is your role?")
    assert "1 Ana asks you:** What is your role?" in village[2].screen.text
    while "Answer" in village[2].screen.buttons:
        await village[2].press("Answer")
        await village[2].choose("I would rather not say")
        await village[2].press("Confirm")
    assert "→ 1 Ana: I would rather not say." in posts(village)[-1]
    assert "asks you" not in village[2].screen.text
