"""Messages that Discord is owed. They are saved with the change that causes them, and worded when sent."""

import secrets
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.tables.person import Person


class Topic(StrEnum):
    """What a notice is about. Its text is `notice-…`."""

    NEWS = auto()
    ROLL_CALL = auto()
    LAST_CALL = auto()
    BACK_ONLINE = auto()
    CAN_POST_AGAIN = auto()
    STAND_IN = auto()
    TOOK_BACK = auto()
    LATECOMER = auto()
    NEW_HOST = auto()
    SHOWN_OUT = auto()
    PAUSED = auto()
    RESUMED = auto()
    PAUSE_LIFTED = auto()
    MORE_TIME = auto()
    CALLED_LAST = auto()
    MOVE_TO_END = auto()
    MOVE_TO_KICK = auto()
    KICKED = auto()
    KICKED_BY = auto()
    ENDED_BY = auto()
    NUDGE = auto()
    RESTORED = auto()
    PLAYED_OUT = auto()
    DESERTED = auto()


CALLS = (Topic.MOVE_TO_END, Topic.MOVE_TO_KICK)  # The notices that put a motion to the table.


@dataclass(frozen=True, slots=True)
class Notice:
    """The facts of a short post between phases."""

    topic: Topic
    seats: tuple[int, ...] = ()
    by: Person | None = None
    news: tuple[int, int] = (0, 0)  # A slice of the village's news.


class PostKind(StrEnum):
    """The kinds of public message."""

    MAIN = auto()  # The lobby, the open phase or the ending.
    BAR = auto()  # The open phase's countdown and buttons again, below the chat.
    NOTICE = auto()


@dataclass(frozen=True, slots=True)
class Post:
    """A public message."""

    nonce: str
    kind: PostKind
    notice: Notice | None = None


class PushKind(StrEnum):
    """Why a private message is sent."""

    PANEL = auto()
    NUDGE = auto()
    STAND_IN = auto()
    CANNOT_POST = auto()


@dataclass(frozen=True, slots=True)
class Push:
    """A private message. It expires with its phase."""

    nonce: str
    seat: int
    kind: PushKind


class Obstacle(StrEnum):
    """Why a table and its players cannot reach each other. Its text is `obstacle-…`."""

    FORBIDDEN = auto()
    LOCKED = auto()
    NO_ACCESS = auto()
    DELETED = auto()
    REFUSED = auto()
    NO_CONNECTION = auto()


class LivePost(NamedTuple):
    """The message that now carries the countdown and the buttons."""

    message: int
    serial: int
    is_bar: bool


class RollCallPost(NamedTuple):
    """The message that read out the latest roll call. Late answers are edited into it."""

    message: int
    notice: Notice


@dataclass(slots=True)
class Outbox:
    """What is still to be sent, in order, and the last that was."""

    posts: tuple[Post, ...] = ()
    pushes: tuple[Push, ...] = ()
    live_post: LivePost | None = None
    roll_call: RollCallPost | None = None
    last_post: int = 0  # A message id. A post that is in doubt is looked for after it.
    calls: tuple[tuple[int, Notice], ...] = ()  # The messages that carry open motions, and what each says.
    deletions: int = 0  # Of posts that had to be sent again, in this phase.
    obstacle: Obstacle = Obstacle.FORBIDDEN  # The cause, while the table is blocked.

    @property
    def owes_reading(self) -> bool:
        """Whether a roll call has been read, and its post is still to go out."""
        return any(post.notice and post.notice.topic is Topic.ROLL_CALL for post in self.posts)

    def post(self, kind: PostKind) -> None:
        """Owes a main post or a bar, in place of any that is still waiting."""
        self.keep_only_notices()
        self.posts += (Post(nonce(), kind),)

    def keep_only_notices(self) -> None:
        """Drops a main post or a bar that is still waiting."""
        self.posts = tuple(post for post in self.posts if post.kind is PostKind.NOTICE)

    def notify(self, notice: Notice) -> None:
        """Owes a notice, unless the same one is last in line."""
        if all(post.notice != notice for post in self.posts[-1:]):
            self.posts += (Post(nonce(), PostKind.NOTICE, notice),)

    def push(self, seat: int, kind: PushKind) -> None:
        """Owes a private message, in place of any like it that is still waiting."""
        others = (push for push in self.pushes if (push.seat, push.kind) != (seat, kind))
        self.pushes = (*others, Push(nonce(), seat, kind))

    def drop_pushes(self, seat: int) -> None:
        """Owes this seat nothing any more."""
        self.pushes = tuple(push for push in self.pushes if push.seat != seat)

    def forget(self, user: int) -> None:
        """Takes the user's name off the notices that are waiting."""
        self.posts = tuple(
            replace(post, notice=replace(notice, by=None))
            if (notice := post.notice) and notice.by and notice.by.id == user
            else post
            for post in self.posts
        )


def nonce() -> str:
    """A new id for a message, by which Discord knows it if it is sent twice."""
    return secrets.token_hex(10)
