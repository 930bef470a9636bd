import pytest

from data.kinds import Item, Role, Verb, Weather
from engine import events
from engine.chronicle import since
from engine.events import Outcome
from engine.moves import Move, Reason
from engine.night.orders import tonight
from engine.roles.medium import Foresaw, Omen
from engine.state import Phase
from tests.engine.table import Table, refused, seated, villagers


def report(table, seat):
    """What this seat was told as the phase opened."""
    view = table.view(seat)
    told = (entry.event for entry in since(view.journal, view.village.serial))
    return [event for event in told if not isinstance(event, events.Ordered | events.CarriedOut)]


@pytest.fixture
def seance():
    """The Medium means to stay home unguarded, and to set the shield if the omen says yes."""
    table = Table(seated(Role.MEDIUM, Item.SHIELD, Item.LOCK), seated(Role.KILLER, Item.KNIFE), *villagers(3))
    table.play(1, Verb.HOME)
    table.play(1, Verb.VISION, Item.LOCK, target=1)
    table.play(1, Verb.FALLBACK, Item.SHIELD, then=Verb.HOME)
    return table


@pytest.mark.parametrize(("house", "omen", "defence"), [(1, Omen.YES, Item.SHIELD), (3, Omen.NO, None)])
def test_the_fallback_takes_over_on_a_yes(seance, house, omen, defence):
    seance.play(2, Verb.ATTACK, Item.KNIFE, house=house)
    seance.close()
    assert seance.told(1, Foresaw) == [Foresaw(1, omen)]
    assert tonight(seance.view(1)) == Move(Verb.HOME, defence)
    seance.close()
    assert seance.view(1).me.alive


def test_the_medium_can_overrule_the_fallback(seance):
    seance.play(2, Verb.ATTACK, Item.KNIFE, house=1)
    seance.close()
    seance.play(1, Verb.VISIT, house=3)
    seance.close()
    assert seance.hand(1) == [Item.SHIELD, Item.SHIELD]


def test_the_fallback_goes_when_its_card_is_paid_instead(seance):
    seance.play(1, Verb.VISION, Item.SHIELD, target=1)
    assert [extra.verb for extra in seance.view(1).me.extras] == [Verb.VISION]


def test_a_cancelled_vision_costs_nothing_and_takes_its_fallback(seance):
    seance.play(1, Verb.CANCEL, then=Verb.VISION)
    assert seance.view(1).me.extras == ()
    seance.close()
    assert seance.hand(1) == [Item.SHIELD, Item.LOCK]
    assert seance.told(1, Foresaw) == []


def test_a_merchant_cancels_the_hire_to_go_out_and_keeps_the_coin():
    table = Table(seated(Role.MERCHANT), seated(Role.KILLER), *villagers(2))
    table.play(1, Verb.HIRE, target=2)
    assert not table.can(1, Verb.VISIT)
    table.play(1, Verb.CANCEL, then=Verb.HIRE)
    table.play(1, Verb.VISIT, house=3)
    table.until_dawn()
    assert (table.view(1).me.alive, table.view(1).me.coins) == (True, 1)


def test_a_second_click_on_a_boost_pays_no_second_card():
    table = Table(seated(Role.ACCOMPLICE, Item.LOCK, Item.LOCK), seated(Role.KILLER), *villagers(2))
    table.play(1, Verb.BOOST, Item.LOCK)
    table.play(1, Verb.BOOST, Item.LOCK)
    table.until_dawn()
    assert table.told(1, events.Paid) == [events.Paid(Item.LOCK)]


def test_the_omen_is_held_even_for_a_dead_medium():
    table = Table(seated(Role.MEDIUM, alive=False), seated(Role.KILLER), *villagers(2))
    table.close()
    assert table.view(3).village.phase is Phase.OMEN


def test_the_trapped_are_shown_lying_at_home():
    table = Table(seated(Role.KILLER, Item.KNIFE, Item.SHIELD, trapped=1), *villagers(3))
    assert tonight(table.view(1)) == Move(Verb.HOME)
    with refused(Reason.TRAPPED):
        table.play(1, Verb.ATTACK, Item.KNIFE, house=2)


@pytest.mark.parametrize("seat", [-1, 0, 5])
def test_a_seat_that_does_not_exist_is_refused(seat):
    with refused():
        Table(seated(Role.KILLER), *villagers(3)).play(seat, Verb.HOME)


def test_a_silent_killer_picks_anyone_but_a_teammate():
    victims = set()
    for seed in range(30):
        table = Table(seated(Role.KILLER, Item.KNIFE), seated(Role.ACCOMPLICE), *villagers(3), seed=seed)
        table.close()
        victims.update(table.announced(events.Dawn)[0].died)
    assert victims == {3, 4, 5}


def test_each_survivor_is_told_what_they_lived_through():
    table = Table(
        seated(Role.CLOWN, Item.AXE),
        seated(Role.VILLAGER, Item.MACHETE),
        seated(Role.VILLAGER),
        seated(Role.VILLAGER, Item.SHIELD),
        seated(Role.VILLAGER),
    )
    table.game.weather = Weather.FOG
    table.play(1, Verb.PUPPET, target=2, house=3)
    table.play(3, Verb.VISIT, house=2)
    table.close()
    drew = events.Drew(Item.SHIELD)
    assert report(table, 2) == [
        events.Replaced(),
        events.Strayed(3),
        events.Entered(4, householder_in=True),
        events.Struck(4, Item.MACHETE, Outcome.ABSORBED),
        drew,
    ]
    assert report(table, 3) == [events.Strayed(2), events.TurnedBack(), events.Blinded(fog=True), drew]
    assert report(table, 4) == [
        events.StayedHome(),
        events.Absorbed(Item.SHIELD),
        events.WornOut(Item.SHIELD),
        events.Survived(Outcome.ABSORBED),
        events.Blinded(fog=True),
        drew,
    ]
    assert report(table, 1) == report(table, 5) == [events.StayedHome(), events.Blinded(fog=True), drew]


def test_a_householders_report_does_not_show_whether_the_blow_came_from_an_earlier_seat():
    def struck_from(seat):
        seats = [*villagers(1), seated(Role.VILLAGER, Item.SHIELD), *villagers(2)]
        seats[seat - 1] = seated(Role.KILLER, Item.MACHETE)
        table = Table(*seats)
        table.play(seat, Verb.ATTACK, item=Item.MACHETE, house=2)
        table.close()
        return report(table, 2)

    assert events.Survived(Outcome.ABSORBED) in struck_from(1)
    assert struck_from(1) == struck_from(3)


def test_the_dead_are_told_only_how_they_died():
    table = Table(seated(Role.VILLAGER), seated(Role.KILLER, Item.KNIFE), *villagers(2))
    table.play(2, Verb.ATTACK, Item.KNIFE, house=1)
    table.close()
    assert report(table, 1) == [events.Died(Verb.ATTACK, Item.KNIFE, 1, events.Fate.CARRIED_OUT)]
