"""Running totals of finished games."""

from collections.abc import Iterator

from bot.store.database import Database, Sql
from bot.tables.career import Career, Score
from bot.tables.state import TableState
from data.kinds import Role
from engine.story.hindsight import Hindsight
from engine.story.honours import Achievement, achievements

LEADERS = 10
ADD_UP = "DO UPDATE SET played = played + 1, won = won + excluded.won"
ADD_STANDING = (
    f"INSERT INTO standings VALUES (?, ?, ?, 1, ?) ON CONFLICT (user, guild) {ADD_UP}, name = excluded.name"
)
ADD_RESULT = f"INSERT INTO results VALUES (?, ?, ?, 1, ?) ON CONFLICT (user, guild, role) {ADD_UP}"


def count(state: TableState, truth: Hindsight | None) -> Iterator[Sql]:
    """The statements that add a game to the totals.

    Practice, and one cut short or never touched, adds none.
    """
    if truth is None or truth.ending.cut_short or state.practice or not state.activity.night:
        return
    people = {number: seat.owner for number, seat in enumerate(state.roster.seats, 1) if seat.owner}
    for seat, person in people.items():
        row = (state.guild, person.id, person.name, seat in truth.ending.winners)
        yield Sql(ADD_STANDING, row)
    for seat, person in people.items():
        row = (state.guild, person.id, truth.roles[seat].value, seat in truth.ending.winners)
        yield Sql(ADD_RESULT, row)
    for seat, earned in achievements(truth):
        if seat in people:
            yield Sql(
                "INSERT OR IGNORE INTO achievements VALUES (?, ?, ?)", (state.guild, people[seat].id, earned)
            )


async def career(database: Database, user: int, guild: int | None) -> Career:
    """A person's totals in one server, or with no server in all."""
    here = "user = ? AND guild = coalesce(?, guild)"
    roles = await database.read(
        f"SELECT role, sum(played), sum(won) FROM results WHERE {here} GROUP BY role", user, guild
    )
    earned = await database.read(f"SELECT name FROM achievements WHERE {here}", user, guild)
    leaders = await database.read(
        "SELECT name, played, won FROM standings WHERE guild = ? ORDER BY won DESC, played LIMIT ?",
        guild,
        LEADERS,
    )
    return Career(
        {Role(role): Score(played, won) for role, played, won in roles},
        {Achievement(name) for (name,) in earned},
        [(name, Score(played, won)) for name, played, won in leaders],
    )
