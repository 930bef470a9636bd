"""What a table does when Discord takes a message, or will not."""

from dataclasses import replace

from bot.tables.change import Change
from bot.tables.outbox import (
    CALLS,
    LivePost,
    Notice,
    Obstacle,
    Post,
    PostKind,
    Push,
    PushKind,
    RollCallPost,
    Topic,
    nonce,
)
from bot.tables.rules import motions, pauses, phases
from bot.tables.state import Closure, Stage, TableState
from engine.chronicle import VILLAGE

PATIENT_DELETIONS = 2  # In a phase. With more, something is deleting posts on purpose.


def posted(change: Change, post: Post, message: int, serial: int) -> LivePost | None:
    """Records that a post is out, showing the phase `serial`.

    Gives the live post that it replaces, if any.
    """
    state = change.state
    still_owed, old = post in state.outbox.posts, state.outbox.live_post
    discard(change, post)
    state.outbox.last_post = message
    goes_live = post.kind is not PostKind.NOTICE or reads_todays_roll_call(change, post.notice, serial)
    if state.hold.blocked and (goes_live or state.outbox.obstacle is not Obstacle.DELETED):
        pauses.set_blocked(change, to=False)
    if post.notice and post.notice.topic is Topic.ROLL_CALL:
        state.outbox.roll_call = RollCallPost(message, post.notice)
    if post.notice and post.notice.topic in CALLS:
        calls = (*state.outbox.calls, (message, replace(post.notice, by=None)))
        open_to = {motion.target for motion in state.motions}
        state.outbox.calls = tuple(call for call in calls if call[1].seats[0] in open_to)
    if goes_live:
        state.outbox.live_post = LivePost(message, serial, post.kind is PostKind.BAR)
        if still_owed and not (state.timer.posted or post.notice):
            state.outbox.deletions = 0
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


def is_needed(state: TableState, message: int) -> bool:
    """Whether the table cannot do without this message: the live post, the roll call or a motion's call."""
    outbox = state.outbox
    posts = (post.message for post in (outbox.live_post, outbox.roll_call) if post)
    return state.stage is not Stage.OVER and message in (*posts, *dict(outbox.calls))


def deleted(change: Change, message: int) -> None:
    """Owes a needed post again. If the live post keeps being deleted, the game waits."""
    outbox = change.outbox
    if not is_needed(change.state, message):
        return
    outbox.deletions += 1
    live = outbox.live_post if outbox.live_post and outbox.live_post.message == message else None
    if (reading := outbox.roll_call) and reading.message == message:
        outbox.roll_call = None
        if live or outbox.deletions <= PATIENT_DELETIONS:
            outbox.notify(reading.notice)
    elif not live:
        call_again(change, message)
    elif all(post.kind is PostKind.NOTICE for post in outbox.posts):
        outbox.post(PostKind.BAR if live.is_bar else PostKind.MAIN)
    if live:
        outbox.live_post = None
        if outbox.deletions > PATIENT_DELETIONS:
            block(change, Obstacle.DELETED)


def call_again(change: Change, message: int) -> None:
    """Owes an open motion's notice again. One that keeps being deleted lapses, and can be made anew."""
    state, outbox = change.state, change.outbox
    notice = dict(outbox.calls)[message]
    outbox.calls = tuple(call for call in outbox.calls if call[0] != message)
    for motion in state.motions:
        if motion.target != notice.seats[0]:
            continue
        if outbox.deletions > PATIENT_DELETIONS:
            state.motions = tuple(other for other in state.motions if other != motion)
        else:
            outbox.notify(replace(notice, by=state.roster[motion.mover].person))


def block(change: Change, obstacle: Obstacle, since: float | None = None) -> None:
    """Holds the game as of `since`, or of now, and tells the host if somebody there can mend the cause.

    The next post that gets out lifts the hold.
    """
    state, outbox, timer = change.state, change.outbox, change.timer
    if state.hold.blocked and obstacle in (outbox.obstacle, Obstacle.NO_CONNECTION):
        return
    was_running = timer.stopped_at is None
    pauses.set_blocked(change, to=True)
    if was_running and since is not None and timer.deadline is not None:
        timer.stopped_at, timer.nudged = min(max(since, timer.deadline - timer.length), change.now), False
    is_repeat = outbox.obstacle is obstacle is Obstacle.DELETED and outbox.deletions > PATIENT_DELETIONS + 1
    outbox.obstacle = obstacle
    if is_repeat:
        return
    state.activity.at = change.now
    if state.stage is Stage.OVER:
        return
    if obstacle is Obstacle.NO_CONNECTION:
        change.notify(Topic.BACK_ONLINE)
        return
    if not outbox.posts or obstacle not in (Obstacle.DELETED, Obstacle.REFUSED):
        change.notify(Topic.CAN_POST_AGAIN)
    if host := state.roster.seat_of(state.roster.host):
        change.push(host, PushKind.CANNOT_POST)


def channel_lost(change: Change) -> None:
    """Ends the game, since its channel is gone."""
    phases.stop(change, Closure.CHANNEL_GONE)
    change.outbox.posts, change.outbox.live_post = (), None
