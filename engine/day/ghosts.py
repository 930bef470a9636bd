"""What the dead do: guess (S6), say their last words (S7) and pass on (S8)."""

from data.kinds import Verb
from engine.day.events import LastWords, PassedOn
from engine.moves import Move
from engine.state import Game, Guess, Player


def guess(game: Game, ghost: Player, move: Move) -> None:
    """One guess a round at who is black, which can be changed until the next dusk."""
    earlier = (guessed for guessed in ghost.guesses if guessed.night != game.night)
    ghost.guesses = (*earlier, Guess(game.night, move.target))


def last_words(game: Game, ghost: Player, move: Move) -> None:
    assert move.statement
    ghost.used += (Verb.LAST_WORDS,)
    game.announce(LastWords(ghost.seat, move.statement))


def pass_on(game: Game, ghost: Player, move: Move) -> None:
    """S8: there is no way back, so an elixir that already names this ghost stays in its holder's hand."""
    ghost.passed_on = True
    for player in game.players:
        player.extras = tuple(e for e in player.extras if e != Move(Verb.REVIVE, target=ghost.seat))
    game.announce(PassedOn(ghost.seat))
