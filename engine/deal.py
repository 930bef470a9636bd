"""Set-up (S1 to S4)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from data.catalog import ROLES, SETUPS, STYLES
from data.kinds import GameStyle, Role, Side, Trait
from engine.cards import COMMON_SET, SPECIALS, draw, fresh, give, items_of, shuffled
from engine.events import Dealt
from engine.night.dusk import fall
from engine.state import Game, HouseRules, Player, roles_with

FEWEST, MOST = min(SETUPS), max(SETUPS)


class Flaw(StrEnum):
    """Why a hand-picked set of roles cannot be played."""

    TOO_FEW = auto()
    TOO_MANY = auto()
    NO_KILLER = auto()
    NO_RED = auto()


def flaw_in(roles: Sequence[Role], style: GameStyle = GameStyle.ORIGINAL) -> Flaw | None:
    """S3: a Killer, at least one red player, and no more of a role than there are cards."""
    if len(roles) > MOST or any(count > STYLES[style].copies(role) for role, count in Counter(roles).items()):
        return Flaw.TOO_MANY
    if roles_with(Trait.LEAD).isdisjoint(roles):
        return Flaw.NO_KILLER
    if all(ROLES[role].side is not Side.RED for role in roles):
        return Flaw.NO_RED
    return Flaw.TOO_FEW if len(roles) < FEWEST else None


def rules_of(style: GameStyle) -> HouseRules:
    """The house rules that a style stands for."""
    return HouseRules(**dict.fromkeys(STYLES[style].rules, True))


def deal(roles: Sequence[Role], seed: int, rules: HouseRules, wishes: Mapping[int, Role] = {}) -> Game:
    """A new game at dusk of night 1. `wishes` fixes some seats' roles, each of which must be in `roles`."""
    game = Game(seed, players=(), rules=rules)
    rest = iter(shuffled((Counter(roles) - Counter(wishes.values())).elements(), game.chance("roles")))
    game.players = tuple(Player(seat, wishes.get(seat) or next(rest)) for seat in range(1, len(roles) + 1))
    game.deck = shuffled(COMMON_SET, game.chance("deck"))
    for player in game.players:
        draw(game, player)
        draw(game, player)
        if own := ROLES[player.role].starts_with:
            give(player, fresh(own))
    specials = [item for item in SPECIALS if not any(player.card(item) for player in game.players)]
    game.deck = shuffled((*game.deck, *specials), game.chance("specials"))
    return begin(game)


def begin(game: Game) -> Game:
    """Opens night 1 of a game whose roles and cards are in place."""
    for player in game.players:
        game.tell(player, Dealt(player.role, tuple(items_of(player))))
    fall(game)
    return game
