"""Who is at the table, and who has gone missing."""

from bot.tables.change import Change
from bot.tables.denial import Denial, insist
from bot.tables.outbox import Errand, Topic
from engine.chronicle import events_of, since
from engine.events import Dawn
from engine.state import Phase

MISSES = 2  # A night and a vote.


def arrive(change: Change, user: int) -> int:
    """Any click shows that its player is here, and takes their seat back from the computer."""
    record, game = change.record, change.game
    seat = record.seat_of(user)
    insist(seat, Denial.NOT_PLAYING)
    insist(not record[seat].kicked, Denial.BARRED)
    if record[seat].away and game[seat].alive and change.may_stir(seat):
        change.notify(Topic.TOOK_BACK, seat)
    record.update(seat, away=False, missed=0, touched=True)
    record.touched_at, record.touched_night = change.now, game.night
    pass_on_hosting(change)
    return seat


def call_the_roll(change: Change) -> list[int]:
    """As a night or a vote closes. Gives the living who have now missed too much."""
    record, game = change.record, change.game
    if record.practice or game.phase not in (Phase.NIGHT, Phase.VOTE):
        return []
    for number, seat in enumerate(record.seats, 1):
        if seat.is_human and not seat.touched:
            record.update(number, missed=seat.missed + 1)
    return [seat for seat in record.awake(change.village) if record[seat].missed >= MISSES]


def send_stand_ins(change: Change, absent: list[int]) -> list[int]:
    """Once the phase has closed. The dead need no stand-in, and the revived start with a clean sheet."""
    record, village = change.record, change.village
    for dawn in events_of(since(village.news, village.serial), Dawn):
        for seat in dawn.returned:
            record.update(seat, missed=0)
    replaced = [seat for seat in absent if seat in village.living]
    for seat in replaced:
        record.update(seat, away=True)
    return replaced


def tell_of_stand_ins(change: Change, absent: list[int]) -> None:
    if absent:
        change.notify(Topic.STAND_IN, *absent)
    for seat in absent:
        change.push(seat, Errand.STAND_IN)
    pass_on_hosting(change)


def pass_on_hosting(change: Change) -> None:
    """An absent host's powers go to the first person by seat who is here."""
    record = change.record
    here = [seat.person for seat in record.seats if seat.person and not seat.away and seat.missed < MISSES]
    if here and all(person.id != record.host for person in here):
        record.host = here[0].id
        change.notify(Topic.NEW_HOST, by=here[0])
