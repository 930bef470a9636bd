"""What holds over many whole games."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from bot.cli.simulate import Batch, play_batch, play_game
from data.catalog import SETUPS
from data.kinds import Role, Side, Verb
from engine.autoplay import Style, act_all, play_phase
from engine.choices import open_verbs
from engine.chronicle import VILLAGE, events_of
from engine.computer.memory import MEMORY, record_of
from engine.computer.random_player import random_move
from engine.day.roll_call import read_out
from engine.day.stories import is_sealed
from engine.deal import deal
from engine.events import Claimed, Counted, Dawn, Ordered, Paid, Stated, Traded
from engine.game import close_phase, play
from engine.moves import Grounds, Saying
from engine.state import HouseRules, Phase
from engine.view import view_of, village_of


@cache
def games():
    return [play_game(SETUPS[size], seed) for size in (7, 9, 11) for seed in range(30)]


def days(game):
    """Each day's lines by speaker, and its first ballots by voter."""
    lines = {}
    for *_, event in game.chronicle.known_to(VILLAGE):
        if isinstance(event, Dawn):
            lines = {}
        elif isinstance(event, Stated):
            lines[event.seat] = event.statement
        elif isinstance(event, Counted) and lines:
            yield lines, dict(event.ballots)
            lines = {}


def test_honest_players_and_black_both_use_every_template():
    for black in (False, True):
        said = [
            s
            for g in games()
            for lines, _ in days(g)
            for seat, s in lines.items()
            if g[seat].is_black is black
        ]
        sayings = Counter(statement.saying for statement in said)
        assert set(sayings) == set(Saying) - {Saying.FREE}
        assert max(sayings.values()) < len(said) / 2
        assert {statement.grounds for statement in said} == {None, *Grounds}


def test_ballots_keep_to_what_was_said():
    kept = Counter(
        (line.saying, ballots.get(seat) == line.about)
        for game in games()
        for lines, ballots in days(game)
        for seat, line in lines.items()
    )
    assert kept[Saying.SUSPECT, True] > 6 * kept[Saying.SUSPECT, False]
    assert kept[Saying.TRUST, False] > 20 * kept[Saying.TRUST, True]


def test_an_outnumbered_killer_votes_with_the_crew_hardly_more_than_with_anyone():
    agrees = {True: [], False: []}
    for game in games():
        killer = next(player.seat for player in game.players if player.role is Role.KILLER)
        for lines, ballots in days(game):
            if killer in ballots and 2 * sum(game[seat].is_black for seat in lines) < len(lines):
                for seat in ballots.keys() - {killer}:
                    agrees[game[seat].is_black].append(ballots[seat] == ballots[killer])
    crew, others = (sum(agrees[black]) / len(agrees[black]) for black in (True, False))
    assert crew < others + 0.15


@pytest.mark.parametrize(("side", "other"), [(Side.RED, Side.BLACK), (Side.BLACK, Side.RED)])
def test_thinking_beats_chance(side, other):
    def wins(*at_random):
        return play_batch(Batch(SETUPS[9], 0, range(50), at_random))[side]

    assert wins(other) >= wins(*Side) + 8


@pytest.mark.parametrize("seed", range(24))
def test_computers_carry_on_from_anything_a_person_did_and_never_act_twice(seed):
    chance = Random(seed)
    rules = HouseRules(*(chance.random() < 0.5 for _ in range(3)))
    game = deal(SETUPS[chance.choice((4, 5, 7, 9, 11, 15))], seed, rules)
    styles = {player.seat: chance.choice(list(Style)) for player in game.players}
    while game.phase is not Phase.OVER:
        for _ in range(chance.randrange(4)):
            if verbs := open_verbs(view := view_of(game, chance.choice((1, 2)))):
                play(game, view.me.seat, random_move(view, chance.choice(verbs), chance))
        act_all(game, styles)
        if is_sealed(village_of(game)):
            read_out(game)
            act_all(game, styles)
        once = game.copy()
        act_all(game, styles)
        assert game == once
        for player in game.living:
            assert player.order or player.trapped or game.phase is not Phase.NIGHT
            assert len(player.said) == 1 or player.seat <= 2 or game.phase is not Phase.DAY
            assert player.ballot is not None or game.phase is not Phase.VOTE
        assert not any(player.offer for player in game.players)
        close_phase(game)


@pytest.mark.parametrize("size", [7, 9, 11])
def test_stand_ins_keep_a_persons_role_and_savings(size):
    for seed in range(8):
        game = deal(SETUPS[size], seed, HouseRules())
        while game.phase is not Phase.OVER:
            play_phase(game, {player.seat: Style.STAND_IN for player in game.players})
        entries = game.chronicle.entries
        assert not [event for kind in (Claimed, Paid, Traded) for event in events_of(entries, kind)]
        sayings = {line.statement.saying for line in events_of(entries, Stated)}
        assert sayings.isdisjoint((Saying.I_AM, Saying.ARMED, Saying.TRACE))
        for order in events_of(entries, Ordered):
            assert order.move.verb not in (Verb.COMMAND, Verb.HIRE, Verb.REVIVE)
            assert not order.move.pierce


def test_a_long_game_is_read_no_further_back_than_a_computer_remembers():
    game = deal(SETUPS[7], 0, HouseRules())
    while game.night < 2 * MEMORY:
        for player in game.players:
            player.trapped = 2  # Nobody stirs, nobody votes, and so nobody dies.
        game.quiet_dawns = 0
        if game.phase is Phase.DAY:
            act_all(game, {player.seat: Style.THINKING for player in game.players})
        close_phase(game)
    assert len(record_of(village_of(game)).days) == MEMORY
