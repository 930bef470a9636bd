"""The two things that happen to a game: a seat makes a move, or a phase closes.

Both change the game in place and add to its chronicle. A refused move changes nothing.
"""

from collections.abc import Callable

from data.kinds import Verb
from engine import victory
from engine.choices import DAY_SKILLS, EXTRAS, MAIN_ORDERS, steps_of
from engine.day import actions, ghosts, roll_call, talk, vote
from engine.forms.building_blocks import require
from engine.moves import Move, Reason
from engine.night import orders, turns
from engine.state import Game, Phase, Player
from engine.view import view_of

EFFECTS: dict[Verb, Callable[[Game, Player, Move], None]] = {
    **dict.fromkeys(MAIN_ORDERS, orders.give_order),
    **dict.fromkeys(EXTRAS, orders.add_extra),
    **dict.fromkeys(DAY_SKILLS, actions.use_skill),
    Verb.CANCEL: orders.cancel_extra,
    Verb.ANSWER: roll_call.answer,
    Verb.SAY_NOTHING: roll_call.answer,
    Verb.CLAIM: talk.claim,
    Verb.STATE: talk.state,
    Verb.ASK: talk.ask,
    Verb.REPLY: talk.reply,
    Verb.RETORT: talk.retort,
    Verb.RECITE: talk.recite,
    Verb.OFFER: actions.offer,
    Verb.WITHDRAW: actions.withdraw,
    Verb.ACCEPT: actions.accept,
    Verb.DECLINE: actions.decline,
    Verb.PEEK: actions.peek,
    Verb.SKIP_VOTE: actions.skip_vote,
    Verb.VOTE: vote.cast,
    Verb.ABSTAIN: vote.cast,
    Verb.COUNT: vote.count,
    Verb.GUESS: ghosts.guess,
    Verb.LAST_WORDS: ghosts.last_words,
    Verb.PASS_ON: ghosts.pass_on,
}

CLOSINGS: dict[Phase, Callable[[Game], None]] = {
    Phase.NIGHT: turns.close,
    Phase.OMEN: turns.play_out,
    Phase.DAY: vote.close_day,
    Phase.VOTE: vote.close_ballot,
    Phase.RUNOFF: vote.close_ballot,
}


def play(game: Game, seat: int, move: Move) -> None:
    """Raises RefusedError unless the seat's own form leads to exactly this move."""
    require(1 <= seat <= len(game.players), Reason.NOT_A_CHOICE)
    steps_of(view_of(game, seat), move)
    EFFECTS[move.verb](game, game[seat], move)


def close_phase(game: Game) -> None:
    """Closes the open phase with the rulebook's defaults, and opens the next."""
    require(game.phase is not Phase.OVER, Reason.GAME_OVER)
    roll_call.read_what_is_left(game)
    game.serial += 1
    CLOSINGS[game.phase](game)


def cut_short(game: Game) -> None:
    """Ends a game that its players have given up."""
    require(game.phase is not Phase.OVER, Reason.GAME_OVER)
    game.serial += 1
    victory.end(game, None, cut_short=True)
