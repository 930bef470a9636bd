"""What holds over many whole games."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from benchmarks.computers.measure import kinds_said
from bot.cli.simulate import Batch, play_batch
from data.catalog import SETUPS
from data.kinds import Side, Verb
from engine.autoplay import Computers, Style, act_all, play_game
from engine.choices import open_verbs
from engine.chronicle import events_of
from engine.computer.random_player import random_move
from engine.day.events import RollCalled
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed
from engine.deal import deal
from engine.events import Claimed, Ordered, Paid, Stated, Traded, Walked
from engine.forms.ask_and_reply import waiting_questions
from engine.game import close_phase, play
from engine.moves import Grounds, Saying
from engine.state import HouseRules, Phase
from engine.view import view_of, village_of


@cache
def games():
    return [play_game(deal(SETUPS[size], seed, HouseRules())) for size in (7, 9, 11) for seed in range(20)]


def test_red_tells_the_truth_at_the_roll_call_and_black_often_does_not():
    told = Counter()
    for game in games():
        for _, night, _, call in game.chronicle.entries:
            if isinstance(call, RollCalled):
                assert not call.silent
                that_night = [entry for entry in game.chronicle.entries if entry.night == night]
                walks = {(walk.seat, walk.house) for walk in events_of(that_night, Walked)}
                for story in call.stories:
                    own = {walk for walk in walks if walk[0] == story.seat}
                    told[game[story.seat].is_black, own <= story.walks <= walks] += 1
    assert told[False, False] == 0
    assert told[True, False] > told[True, True] / 3


def test_the_sides_say_each_kind_of_sentence_about_as_often_when_unprompted():
    """This fails when what the computers say has changed, and `data/habits.toml` was not fitted again."""
    kinds = {True: Counter(), False: Counter()}
    for game in games():
        for seat, (unprompted, _) in kinds_said(game).items():
            kinds[game[seat].is_black] += unprompted
    black, red = kinds.values()
    assert sum(abs(black[kind] / black.total() - red[kind] / red.total()) for kind in black | red) < 0.25


def test_no_kind_of_sentence_belongs_to_one_side():
    kinds = {True: Counter(), False: Counter()}
    for game in games():
        for line in events_of(game.chronicle.entries, Stated):
            kinds[game[line.seat].is_black][line.statement.grounds or line.statement.saying] += 1
    common = [kind for kind, count in (kinds[True] + kinds[False]).items() if count > 30]
    assert {Saying.PLEA, Grounds.WITNESSED, Grounds.SLANDER} & set(common)
    assert len(common) > 8
    assert all(kinds[True][kind] and kinds[False][kind] for kind in common)


@pytest.mark.parametrize(("side", "other"), [(Side.RED, Side.BLACK), (Side.BLACK, Side.RED)])
def test_thinking_beats_chance(side, other):
    def wins(*at_random):
        return play_batch(Batch(SETUPS[9], 0, range(25), at_random))[side]

    assert wins(other) >= wins(*Side) + 5


@pytest.mark.parametrize("seed", range(20))
def test_computers_carry_on_from_anything_a_person_did_and_never_act_twice(seed):
    chance = Random(seed)
    rules = HouseRules(*(chance.random() < 0.5 for _ in HouseRules.__match_args__))
    game = deal(SETUPS[chance.choice((4, 5, 7, 9, 11, 15))], seed, rules)
    styles = {player.seat: chance.choice(list(Style)) for player in game.players}
    while game.phase is not Phase.OVER:
        for _ in range(chance.randrange(4)):
            if verbs := open_verbs(view := view_of(game, chance.choice((1, 2)))):
                play(game, view.me.seat, random_move(view, chance.choice(verbs), chance))
        act_all(game, styles)
        once = game.copy()
        act_all(game, styles)
        assert game == once
        for player in game.living:
            assert player.order or player.trapped or game.phase is not Phase.NIGHT
            assert player.ballot is not None or game.phase is not Phase.VOTE
            assert not waiting_questions(view_of(game, player.seat))
        assert not any(player.offer for player in game.players)
        (read_out if is_sealed(village_of(game)) else close_phase)(game)


@pytest.mark.parametrize("size", [7, 9, 11])
def test_stand_ins_keep_a_persons_role_and_savings(size):
    for seed in range(6):
        game = deal(SETUPS[size], seed, HouseRules())
        computers = Computers(game, {player.seat: Style.STAND_IN for player in game.players})
        while game.phase is not Phase.OVER:
            computers.play_phase()
        entries = game.chronicle.entries
        assert not [event for kind in (Claimed, Paid, Traded) for event in events_of(entries, kind)]
        sayings = {line.statement.saying for line in events_of(entries, Stated)}
        assert sayings.isdisjoint((Saying.I_AM, Saying.ARMED, Saying.TRACE))
        for order in events_of(entries, Ordered):
            assert order.move.verb not in (Verb.COMMAND, Verb.HIRE, Verb.REVIVE)
            assert not order.move.pierce


@pytest.mark.parametrize(("size", "seed"), [(7, 0), (9, 1), (11, 2), (15, 3)])
def test_computers_that_read_everything_afresh_play_the_same_game(size, seed):
    game = deal(SETUPS[size], seed, HouseRules())
    while game.phase is not Phase.OVER:
        act_all(game, {player.seat: Style.THINKING for player in game.players})
        (read_out if is_sealed(village_of(game)) else close_phase)(game)
    assert game == play_game(deal(SETUPS[size], seed, HouseRules()))


def test_a_fault_in_one_computers_turn_does_not_silence_the_others():
    game = deal(SETUPS[7], 0, HouseRules())
    game[2].extras = (None,)  # No code can read this.
    with pytest.raises(ExceptionGroup) as raised:
        act_all(game, {player.seat: Style.THINKING for player in game.players})
    assert len(raised.value.exceptions) == 1
    assert [player.seat for player in game.players if not player.order] == [2]
