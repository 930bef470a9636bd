"""What a table does when Discord takes a message, or will not."""

from dataclasses import replace

from bot.tables.change import Change, nonce
from bot.tables.outbox import Errand, Post, Push, Shape, Topic
from bot.tables.rules import pacing, phases
from bot.tables.state import Closure, Posted, Stage


def posted(change: Change, post: Post, message: int, serial: int) -> Posted | None:
    """`serial` is the phase that the message shows. Gives the card that it replaces, if any."""
    record = change.record
    still_owed, old = post in record.posts, record.card
    strike_off(change, post)
    record.last_post = message
    if record.blocked:
        pacing.hold(change, paused=record.paused, blocked=False)
    if post.shape is not Shape.NOTICE:
        record.card = Posted(message, serial, post.shape is Shape.BAR)
        if still_owed and not record.hourglass.announced:
            phases.announce(change)
    return old if old != record.card else None


def lobby_posted(change: Change, message: int) -> None:
    """The host may have pressed Begin already, and then the card that is owed is not this one."""
    record = change.record
    if record.stage is Stage.LOBBY and record.card is None and record.posts:
        posted(change, record.posts[0], message, 0)
    elif record.card is None:
        record.card, record.last_post = Posted(message, 0, is_bar=False), message


def strike_off(change: Change, post: Post) -> None:
    change.record.posts = tuple(other for other in change.record.posts if other.nonce != post.nonce)


def pushed(change: Change, pushes: list[Push]) -> None:
    change.record.pushes = tuple(push for push in change.record.pushes if push not in pushes)


def renew(change: Change, post: Post) -> None:
    """Its twin was posted and deleted, and Discord still remembers the nonce."""
    change.record.posts = tuple(replace(p, nonce=nonce()) if p == post else p for p in change.record.posts)


def card_lost(change: Change, message: int) -> None:
    """A deleted card is posted again, and keeps its deadline."""
    record = change.record
    if record.card and record.card.message == message and record.stage is not Stage.OVER:
        shape = Shape.BAR if record.card.is_bar else Shape.CARD
        record.card = None
        if all(post.shape is Shape.NOTICE for post in record.posts):
            change.post(shape)


def shut_out(change: Change) -> None:
    """A lost permission pauses the game. The first post that gets through again lifts that."""
    record = change.record
    if record.blocked:
        return
    pacing.hold(change, paused=record.paused, blocked=True)
    record.touched_at = change.now
    if record.stage is not Stage.OVER:
        change.notify(Topic.CAN_POST_AGAIN)
        if host := record.seat_of(record.host):
            change.push(host, Errand.CANNOT_POST)


def channel_lost(change: Change) -> None:
    phases.stop(change, Closure.CHANNEL_GONE)
    change.record.posts, change.record.card = (), None
