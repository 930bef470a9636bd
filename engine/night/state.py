"""The village while a night is being played out: who is where, behind what, and what each will be told."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from data.kinds import Item, Verb
from engine.cards import discard, take, wear
from engine.events import Controlled, Defended, Died, Fate, Paid, Task, Told, Walked, WornOut
from engine.moves import Move
from engine.state import Game, Mark, Player


@dataclass(slots=True)
class Plans:
    """What everyone will really do tonight, and who made them."""

    orders: dict[int, Move]
    controls: list[Controlled] = field(default_factory=list)
    replaced: set[int] = field(default_factory=set)
    posts: dict[int, int] = field(default_factory=dict)  # A guard's seat, and the house that they guard.

    def control(
        self, master: Player, verb: Verb, servant: Player, order: Move, *, immune: bool = False
    ) -> bool:
        """Replaces a main order, and says whether that worked. I11: on the trapped it does not."""
        obeyed = not (immune or servant.trapped)
        self.controls.append(Controlled(master.seat, verb, servant.seat, obeyed))
        if obeyed:
            self.orders[servant.seat] = order
            self.replaced.add(servant.seat)
        return obeyed

    def has_acted(self, player: Player) -> bool:
        """N4: whether a player's main order has replaced another's. That stands, even if they are hired."""
        verb = player.order and player.order.verb
        return any(control.seat == player.seat and control.verb is verb for control in self.controls)


@dataclass(slots=True)
class Defence:
    """A card that is set at a house tonight."""

    owner: Player
    item: Item
    strength: int  # The damage that it can still absorb.
    wears_tonight: bool  # Whether working at the door costs it a point.
    worked: bool = False


@dataclass(slots=True)
class House:
    """Who is in a house, and what is set there."""

    number: int
    inside: list[Player] = field(default_factory=list)  # The living, in order of arrival.
    defences: list[Defence] = field(default_factory=list)

    @property
    def householder(self) -> Player | None:
        """The owner, if alive and in."""
        return next((player for player in self.inside if player.seat == self.number), None)

    def defence(self, item: Item) -> Defence | None:
        """R5: of several of a kind, the one that works first."""
        return next((defence for defence in self.defences if defence.item is item), None)


class Night:
    """Lives from the end of the omen to dawn, within one call, and so is never saved."""

    def __init__(self, game: Game, plans: Plans) -> None:
        self.game = game
        self.plans = plans
        self.houses = {p.seat: House(p.seat, [p] if p.alive else []) for p in game.players}
        self.whereabouts = {player.seat: player.seat for player in game.living}
        self.trapped_at_dusk = {player.seat for player in game.living if player.trapped}
        self.carried_out: set[int] = set()  # Those whose main order has had its moment.
        self.reports: defaultdict[int, list[Told]] = defaultdict(list)
        self.deeds: set[tuple[int, Task]] = set()
        self.walks: list[Walked] = []
        self.marks: list[Mark] = []
        self.died: list[int] = []
        self.revivals: set[int] = set()
        self.left_for_dawn: list[tuple[Player, Callable[[], None]]] = []

    def report(self, player: Player, event: Told) -> None:
        """N10: tells a player at dawn, and only if they live to see it."""
        self.reports[player.seat].append(event)

    def at_dawn(self, player: Player, finish: Callable[[], None]) -> None:
        """Leaves something to be done after the dawn's draw, provided that this player is then alive."""
        self.left_for_dawn.append((player, finish))

    def did(self, player: Player, task: Task) -> None:
        """I15: notes a deed, in case it is the player's task."""
        self.deeds.add((player.seat, task))

    def move(self, player: Player, house: House | None) -> None:
        """Puts a player in a house. None is out of reach: dead, or in a mirror."""
        if left := self.whereabouts.pop(player.seat, None):
            self.houses[left].inside = [other for other in self.houses[left].inside if other is not player]
        if house:
            house.inside.append(player)
            self.whereabouts[player.seat] = house.number

    def send_home(self, player: Player) -> None:
        self.move(player, self.houses[player.seat])

    def record(self, walk: Walked) -> None:
        """Keeps a walk for the rain, the windows, the Detective and the story."""
        self.walks.append(walk)
        self.game.conceal(walk)
        self.did(self.game[walk.seat], Task.GO_OUT)

    def rouse(self, defence: Defence) -> None:
        """Marks a defence as having worked at the door. Its owner is told once, however many came."""
        if not defence.worked:
            defence.worked = True
            self.report(defence.owner, Defended(defence.item))

    def wear(self, player: Player, item: Item) -> None:
        """Takes a point off a card, and tells its holder if that wore it out."""
        if wear(self.game, player, item):
            self.report(player, WornOut(item))

    def pay(self, player: Player, item: Item) -> None:
        """Discards a card as the price of a skill."""
        discard(self.game, take(player, item))
        self.report(player, Paid(item))

    def kill(self, player: Player, cause: Verb | None, weapon: Item | None = None) -> None:
        """Kills a player, who is told by what and where, and never by whom (N10)."""
        player.alive = False
        self.died.append(player.seat)
        house = self.whereabouts.get(player.seat, 0)
        self.game.tell(player, Died(cause, weapon, house, self.fate_of(player)))
        self.move(player, None)

    def fate_of(self, player: Player) -> Fate:
        """What has become of this player's own order so far."""
        if player.seat in self.trapped_at_dusk:
            return Fate.TRAPPED
        if self.plans.has_acted(player):
            return Fate.CARRIED_OUT
        if player.seat in self.plans.replaced:
            return Fate.REPLACED
        return Fate.CARRIED_OUT if player.seat in self.carried_out else Fate.FORESTALLED
