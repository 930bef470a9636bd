"""A working copy of a table. It takes the real one's place only once it is on disk."""

import secrets
from dataclasses import dataclass

from bot.tables.denial import Denial, DeniedError, insist
from bot.tables.outbox import Errand, Notice, Post, Push, Shape, Topic
from bot.tables.person import Person
from bot.tables.state import Record, Stage
from engine.state import Game
from engine.view import Village, village_of

STIRS_A_PHASE = 4


def nonce() -> str:
    return secrets.token_hex(10)


@dataclass(slots=True)
class Change:
    record: Record
    dealt: Game | None
    now: float
    lost: float

    @property
    def game(self) -> Game:
        """The game, for changes that need one to be running."""
        insist(self.record.stage is not Stage.OVER, Denial.GAME_OVER)
        if self.dealt is None:
            raise DeniedError(Denial.NOT_BEGUN)
        return self.dealt

    @property
    def village(self) -> Village:
        return village_of(self.game)

    def post(self, shape: Shape) -> None:
        """A card or a bar makes any that is still waiting pointless."""
        waiting = (post for post in self.record.posts if post.shape is Shape.NOTICE)
        self.record.posts = (*waiting, Post(nonce(), shape))

    def notify(
        self, topic: Topic, *seats: int, by: Person | None = None, news: tuple[int, int] = (0, 0)
    ) -> None:
        notice = Notice(topic, seats, by, news)
        if all(post.notice != notice for post in self.record.posts[-1:]):
            self.record.posts += (Post(nonce(), Shape.NOTICE, notice),)

    def may_stir(self, seat: int) -> bool:
        """What one person can repeat at will is sent to the others only a few times in a phase."""
        self.record.update(seat, stirs=self.record[seat].stirs + 1)
        return self.record[seat].stirs <= STIRS_A_PHASE

    def push(self, seat: int, errand: Errand = Errand.PANEL) -> None:
        record = self.record
        if record[seat].owner:
            others = (push for push in record.pushes if (push.seat, push.errand) != (seat, errand))
            record.pushes = (*others, Push(nonce(), seat, errand))
