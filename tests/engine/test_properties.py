from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from pydantic import TypeAdapter

from data.catalog import ITEMS, ROLES
from data.kinds import Item, Verb
from engine.cards import COMMON_SET, SPECIALS, WEAPONS, items_of
from engine.choices import Draft, choices, open_verbs
from engine.chronicle import events_of
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed
from engine.events import EVENTS, Ended
from engine.forms.building_blocks import FIELDS, OF_STATEMENT
from engine.game import close_phase, play
from engine.moves import RefusedError
from engine.state import Game, Phase
from engine.view import view_of, village_of
from tests.engine.random_play import SIZES, a_few_of_each_phase, forged_fields, moments, offered_move, records

every_size = pytest.mark.parametrize("size", SIZES)
adapter = cache(TypeAdapter)


@every_size
def test_every_game_ends_and_every_offered_move_is_accepted(size):
    for played in records(size):
        assert played.end.phase is Phase.OVER
        assert len(events_of(played.end.chronicle.entries, Ended)) == 1
        assert not any(open_verbs(view_of(played.end, player.seat)) for player in played.end.players)


def test_the_random_games_reach_every_verb_and_every_event():
    ends = [played.end for size in SIZES for played in records(size)]
    assert {move.verb for size in SIZES for moment in moments(size) for _, move in moment.moves} == set(Verb)
    assert {type(entry.event).__name__ for game in ends for entry in game.chronicle.entries} == set(EVENTS)


@every_size
def test_no_card_is_duplicated_or_lost(size):
    for game in [moment.closing for moment in moments(size)] + [played.end for played in records(size)]:
        cards = Counter([*game.deck, *game.discards, *(item for p in game.players for item in items_of(p))])
        one_copy = [*SPECIALS, *filter(None, (ROLES[player.role].starts_with for player in game.players))]
        sets = cards[Item.KNIFE] // ITEMS[Item.KNIFE].copies
        assert cards == Counter([*one_copy, *COMMON_SET * sets])
        for player in game.players:
            assert bool(player.card(Item.SWORD)) == (ROLES[player.role].starts_with is Item.SWORD)


@every_size
def test_black_always_has_a_weapon_at_dusk_and_nobody_is_in_debt(size):
    for game in (moment.opened for moment in moments(size)):
        for player in game.living:
            assert min(player.credits, player.coins, player.commands, player.trapped) >= 0
            if player.is_black and game.phase is Phase.NIGHT:
                assert WEAPONS & set(items_of(player))


def buttons_lead_to(view, move):
    draft = Draft(move.verb)
    try:
        while question := (progress := choices(view, draft)).question:
            source = move.statement if question.ask in OF_STATEMENT else move
            answer = getattr(source, FIELDS[question.ask], None)
            if answer not in question.options:
                with pytest.raises(RefusedError):
                    choices(view, draft.then(answer))
                return False
            draft = draft.then(answer)
    except RefusedError:
        assert move.verb not in open_verbs(view), "a form that is offered has no dead end"
        return False
    with pytest.raises(RefusedError):
        choices(view, draft.then("1"))
    return progress.move == move


@every_size
def test_only_what_is_offered_is_accepted_and_a_refusal_changes_nothing(size):
    chance, verdicts = Random(size), Counter()
    for moment in a_few_of_each_phase(size, 4):
        before = moment.closing
        for owner, move in moment.moves[:15]:
            seat = chance.choice([owner, owner, chance.randint(1, size)])
            forged = replace(move, **forged_fields(size, chance))
            game = before.copy()
            offered = buttons_lead_to(view_of(game, seat), forged)
            verdicts[offered] += 1
            if offered:
                play(game, seat, forged)
            else:
                with pytest.raises(RefusedError):
                    play(game, seat, forged)
                assert game == before
    assert verdicts[True]
    assert verdicts[False]


@every_size
def test_a_verb_that_is_not_offered_cannot_be_begun(size):
    chance = Random(size)
    for moment in a_few_of_each_phase(size, 2):
        view = view_of(moment.closing, chance.randint(1, size))
        offered = open_verbs(view)
        for verb in Verb:
            if verb in offered:
                assert offered_move(view, verb, chance).verb is verb
            else:
                with pytest.raises(RefusedError):
                    choices(view, Draft(verb))


def replay(game, moment):
    if is_sealed(village_of(game)) and not is_sealed(village_of(moment.opened)):
        read_out(game)
    for seat, move in moment.moves:
        play(game, seat, move)
    close_phase(game)


@pytest.mark.parametrize("size", [4, 11, 19])
def test_playing_on_a_copy_leaves_the_game_alone(size):
    for moment in a_few_of_each_phase(size, 1):
        untouched = deepcopy(moment.opened)
        replay(moment.opened.copy(), moment)
        assert moment.opened == untouched


def reloaded(game):
    loaded = adapter(Game).validate_json(adapter(Game).dump_json(game, exclude_defaults=True))
    for entry in game.chronicle.entries:
        kind = adapter(EVENTS[type(entry.event).__name__])
        event = kind.validate_json(kind.dump_json(entry.event, exclude_defaults=True))
        loaded.chronicle.add(entry._replace(event=event))
    return loaded


@every_size
def test_a_saved_game_plays_on_identically(size):
    chance = Random(size)
    for moment in a_few_of_each_phase(size, 2):
        assert reloaded(moment.closing) == moment.closing
    for played in records(size)[:2]:
        stop = chance.randrange(len(played.moments))
        game = reloaded(played.moments[stop].closing)
        close_phase(game)
        for moment in played.moments[stop + 1 :]:
            replay(game, moment)
        assert game == played.end
