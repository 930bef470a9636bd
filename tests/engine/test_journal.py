"""The Journal holds all that a seat has learned, and its marks come from that alone."""

from collections import Counter

import pytest

from data.kinds import Item, Role, Verb, Weather
from engine.chronicle import events_of
from engine.day.roll_call import read_out
from engine.events import Blow, CarriedOut, Dawn, Drew, Saw, Traded, Walked
from engine.moves import Detail, Move, Saying, Statement
from engine.night.seen_next_door import overlooked_houses
from engine.roles.arsonist import Fire
from engine.story.certain_knowledge import Evidence, Fact, Matter
from engine.story.journal import Claim, Note, Source, Vote, by_night, by_player, of_night
from engine.story.past import dawns
from engine.view import view_of
from tests.engine.random_play import records
from tests.engine.table import Table, seated, villagers


def murder(weather=Weather.SUNNY, **rules):
    """1 kills 4, seen by 3 and 5, and says that they were home."""
    table = Table(
        seated(Role.KILLER, Item.KNIFE), seated(Role.DETECTIVE), *villagers(4), seated(Role.POLICE), **rules
    )
    table.game.weather = weather
    table.play(1, Verb.ATTACK, Item.KNIFE, house=4)
    table.until_dawn()
    table.play(1, Verb.ANSWER)
    table.play(3, Verb.ANSWER, seen=1, seen_at=4)
    read_out(table.game)
    return table


def file_on(table, seat, reader):
    return next(file for file in by_player(table.view(reader)) if file.seat == seat)


def test_a_witness_knows_the_alibi_to_be_false_and_the_others_only_hear_both_sides():
    table, home, went = murder(), Fact(Matter.HOME, 1), Fact(Matter.WENT, 1, 4)
    assert file_on(table, 1, reader=5).notes == [
        Note(1, Source.OWN_EYES, 5, went),
        Note(1, Source.OWN_WORDS, 1, home, holds=False),
        Note(1, Source.WITNESS, 3, went, holds=True),
    ]
    hearsay = file_on(table, 1, reader=7)
    assert hearsay.notes == [Note(1, Source.OWN_WORDS, 1, home), Note(1, Source.WITNESS, 3, went)]
    assert (hearsay.clashed, hearsay.falsehoods, file_on(table, 6, reader=7).silent) == ([1], 0, [1])


def test_rain_or_a_search_disproves_an_alibi_for_whoever_has_it():
    assert file_on(murder(Weather.RAIN), 1, reader=7).falsehoods == 1
    table = murder()
    table.play(2, Verb.EXAMINE, house=1, detail=Detail.OUTING)
    assert [file_on(table, 1, reader).falsehoods for reader in (2, 6)] == [1, 0]


def test_a_claim_is_false_to_whoever_holds_the_only_such_card():
    table = murder()
    table.play(1, Verb.CLAIM, role=Role.POLICE)
    table.play(6, Verb.STATE, statement=Statement(Saying.I_AM, role=Role.MEDIUM))
    assert file_on(table, 1, reader=7).claims == [Claim(Role.POLICE, False)]
    assert file_on(table, 1, reader=6).claims == [Claim(Role.POLICE, None)]
    assert file_on(table, 6, reader=3).claims == [Claim(Role.MEDIUM, False)]


def test_the_living_come_first_with_their_ballots():
    table = murder()
    table.close()
    table.play(5, Verb.VOTE, target=6)
    table.close()
    assert [file.seat for file in by_player(table.view(2))] == [1, 3, 5, 7, 2, 4, 6]
    assert file_on(table, 5, reader=2).votes == [Vote(1, 6)]


def test_a_night_reads_from_the_order_that_stood_to_the_dawn_and_the_day():
    table = murder()
    table.play(5, Verb.OFFER, Item.SHIELD, target=6)
    table.play(6, Verb.ACCEPT, target=5)
    kinds = [type(entry.event) for entry in by_night(table.view(5), 1)]
    landmarks = [CarriedOut, Saw, Drew, Dawn, Traded]
    assert sorted(landmarks, key=kinds.index) == landmarks
    assert table.told(5, CarriedOut) == [CarriedOut(Move(Verb.HOME))]


def test_an_exiles_last_words_are_about_the_night_before_the_vote():
    table = murder(last_words=True)
    table.close()
    table.play(6, Verb.VOTE, target=3)
    table.close()
    table.play(3, Verb.LAST_WORDS, statement=Statement(Saying.WAS_OUT, 1))
    assert Note(1, Source.WITNESS, 3, Fact(Matter.OUT, 1), holds=True) in file_on(table, 1, reader=5).notes


def is_so(fact, entries, size):
    walks = {(walk.seat, walk.house) for walk in events_of(entries, Walked)}
    walkers, doors = {walker for walker, _ in walks}, {door for _, door in walks}
    traces = {(blow.house, str(blow.item)) for blow in events_of(entries, Blow) if blow.target}
    traces |= {(fire.house, "fire") for fire in events_of(entries, Fire)}
    return {
        Matter.HOME: fact.seat not in walkers,
        Matter.OUT: fact.seat in walkers,
        Matter.WENT: (fact.seat, fact.house) in walks,
        Matter.DISTURBED: fact.seat in doors,
        Matter.SAW_NOBODY: doors.isdisjoint(overlooked_houses(fact.seat, size)),
        Matter.STRUCK: (fact.seat, fact.trace) in traces,
    }.get(fact.matter)


@pytest.mark.parametrize("size", [5, 7, 9, 11])
def test_nothing_is_left_out_and_no_mark_is_ever_wrong(size):
    marks, seats = Counter(), range(1, size + 1)
    askable = [Fact(matter, seat) for matter in Matter for seat in seats if matter is not Matter.WENT]
    askable += [Fact(Matter.WENT, seat, house) for seat in seats for house in seats]
    for played in records(size):
        game = played.moments[-1].closing
        for reader in seats[::2]:
            view = view_of(game, reader)
            pages = [entry for night in range(1, game.night + 1) for entry in by_night(view, night)]
            assert Counter(pages) == Counter(view.journal + view.village.news)
            for night in range(1, dawns(view.village) + 1):
                evidence, truth = Evidence(view, night), of_night(game.chronicle.entries, night)
                for fact in askable:
                    if (mark := evidence.judge(fact)) is not None:
                        marks[mark] += 1
                        assert mark == is_so(fact, truth, size), (fact, night, reader)
            for file in by_player(view):
                role = game[file.seat].role
                assert file.role in (None, role)
                assert all(claim.holds in (None, claim.role is role) for claim in file.claims)
    assert min(marks[True], marks[False]) > 20
