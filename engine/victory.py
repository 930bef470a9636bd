"""Who has won, and whether the game is over (W1 to W3)."""

from data.kinds import Side
from engine.events import Ended, NeutralWon
from engine.state import Game, Phase, Player

NEUTRALS_WIN_AT = 3
QUIET_DAWNS = 6


def settle(game: Game) -> bool:
    """Checks for wins, as at dawn and after an exile, and says whether the game is over."""
    living = game.living
    for player in living:  # W2: the game goes on.
        if player.side is Side.NEUTRAL and len(living) <= NEUTRALS_WIN_AT and not player.won:
            player.won = True
            game.tell(player, NeutralWon())
    sides = {player.side for player in living}
    if Side.BLACK not in sides:
        end(game, Side.RED if Side.RED in sides else None)
    elif sides == {Side.BLACK} or (game.rules.black_majority and black_outnumbers(living)):
        end(game, Side.BLACK)
    elif game.quiet_dawns >= QUIET_DAWNS:
        end(game, None)
    return game.phase is Phase.OVER


def black_outnumbers(living: list[Player]) -> bool:
    """Whether black is more than red and the neutrals together."""
    return 2 * sum(player.is_black for player in living) > len(living)


def end(game: Game, side: Side | None, *, cut_short: bool = False) -> None:
    """Ends the game. W1: a side's dead share its win."""
    game.phase = Phase.OVER
    game.candidates = game.lies = ()
    for player in game.players:
        player.won |= player.side is side
    game.announce(Ended(side, tuple(player.seat for player in game.players if player.won), cut_short))
