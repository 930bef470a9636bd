"""People who come and go once the game has begun. A person is bound to the first seat that they hold."""

import secrets

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import Topic
from bot.tables.person import Person
from bot.tables.rules import departures, lobby, motions, presence
from bot.tables.state import Stage
from engine.deal import MOST


def join(change: Change, person: Person) -> int:
    """Seats a latecomer in a computer's house. Gives the seat, or 0 for a place in the next game."""
    state, game = change.state, change.game
    if state.roster.seat_of(person.id):
        return presence.arrive(change, person.id)
    insist(not state.roster.is_barred(person.id), Denial.BARRED)
    state.roster.stop_waiting(person.id)
    # By the public news, so that the answer says nothing of a dawn that is still unannounced.
    insist(state.timer.posted, Denial.NOT_NOW)
    free = [player.seat for player in game.living if not state.roster[player.seat].was_held]
    if state.practice or not free or state.roster.no_human_lives(change.village):  # The dead skip ahead.
        insist(len(state.roster.waiting) < MOST - 1, Denial.FULL)
        state.roster.waiting += (person,)
        return 0
    seat = secrets.choice(free)
    state.roster.update(seat, person=person, was_held=True)
    change.notify(Topic.LATECOMER, seat)
    return presence.arrive(change, person.id)


def leave(change: Change, user: int) -> None:
    """W4: hands a player's seat to the computer, so that nobody dies of leaving."""
    state = change.state
    seat = state.roster.seat_of(user)
    insist(user in state.users, Denial.NOT_PLAYING)
    insist(not (seat and state.roster[seat].kicked), Denial.BARRED)
    state.roster.stop_waiting(user)
    if seat and not state.roster[seat].away:
        presence.arrive(change, user)
        departures.hand_over(change, seat, Topic.STAND_IN)
        motions.recount(change)


def leave_any_time(change: Change, user: int) -> None:
    """Takes a person out of the lobby, or out of the game if that has begun."""
    (lobby.leave if change.state.stage is Stage.LOBBY else leave)(change, user)


def forget(change: Change, user: int) -> None:
    """Removes a person's id, name, avatar and words. Until the game ends, a salted hash bars another seat."""
    state = change.state
    seat = state.roster.seat_of(user)
    state.roster.stop_waiting(user)
    if seat and state.stage is Stage.LOBBY:
        lobby.leave(change, user)
    elif seat:
        was_playing = state.stage is Stage.PLAYING and not state.roster[seat].away
        state.roster.update(seat, person=None)
        state.outbox.drop_pushes(seat)
        state.words.forget(seat)
        if state.stage is Stage.PLAYING:
            state.roster.forgotten += (state.roster.hash_of(user),)
        if was_playing:
            departures.hand_over(change, seat, Topic.STAND_IN)
        motions.recount(change)
    if state.roster.host == user:
        state.roster.host = 0
    state.outbox.forget(user)
