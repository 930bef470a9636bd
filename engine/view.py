"""The one place where secrets are removed. Screens and computer players get these, never the state."""

from typing import NamedTuple

from data.kinds import Item, Role, Trait
from engine.chronicle import NOBODY, VILLAGE, Entries
from engine.copying import copy_of
from engine.moves import Move, Statement
from engine.state import DARK, Game, HouseRules, Phase, Player


class Village(NamedTuple):
    """What everybody knows."""

    phase: Phase
    serial: int
    night: int
    rules: HouseRules
    setup: tuple[Role, ...]  # Sorted by name, so it says nothing of seats.
    living: tuple[int, ...]
    claims: dict[int, Role]
    shown: dict[int, Role]  # S6, and every role once the game is over.
    wanted: tuple[int, ...]
    candidates: tuple[int, ...]
    news: Entries
    passed_on: tuple[int, ...]  # S8

    @property
    def seats(self) -> range:
        return range(1, len(self.setup) + 1)


class Offer(NamedTuple):
    seat: int
    item: Item


class Beyond(NamedTuple):
    """S8: what a ghost who has passed on sees. Tonight's orders and sealed answers are not in it."""

    roles: dict[int, Role]
    story: Entries


class View(NamedTuple):
    """What one seat knows."""

    village: Village
    me: Player
    teammates: dict[int, Role]
    team_orders: dict[int, tuple[Move, ...]]
    exposed: tuple[int, ...]
    owes: Statement | None
    offers: tuple[Offer, ...]
    journal: Entries
    beyond: Beyond | None

    @property
    def others(self) -> list[int]:
        """The other living players."""
        return [seat for seat in self.village.living if seat != self.me.seat]

    @property
    def earlier(self) -> list[int]:
        """The living whose turn comes before this seat's."""
        return list(filter(self.is_earlier, self.village.living))

    def is_earlier(self, seat: int) -> bool:
        """N6: whether that house's turn comes before this seat's."""
        return seat < self.me.seat


def village_of(game: Game) -> Village:
    """What an onlooker knows."""
    players, over = game.players, game.phase is Phase.OVER
    return Village(
        game.phase,
        game.serial,
        game.night,
        game.rules,
        setup=tuple(sorted([player.role for player in players])),
        living=tuple([player.seat for player in players if player.alive]),
        claims={player.seat: player.claim for player in players if player.claim},
        shown={player.seat: player.role for player in players if over or player.role_shown},
        wanted=game.wanted,
        candidates=game.candidates,
        news=game.chronicle.known_to(VILLAGE),
        passed_on=tuple([player.seat for player in players if player.passed_on]),
    )


def view_of(game: Game, seat: int) -> View:
    """What one seat knows. It shares nothing that can be changed with the game."""
    me = game[seat]
    hears_exposures = me.alive and me.is_black and game.phase in DARK
    return View(
        village_of(game),
        copy_of(me),
        teammates=teammates(game, me),
        team_orders=team_orders(game, me),
        exposed=tuple([p.seat for p in game.players if p.exposed and p is not me]) if hears_exposures else (),
        owes=next((lie.statement for lie in game.lies if lie.victim == seat), None),
        offers=offers_to(game, seat) if game.phase is Phase.DAY else (),
        journal=game.chronicle.known_to(seat),
        beyond=beyond(game) if me.passed_on else None,
    )


def beyond(game: Game) -> Beyond:
    return Beyond({player.seat: player.role for player in game.players}, game.chronicle.known_to(NOBODY))


def teammates(game: Game, me: Player) -> dict[int, Role]:
    """S5: the Killer knows all of black. The rest know the Killer, or each other in an open team."""
    if not me.is_black:
        return {}
    knows_all = game.rules.open_team or me.has(Trait.LEAD)
    return {
        other.seat: other.role
        for other in game.players
        if other is not me and other.is_black and (knows_all or other.has(Trait.LEAD))
    }


def team_orders(game: Game, me: Player) -> dict[int, tuple[Move, ...]]:
    """S5: what each living teammate in an open team has ordered so far tonight, the main order first."""
    if not (game.rules.open_team and game.phase is Phase.NIGHT and me.alive):
        return {}
    crew = (game[seat] for seat in teammates(game, me))
    return {mate.seat: tuple(filter(None, (mate.order, *mate.extras))) for mate in crew if mate.alive}


def offers_to(game: Game, seat: int) -> tuple[Offer, ...]:
    """D3: the offers that wait for this seat's answer."""
    return tuple(
        Offer(player.seat, offer.item)
        for player in game.players
        if (offer := player.offer) and offer.item and offer.target == seat
    )
