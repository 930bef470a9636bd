"""A player's record, and the server's table."""

from collections.abc import Iterable

from bot.screens.role_list import SIDE_MARKS
from bot.screens.screen import Box, Private, lines, paragraphs
from bot.screens.wording import Wording
from bot.tables.career import Career, Score
from bot.text.sanitize import escape
from data.catalog import ROLES
from data.kinds import Role, Side
from engine.story.honours import Achievement


def statistics(name: str, career: Career, wording: Wording) -> Private:
    """A person's scores by side and role, their achievements, and the server's leaders."""

    def tally(scores: Iterable[Score]) -> str:
        played, won = map(sum, zip(Score(0, 0), *scores, strict=True))
        return wording.label("stats-score", played=played, won=won)

    def of(side: Side) -> str | None:
        roles = [role for role in Role if role in career.roles and ROLES[role].side is side]
        heading = f"{SIDE_MARKS[side]} {wording.bold(f'name-{side}')}"
        total = f"{heading} · {tally(career.roles[r] for r in roles)}"
        return (
            lines(total, *(f"{wording.badge(r)} · {tally([career.roles[r]])}" for r in roles))
            if roles
            else None
        )

    record = (
        paragraphs(tally(career.roles.values()), *map(of, Side))
        if career.roles
        else wording.say("stats-none")
    )
    honours = (
        f"{'🏅' if each in career.achievements else '▫️'} {wording.label(f'stats-{each}')}"
        for each in sorted(Achievement, key=lambda each: each not in career.achievements)
    )
    earned = wording.label("stats-achievements", earned=len(career.achievements), all=len(Achievement))
    boxes = [
        Box(paragraphs(f"**{escape(name)}**", record), f"📊 {wording.label('stats-record')}"),
        Box(lines(*honours), earned),
    ]
    if career.leaders:
        table = (
            f"`{n}` {escape(who)} · {tally([score])}" for n, (who, score) in enumerate(career.leaders, 1)
        )
        boxes.append(Box(lines(*table), f"🏆 {wording.label('stats-leaders')}"))
    return Private(boxes=boxes)
