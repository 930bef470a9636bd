"""What players do by day besides talk: use a skill, trade and spend credits (D3, I15)."""

from data.kinds import Verb
from engine import task_list
from engine.cards import give, restock, take
from engine.events import Declined, Peeked, Task, Traded, VoteBought
from engine.forms.day import PEEK_PRICE, SKIP_PRICE
from engine.moves import Move
from engine.skills import SKILLS
from engine.state import Game, Player


def use_skill(game: Game, player: Player, move: Move) -> None:
    """Carries out a role's own move of the day."""
    SKILLS[move.verb].by_day(game, player, move)
    task_list.fulfil(game, player, Task.SKILL)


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
        task_list.fulfil(game, trader, Task.TRADE)


def decline(game: Game, player: Player, move: Move) -> None:
    """D3: whoever was declined makes no other offer today, but may still accept one."""
    partner = game[move.target]
    partner.offer = None
    partner.used += (Verb.OFFER,)
    game.tell(partner, Declined(player.seat))


def peek(game: Game, player: Player, move: Move) -> None:
    """I15: buys a look at the deck's top card."""
    player.used += (Verb.PEEK,)
    player.credits -= PEEK_PRICE
    restock(game)
    game.tell(player, Peeked(game.deck[0]))


def skip_vote(game: Game, player: Player, move: Move) -> None:
    """I15: buys the day's vote off. It shows only when the day closes."""
    player.used += (Verb.SKIP_VOTE,)
    player.credits -= SKIP_PRICE
    game.tell(player, VoteBought())
