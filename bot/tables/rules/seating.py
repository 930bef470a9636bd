"""People who come and go once the game has begun. A person is bound to the first seat that they hold."""

import secrets
from dataclasses import replace

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import computers, lobby, pacing, presence
from bot.tables.state import Stage
from engine.deal import MOST


def join(change: Change, person: Person) -> int:
    """Gives the person's seat, or 0 if they have a place in the next game."""
    record, game = change.record, change.game
    if record.seat_of(person.id):
        return presence.arrive(change, person.id)
    insist(not record.bars(person.id), Denial.BARRED)
    others = tuple(other for other in record.waiting if other.id != person.id)
    # By the public news, so that the answer says nothing of a dawn that is still unannounced.
    insist(record.hourglass.announced, Denial.NOT_NOW)
    free = [player.seat for player in game.living if not record[player.seat].was_held]
    if record.practice or not free:
        insist(len(others) < MOST - 1, Denial.FULL)
        record.waiting = (*others, person)
        return 0
    seat = secrets.choice(free)
    record.waiting = others
    record.update(seat, person=person, was_held=True)
    change.notify(Topic.LATECOMER, seat)
    return presence.arrive(change, person.id)


def leave(change: Change, user: int) -> None:
    """W4: nobody dies of leaving."""
    record = change.record
    seat = record.seat_of(user)
    insist(user in record.users, Denial.NOT_PLAYING)
    insist(not (seat and record[seat].kicked), Denial.BARRED)
    record.waiting = tuple(person for person in record.waiting if person.id != user)
    if seat and not record[seat].away:
        hand_over(change, seat, Topic.STAND_IN)


def hand_over(change: Change, seat: int, topic: Topic, by: Person | None = None) -> None:
    record = change.record
    record.update(seat, away=True)
    record.pushes = tuple(push for push in record.pushes if push.seat != seat)
    # While a post is held up, leaving the dead out would show who they are.
    is_missed = change.game[seat].alive or not record.hourglass.announced
    if by or (is_missed and change.may_stir(seat)):
        change.notify(topic, seat, by=by)
    computers.catch_up(change)
    presence.pass_on_hosting(change)
    pacing.carry_on_without(change)


def forget(change: Change, user: int) -> None:
    """Removes a person's id, name, avatar and words. Until the game ends, a salted hash bars another seat."""
    record = change.record
    seat = record.seat_of(user)
    record.waiting = tuple(person for person in record.waiting if person.id != user)
    if seat and record.stage is Stage.LOBBY:
        lobby.leave(change, user)
    elif seat:
        was_playing = record.stage is Stage.PLAYING and not record[seat].away
        record.update(seat, person=None)
        record.pushes = tuple(push for push in record.pushes if push.seat != seat)
        record.whispers = tuple(whisper for whisper in record.whispers if whisper.seat != seat)
        record.free_lies = tuple(
            lie._replace(text="…") if lie.author == seat else lie for lie in record.free_lies
        )
        if record.stage is Stage.PLAYING:
            record.forgotten += (record.hash_of(user),)
        if was_playing:
            hand_over(change, seat, Topic.STAND_IN)
    if record.host == user:
        record.host = 0
    record.posts = tuple(
        replace(post, notice=replace(notice, by=None))
        if (notice := post.notice) and notice.by and notice.by.id == user
        else post
        for post in record.posts
    )
