"""What players do by day (D2, D3, R3, R6, I15), and the guesses of the dead."""

from data.kinds import Verb
from engine import tasks
from engine.cards import give, restock, take
from engine.events import Claimed, Declined, Peeked, Stated, Task, Traded, VoteBought
from engine.forms.day import PEEK_PRICE, SKIP_PRICE
from engine.moves import Manner, Move
from engine.roles.neutral import settle_lie
from engine.roles.red import search
from engine.state import Game, Guess, Player


def examine(game: Game, detective: Player, move: Move) -> None:
    detective.used += (Verb.EXAMINE,)
    search(game, detective, move.house, move)
    tasks.fulfil(game, detective, Task.SKILL)


def claim(game: Game, player: Player, move: Move) -> None:
    """D2: the head confirms nothing, but a true claim exposes."""
    assert move.role
    player.used += (Verb.CLAIM,)
    player.claim = move.role
    player.exposed |= move.role is player.role
    game.announce(Claimed(player.seat, move.role))


def state(game: Game, player: Player, move: Move) -> None:
    """A public statement. It pays a lie that says the same, and saying it twice says nothing more."""
    assert move.statement
    if move.statement in player.said:
        return
    player.said += (move.statement,)
    game.announce(Stated(player.seat, move.statement))
    for lie in game.lies:
        if lie.victim == player.seat and lie.statement == move.statement:
            settle_lie(game, lie, Manner.STATED)


def recite(game: Game, player: Player, move: Move) -> None:
    assert move.manner
    settle_lie(game, next(lie for lie in game.lies if lie.victim == player.seat), move.manner)


def offer(game: Game, player: Player, move: Move) -> None:
    player.offer = move


def withdraw(game: Game, player: Player, move: Move) -> None:
    player.offer = None


def accept(game: Game, player: Player, move: Move) -> None:
    """D3: this is the day's one trade for both, so the accepting player's own offer is withdrawn."""
    partner = game[move.target]
    assert partner.offer
    assert partner.offer.item
    gift = take(partner, partner.offer.item)
    if move.item:
        give(partner, take(player, move.item))
    give(player, gift)
    game.tell(player, Traded(partner.seat, gave=move.item, got=gift.item))
    game.tell(partner, Traded(player.seat, gave=gift.item, got=move.item))
    for trader in (player, partner):
        trader.offer = None
        trader.used += (Verb.OFFER, Verb.ACCEPT)
        tasks.fulfil(game, trader, Task.TRADE)


def decline(game: Game, player: Player, move: Move) -> None:
    """D3: whoever was declined makes no other offer today, but may still accept one."""
    partner = game[move.target]
    partner.offer = None
    partner.used += (Verb.OFFER,)
    game.tell(partner, Declined(player.seat))


def peek(game: Game, player: Player, move: Move) -> None:
    player.used += (Verb.PEEK,)
    player.credits -= PEEK_PRICE
    restock(game)
    game.tell(player, Peeked(game.deck[0]))


def skip_vote(game: Game, player: Player, move: Move) -> None:
    player.used += (Verb.SKIP_VOTE,)
    player.credits -= SKIP_PRICE
    game.tell(player, VoteBought())


def guess(game: Game, ghost: Player, move: Move) -> None:
    """One guess a round at who is black, which can be changed until the next dusk."""
    earlier = (guessed for guessed in ghost.guesses if guessed.night != game.night)
    ghost.guesses = (*earlier, Guess(game.night, move.target))
