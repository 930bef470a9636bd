"""What a table does when Discord takes a message, or will not."""

from dataclasses import replace

from bot.tables import pacing, phases
from bot.tables.change import Change, nonce
from bot.tables.owed import Errand, Post, Push, Shape, Topic
from bot.tables.record import Closure, Posted, Stage


def posted(change: Change, post: Post, message: int, serial: int) -> None:
    """`serial` is the phase that the message shows."""
    record = change.record
    still_owed = post in record.posts
    record.posts = tuple(other for other in record.posts if other.nonce != post.nonce)
    record.last_post = message
    if record.blocked:
        pacing.hold(change, paused=record.paused, blocked=False)
    if post.shape is not Shape.NOTICE:
        record.card = Posted(message, serial, post.shape is Shape.BAR)
        if still_owed and not record.hourglass.announced:
            phases.announce(change)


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
