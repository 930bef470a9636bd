"""What a table does when Discord takes a message, or will not."""

from dataclasses import replace

from bot.tables.change import Change
from bot.tables.outbox import LivePost, Notice, Post, PostKind, Push, PushKind, RollCallPost, Topic, nonce
from bot.tables.rules import motions, pacing, phases
from bot.tables.state import Closure, Stage
from engine.chronicle import VILLAGE


def posted(change: Change, post: Post, message: int, serial: int) -> LivePost | None:
    """Records that a post is out, showing the phase `serial`.

    Gives the live post that it replaces, if any.
    """
    state = change.state
    still_owed, old = post in state.outbox.posts, state.outbox.live_post
    discard(change, post)
    state.outbox.last_post = message
    if state.hold.blocked:
        pacing.hold(change, paused=state.hold.paused, blocked=False)
    if post.notice and post.notice.topic is Topic.ROLL_CALL:
        state.outbox.roll_call = RollCallPost(message, post.notice)
    if post.kind is not PostKind.NOTICE or reads_todays_roll_call(change, post.notice, serial):
        state.outbox.live_post = LivePost(message, serial, post.kind is PostKind.BAR)
        if still_owed and not (state.timer.posted or post.notice):
            phases.announce(change)
            motions.recount(change)
    return old if old != state.outbox.live_post else None


def reads_todays_roll_call(change: Change, notice: Notice | None, serial: int) -> bool:
    """Whether this is the reading of the phase `serial`, which takes over the countdown and the buttons."""
    if not (notice and notice.topic is Topic.ROLL_CALL and change.dealt):
        return False
    return change.dealt.chronicle.known_to(VILLAGE)[notice.news[0]].serial == serial


def lobby_posted(change: Change, message: int) -> None:
    """Records that the lobby went out as the answer to its command.

    The host may have pressed Begin already, and then the post that is owed is not this one.
    """
    state = change.state
    if state.stage is Stage.LOBBY and state.outbox.live_post is None and state.outbox.posts:
        posted(change, state.outbox.posts[0], message, 0)
    elif state.outbox.live_post is None:
        state.outbox.live_post, state.outbox.last_post = LivePost(message, 0, is_bar=False), message


def discard(change: Change, post: Post) -> None:
    """Owes this post no longer."""
    change.outbox.posts = tuple(other for other in change.outbox.posts if other.nonce != post.nonce)


def pushed(change: Change, pushes: list[Push]) -> None:
    """Owes these private messages no longer."""
    change.outbox.pushes = tuple(push for push in change.outbox.pushes if push not in pushes)


def renew(change: Change, post: Post) -> None:
    """Gives a post a new nonce: its twin was posted and deleted, and Discord still remembers the old one."""
    change.outbox.posts = tuple(replace(p, nonce=nonce()) if p == post else p for p in change.outbox.posts)


def live_post_lost(change: Change, message: int) -> None:
    """Owes a deleted live post or roll call again. The phase keeps its deadline."""
    state, reading = change.state, change.outbox.roll_call
    if reading and reading.message == message and state.stage is not Stage.OVER:
        state.outbox.roll_call = None
        state.outbox.notify(reading.notice)
        if state.outbox.live_post and state.outbox.live_post.message == message:
            state.outbox.live_post = None
    elif (
        state.outbox.live_post and state.outbox.live_post.message == message and state.stage is not Stage.OVER
    ):
        kind = PostKind.BAR if state.outbox.live_post.is_bar else PostKind.MAIN
        state.outbox.live_post = None
        if all(post.kind is PostKind.NOTICE for post in state.outbox.posts):
            change.outbox.post(kind)


def block(change: Change) -> None:
    """Holds the game because the bot cannot post, and tells the host.

    The next post that gets out lifts that.
    """
    state = change.state
    if state.hold.blocked:
        return
    pacing.hold(change, paused=state.hold.paused, blocked=True)
    state.activity.at = change.now
    if state.stage is not Stage.OVER:
        change.notify(Topic.CAN_POST_AGAIN)
        if host := state.roster.seat_of(state.roster.host):
            change.push(host, PushKind.CANNOT_POST)


def channel_lost(change: Change) -> None:
    """Ends the game, since its channel is gone."""
    phases.stop(change, Closure.CHANNEL_GONE)
    change.outbox.posts, change.outbox.live_post = (), None
