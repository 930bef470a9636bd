"""Seeded games in which everyone does whatever they are offered, kept for the property tests to share."""

from dataclasses import fields
from functools import cache
from random import Random
from typing import NamedTuple

from data.catalog import SETUPS
from data.kinds import Item, Role, Verb
from engine.cards import SPECIALS
from engine.choices import Draft, choices, open_verbs
from engine.day.roll_call import read_out
from engine.deal import deal
from engine.game import close_phase, play
from engine.moves import Detail, Grounds, Manner, Move, Saying, Statement, Trace
from engine.state import Game, HouseRules, Phase
from engine.view import view_of

SIZES = range(4, 20)
GAMES_A_SIZE = 6
RARE = (Verb.VISION, Verb.FALLBACK, Verb.IMPLANT, Verb.RECITE, Verb.HIRE, Verb.COMMAND, Verb.PUPPET)


class Moment(NamedTuple):
    """A phase as it opened, what was played in it, and how it stood just before it closed."""

    opened: Game
    moves: list[tuple[int, Move]]
    closing: Game


class Record(NamedTuple):
    moments: list[Moment]
    end: Game


def offered_move(view, verb, chance):
    """Presses random buttons, as a person would, sometimes leaving the optional questions alone."""
    draft = Draft(verb)
    while True:
        progress = choices(view, draft)
        if progress.move and (not progress.question or chance.random() < 0.3):
            return progress.move
        draft = draft.then(chance.choice(progress.question.options))


def any_of(verbs, chance):
    """Favours the verbs that few seats are ever offered."""
    return chance.choices(verbs, [6 if verb in RARE else 1 for verb in verbs])[0]


def play_at_random(game, seat, chance):
    """Makes one offered move, if there is any. The engine must accept it."""
    view = view_of(game, seat)
    if not (verbs := open_verbs(view)):
        return None
    move = offered_move(view, any_of(verbs, chance), chance)
    play(game, seat, move)
    return move


def forged_fields(size, chance):
    """One field of a move with any value, near the legal ones or just past them."""
    seats = range(-1, size + 2)
    statement = Statement(
        chance.choice([*Saying]),
        chance.choice([0, chance.choice(seats)]),
        chance.choice([0, 0, chance.choice(seats)]),
        chance.choice([None] * 20 + [*Trace]),
        chance.choice([None] * 30 + [*Role]),
        chance.choice([None] * 20 + [*Grounds]),
    )
    values = {
        "verb": [*Verb],
        "item": [None, *Item],
        **dict.fromkeys(("target", "house", "second", "seen", "seen_at", "also_seen"), seats),
        **dict.fromkeys(("pierce", "burn"), (False, True)),
        **dict.fromkeys(("detail", "second_detail"), (None, *Detail)),
        "role": [None, *Role],
        "then": [None, *Verb],
        "manner": [None, *Manner],
        "statement": [None, statement, statement],
    }
    field = chance.choice([*values, "verb", "item", "target", "house"])
    return {field: chance.choice(values[field])}


def record(size, seed):
    chance = Random(f"{size} {seed}")
    rules = HouseRules(*(chance.random() < 0.4 for _ in fields(HouseRules)))
    if seed % 2:  # A host's own pick, with the special cards and credits early, so that rare moves come up.
        others = [role for role in SETUPS[19] if role not in (Role.KILLER, Role.MEDIUM)]
        game = deal(
            [Role.KILLER, Role.MEDIUM, *chance.sample(others, size - 2)], chance.getrandbits(64), rules
        )
        game.deck = tuple(sorted(game.deck, key=lambda item: item not in SPECIALS))
        chance.choice(game.players).credits = 6
    else:
        game = deal(SETUPS[size], chance.getrandbits(64), rules)
    moments = []
    while game.phase is not Phase.OVER:
        # Every sixth dawn at the latest takes a life, and the elixir gives few back.
        assert game.night <= 12 * size
        if game.phase is Phase.DAY and chance.random() < 0.3:  # So that answers come late.
            read_out(game)
        opened = game.copy()
        seats = [player.seat for player in game.living] * 2 + chance.sample(range(1, size + 1), 2)
        turns = chance.sample(seats, chance.randint(len(seats) // 2, len(seats)))
        moves = [(seat, move) for seat in turns if (move := play_at_random(game, seat, chance))]
        moments.append(Moment(opened, moves, game.copy()))
        close_phase(game)
    return Record(moments, game)


@cache
def records(size):
    return [record(size, seed) for seed in range(GAMES_A_SIZE)]


def moments(size):
    return [moment for played in records(size) for moment in played.moments]


def a_few_of_each_phase(size, count):
    chance = Random(size)
    by_phase = ([m for m in moments(size) if m.opened.phase is phase] for phase in Phase)
    return [moment for some in by_phase for moment in chance.sample(some, min(count, len(some)))]
