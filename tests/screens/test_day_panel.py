"""A day's panel keeps to two rows and eight buttons, and nothing that it has no room for is lost."""

import pytest

from bot.screens.panel import more
from bot.screens.pushes import missed_news
from bot.screens.wording import Wording
from data.kinds import Item, Language, Role, Verb
from engine.day.roll_call import read_out
from engine.moves import Query
from tests.engine.table import Table, seated, villagers
from tests.screens.test_panel_truth import buttons, panel_of
from tests.support.seated import state_of, text_of

ROLL_CALL = ["Tell the truth", "I was home", "Something else…"]


def busy_day(stage):
    """The Detective in house 2 has been offered a card, and once the roll call is read, asked a question."""
    table = Table(seated(Role.VILLAGER, Item.DOG), seated(Role.DETECTIVE), seated(Role.KILLER), *villagers(3))
    table.until_dawn()
    table.play(1, Verb.OFFER, Item.DOG, target=2)
    if stage == "answered":
        table.play(2, Verb.ANSWER)
    if stage != "sealed":
        read_out(table.game)
        table.play(1, Verb.ASK, target=2, query=Query.ROLE)
    return table


@pytest.mark.parametrize(
    ("stage", "shown", "crowded_out"),
    [
        ("sealed", ROLL_CALL, ["Accept", "Decline"]),
        ("late", ROLL_CALL, ["Answer", "Accept", "Decline", "Speak"]),
        ("answered", ["Answer", "Accept", "Decline"], ["Speak"]),
    ],
)
def test_what_a_busy_day_has_no_room_for_is_named_and_found_under_more(stage, shown, crowded_out):
    table = busy_day(stage)
    screen = panel_of(table, 2)
    assert [len(row) for row in screen.rows] == [4, 4]
    assert buttons(screen)[:4] == [*shown, "More…"]
    pointer = text_of(screen).splitlines()[-1]
    assert pointer.startswith("Under **More…**")
    deeper = buttons(more(state_of(table.game), table.view(2), Language.EN))
    assert [label for label in crowded_out if label in pointer and label in deeper] == crowded_out


def test_the_claims_on_a_panel_have_a_heading():
    table = busy_day("answered")
    assert "Roles claimed" not in text_of(panel_of(table, 4))
    table.play(1, Verb.CLAIM, role=Role.DETECTIVE)
    assert "**Roles claimed**\n1 Ana (💬Detective)" in text_of(panel_of(table, 4))


@pytest.mark.parametrize(("seen", "titles"), [(1, ["🌅", "📣"]), (2, ["📣"]), (3, [])])
def test_a_slow_games_dm_retells_the_roll_call_also_to_whoever_answered_it(seen, titles):
    table = busy_day("answered")
    table.close()
    missed = missed_news(table.view(2).village, seen, Wording([Language.EN], state_of(table.game)))
    assert [box.title[0] for box in missed if box.title] == titles
