"""D5: sealed answers, their reading, and the marks on stories that clash."""

from itertools import combinations
from random import Random

import pytest

from data.kinds import Item, Role, Verb, Weather
from engine.choices import Draft, choices
from engine.computer.random_player import random_move
from engine.day.clashes import clashes_among
from engine.day.events import Against, Clash, RollCalled, Story
from engine.day.roll_call import read_out
from engine.day.stories import answer_of, is_sealed, story_of, todays_reading, true_story
from engine.game import play
from engine.moves import Reason, Saying, Statement
from engine.roles.broker import BrokerNamed
from engine.state import Phase
from engine.story.own_night import Sighting
from engine.view import view_of, village_of
from tests.engine.random_play import SIZES, moments
from tests.engine.table import Table, refused, seated, villagers
from tests.engine.test_secrecy import twin_of


def after_a_murder(weather=Weather.SUNNY, last=Role.VILLAGER):
    """Seat 1 has killed seat 4, under the windows of 3 and 5."""
    table = Table(seated(Role.KILLER, Item.KNIFE), *villagers(6), seated(last))
    table.game.weather = weather
    table.play(1, Verb.ATTACK, Item.KNIFE, house=3 if weather is Weather.FOG else 4)
    table.until_dawn()
    return table


def tell(table, seat, *stops, saw=()):
    play(table.game, seat, answer_of(Story(seat, stops, tuple(Sighting(*each) for each in saw))))


def tell_the_truth(table, seat):
    play(table.game, seat, answer_of(true_story(table.view(seat))))


def read(table):
    read_out(table.game)
    return todays_reading(table.view(1).village)


def dawns(size):
    return [m.opened for m in moments(size) if is_sealed(village_of(m.opened))]


def test_an_answer_is_sealed_and_can_be_changed_until_it_is_read():
    table = after_a_murder()
    before = table.view(3)
    tell(table, 1, 6)
    tell(table, 1)
    tell(table, 2)
    table.play(2, Verb.SAY_NOTHING)
    assert table.view(3) == before
    tell_the_truth(table, 3)
    reading = read(table)
    assert reading.stories == {1: Story(1), 3: Story(3, (), (Sighting(1, 4),))}
    assert reading.silent == (2, 5, 6, 7, 8)
    assert reading.clashes == (Clash(1, Against.SIGHTING, 3),)
    with refused(Reason.ALREADY_READ):
        tell(table, 1, 4)
    with refused():
        read_out(table.game)


def test_a_late_answer_is_marked_and_brings_its_own_clashes():
    table = after_a_murder()
    tell(table, 1)
    assert read(table).clashes == ()
    tell_the_truth(table, 5)
    reading = todays_reading(table.view(2).village)
    assert (reading.late, reading.clashes) == ((5,), (Clash(1, Against.SIGHTING, 5),))
    assert 5 not in reading.silent
    assert not table.can(5, Verb.ANSWER)


def test_an_empty_doorstep_speaks_against_a_walk_there_and_a_blind_window_does_not():
    table = after_a_murder()
    tell(table, 1, 7)
    tell_the_truth(table, 6)
    tell(table, 8)
    reading = read(table)
    assert reading.stories[6] == Story(6, saw_nobody=True)
    assert reading.clashes == (Clash(1, Against.EMPTY_DOOR, 6),)


def test_a_day_that_closes_unread_loses_no_answer_and_keeps_none_for_tomorrow():
    table = after_a_murder()
    tell(table, 2)
    table.until_dawn()
    assert [call.stories for call in table.announced(RollCalled)] == [(Story(2),)]
    assert read(table).stories == {}


def test_rain_disproves_a_story_and_that_story_accuses_nobody():
    table = after_a_murder(Weather.RAIN)
    tell(table, 1)
    tell(table, 2, saw=[(6, 3)])
    tell(table, 6)
    assert read(table).clashes == (Clash(1, Against.RAIN), Clash(2, Against.RAIN))


@pytest.mark.parametrize(("last", "marked"), [(Role.VILLAGER, [3, 7]), (Role.CLOWN, [])])
def test_one_walker_seen_at_two_doors_is_a_clash_unless_there_is_a_clown(last, marked):
    table = after_a_murder(last=last)
    tell(table, 3, saw=[(1, 4)])
    tell(table, 7, saw=[(1, 6)])
    assert [clash.seat for clash in read(table).clashes] == marked


def test_an_alibi_names_every_stop_so_a_clown_at_the_table_excuses_no_other_door():
    table = after_a_murder(last=Role.CLOWN)
    tell(table, 1, 6)
    tell_the_truth(table, 3)
    assert read(table).clashes == (Clash(1, Against.SIGHTING, 3),)


def test_a_clowns_second_track_is_not_held_against_the_house_that_it_leaves():
    table = Table(
        seated(Role.KILLER), seated(Role.CLOWN, Item.AXE), seated(Role.VILLAGER, Item.SHIELD), *villagers(4)
    )
    table.game.weather = Weather.RAIN
    table.play(2, Verb.ATTACK, Item.AXE, house=3, second=5)
    table.until_dawn()
    village = table.view(1).village
    assert true_story(table.view(2)) == Story(2, (3, 5))
    assert clashes_among(village, [Story(2, (3, 5)), Story(3)]) == ()
    assert [clash.seat for clash in clashes_among(village, [Story(2, (3,)), Story(3)])] == [2, 3]


def test_nobody_is_offered_a_sighting_in_fog():
    table = after_a_murder(Weather.FOG)
    assert choices(table.view(3), Draft(Verb.ANSWER, ("0",))).question is None


def test_the_truth_holds_the_two_most_telling_of_many_sightings():
    table = Table(*villagers(7), seated(Role.KILLER, Item.KNIFE))
    for visitor in (1, 5, 6):
        table.play(visitor, Verb.VISIT, house=2)
    table.play(8, Verb.ATTACK, Item.KNIFE, house=4)
    table.until_dawn()
    assert true_story(table.view(3)).sightings == (Sighting(1, 2), Sighting(8, 4))


@pytest.mark.parametrize(("kept", "named"), [(True, []), (False, [BrokerNamed(2)])])
def test_an_owed_lie_counts_if_it_is_in_the_answer_that_is_read(kept, named):
    table = Table(seated(Role.KILLER), seated(Role.BROKER, Item.KNIFE), *villagers(5))
    table.play(2, Verb.IMPLANT, Item.KNIFE, house=3, statement=Statement(Saying.SAW, 6, 4))
    table.until_dawn()
    tell(table, 3, saw=[(6, 4)])
    if not kept:
        tell(table, 3)
    read(table)
    table.until(Phase.VOTE)
    assert table.announced(BrokerNamed) == named


@pytest.mark.parametrize("size", SIZES)
def test_the_truth_can_always_be_made_up_and_is_never_marked(size):
    for dawn in dawns(size):
        game = dawn.copy()
        for player in game.living:
            truth = true_story(view_of(game, player.seat))
            assert truth.stops == tuple(sorted(w.house for w in game.walks if w.seat == player.seat))
            play(game, player.seat, answer_of(truth))  # Accepted only if the menus lead to it.
        read_out(game)
        assert todays_reading(village_of(game)).clashes == ()


def test_the_truth_is_never_marked_on_the_nights_that_are_hardest_to_read():
    """A Clown's two walks, guards, locks and mirrors, in every weather. Random games seldom have them all."""
    chance, double_walks = Random(0), 0
    for _ in range(120):
        players = [seated(Role.KILLER, Item.CROSSBOW), seated(Role.CLOWN, Item.AXE), seated(Role.MERCHANT)]
        players += [
            seated(Role.VILLAGER, Item.LOCK, Item.MIRROR, Item.SHIELD) for _ in range(chance.randint(2, 6))
        ]
        chance.shuffle(players)
        table = Table(*players, reveal_roles=chance.random() < 0.5)
        table.game.weather = chance.choice([Weather.RAIN, *Weather])
        for player in players:
            verbs = [Verb.ATTACK] if player.is_black else [Verb.HOME, Verb.VISIT]
            verb = Verb.HIRE if player.role is Role.MERCHANT else chance.choice(verbs)
            play(table.game, player.seat, random_move(table.view(player.seat), verb, chance))
        table.close()
        if table.game.phase is Phase.DAY:
            for player in table.game.living:
                tell_the_truth(table, player.seat)
            reading = read(table)
            assert reading.clashes == ()
            double_walks += any(len(story.stops) == 2 for story in reading.stories.values())
    assert double_walks > 24


@pytest.mark.parametrize("size", SIZES[::3])
def test_every_mark_has_a_liar_and_none_depends_on_a_secret(size):
    chance, marks = Random(size), 0
    for game in dawns(size)[:20]:
        views = [view_of(game, player.seat) for player in game.living]
        honest = {view.me.seat for view in views if chance.random() < 0.5}
        answers = {
            view.me.seat: answer_of(true_story(view))
            if view.me.seat in honest
            else random_move(view, Verb.ANSWER, chance)
            for view in views
        }
        readings = []
        for table in (game.copy(), twin_of(game, views[0].me.seat, chance)):
            for seat, answer in answers.items():
                play(table, seat, answer)
            read_out(table)
            readings.append(todays_reading(village_of(table)))
        assert readings[0] == readings[1]
        clashes = readings[0].clashes
        assert not any({clash.seat, clash.other or clash.seat} <= honest for clash in clashes)
        marked = {clash.seat for clash in clashes}
        for one, other in combinations([story_of(*answer) for answer in answers.items()], 2):
            if any(who == one.seat and house not in one.stops for who, house in other.sightings):
                assert marked & {one.seat, other.seat}
        marks += len(clashes)
    assert marks


@pytest.mark.parametrize(
    ("weather", "last", "offered"),
    [
        (Weather.SUNNY, Role.VILLAGER, True),
        (Weather.FOG, Role.VILLAGER, False),
        (Weather.FOG, Role.MERCHANT, True),
    ],
)
def test_after_a_fog_the_next_house_up_is_an_alibi_only_where_guards_can_be_hired(weather, last, offered):
    table = after_a_murder(weather, last)
    for seat, next_up in ((2, 3), (7, 8), (8, 1)):  # Whether or not the Merchant really lives there.
        assert (next_up in choices(table.view(seat), Draft(Verb.ANSWER)).question.options) is offered
