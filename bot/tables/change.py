"""A working copy of a table. It takes the real one's place only once it is on disk."""

from dataclasses import dataclass

from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.outbox import Notice, Outbox, PushKind, Topic
from bot.tables.person import Person
from bot.tables.roster import Roster
from bot.tables.state import Stage, TableState
from bot.tables.timer import PhaseTimer
from engine.chronicle import VILLAGE, Entries
from engine.state import Game
from engine.view import Village, village_of

NOTICES_A_PHASE = 4


@dataclass(slots=True)
class Change:
    """What a table's rule works on: copies of the state and the game, and the time."""

    state: TableState
    dealt: Game | None
    now: float
    lost: float

    @property
    def roster(self) -> Roster:
        return self.state.roster

    @property
    def timer(self) -> PhaseTimer:
        return self.state.timer

    @property
    def outbox(self) -> Outbox:
        return self.state.outbox

    @property
    def game(self) -> Game:
        """The game, for changes that need one to be running. Any other is denied here."""
        insist(self.state.stage is not Stage.OVER, Denial.GAME_OVER)
        if self.dealt is None:
            raise DeniedError(Denial.NOT_BEGUN)
        return self.dealt

    @property
    def village(self) -> Village:
        """What everybody knows of the running game, or will once its phase is posted."""
        return village_of(self.game)

    @property
    def news(self) -> Entries:
        """All that the village has been told of the running game."""
        return self.game.chronicle.known_to(VILLAGE)

    def notify(
        self, topic: Topic, *seats: int, by: Person | None = None, news: tuple[int, int] = (0, 0)
    ) -> None:
        """Owes the channel a notice."""
        self.outbox.notify(Notice(topic, seats, by, news))

    def may_cause_notice(self, seat: int) -> bool:
        """Counts a thing that one person can repeat at will, and says if the others are still told of it."""
        self.roster.update(seat, notices_caused=self.roster[seat].notices_caused + 1)
        return self.roster[seat].notices_caused <= NOTICES_A_PHASE

    def push(self, seat: int, kind: PushKind = PushKind.PANEL) -> None:
        """Owes a private message to the seat's person, if it has one."""
        if self.roster[seat].owner:
            self.outbox.push(seat, kind)
