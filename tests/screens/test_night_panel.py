"""What the panel says of the window, the order of turns, one's death and a worn card."""

from bot.screens.panel import panel
from bot.screens.screen import Menu
from data.kinds import Item, Language, Role, Verb
from engine.choices import Draft
from engine.state import Card
from tests.engine.table import Table, seated, villagers
from tests.engine.test_journal import murder
from tests.support.seated import state_of, text_of


def panel_of(table, seat, draft=None):
    return panel(state_of(table.game), table.view(seat), Language.EN, draft)


def hints(screen, menu):
    return {
        option.value: option.hint for option in [r for r in screen.rows if isinstance(r, Menu)][menu].options
    }


def test_the_morning_tells_what_was_seen_and_the_dead_how_they_died():
    table = murder()
    assert "You saw **1 Ana** come to 4 Di's door" in text_of(panel_of(table, 5))
    assert "Nobody came to 6 Flo's door" in text_of(panel_of(table, 5))
    assert "killed with the 🔪 Knife at home" in text_of(panel_of(table, 4))
    assert "Ana" not in text_of(panel_of(table, 4))


def test_a_menu_of_houses_marks_the_living_as_before_or_after():
    table = Table(seated(Role.KILLER), seated(Role.VILLAGER, alive=False), *villagers(2))
    houses = hints(panel_of(table, 3, Draft(Verb.VISIT)), 1)
    assert houses == {"1": "moves before you", "2": "", "4": "moves after you"}


def test_the_menu_says_that_a_lock_or_a_mirror_is_blind_and_what_an_old_dog_can_still_do():
    table = Table(
        seated(Role.KILLER), seated(Role.VILLAGER, Item.LOCK, Item.MIRROR, Card(Item.DOG, 1)), *villagers(2)
    )
    orders = hints(panel_of(table, 2), 0)
    assert [value for value, hint in orders.items() if "safe and blind" in hint] == [
        "home.lock",
        "home.mirror",
    ]
    assert orders["home.dog"] == "only barks now"
    assert "●○○ only barks now" in text_of(panel_of(table, 2))


def test_the_omen_tells_the_medium_alone_who_could_strike_first():
    table = Table(seated(Role.VILLAGER, alive=False), seated(Role.KILLER), seated(Role.MEDIUM), *villagers(2))
    table.close()
    assert "could strike before you can leave: 2 Bo." in text_of(panel_of(table, 3))
    assert "could strike" not in text_of(panel_of(table, 4))
