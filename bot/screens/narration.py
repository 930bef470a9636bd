"""Events as sentences. Each kind's key is made from its name, and its fields fill the sentence."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby

from bot.screens.move_menus import describe
from bot.screens.wording import EMOJI, Wording, facts_of
from data.kinds import Language, Role
from engine.chronicle import Entry
from engine.events import Blow, Defended, Died, Struck, Walked, WornOut
from engine.moves import Move, Statement, Trace
from engine.roles.detective import Found


@cache
def key_of(name: str) -> str:
    """An event's class name as a text's key: `WornOut` is `worn-out`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


def narrate(topic: str, entry: Entry, wording: Wording) -> str:
    """An event as a sentence. `topic` is "told" for what a seat learns, and "story" for the truth."""
    event, facts = entry.event, facts_of(entry.event)
    if isinstance(move := facts.get("move"), Move):
        in_passing = topic == "story"
        facts["move"] = (
            wording.label("story-move", **facts_of(move))
            if in_passing
            else describe(move, entry.night, wording)
        )
    if topic == "story":
        facts.setdefault("seat", entry.audience)
    if isinstance(event, Walked):
        facts["start"] = 0 if event.start == event.seat else event.start
    if isinstance(event, Blow):
        facts["at_home"] = event.target == event.house
    if isinstance(event, Died):
        facts["at_home"] = event.house == entry.audience
    if isinstance(event, Defended | Struck | WornOut):
        facts["kind"] = event.item.value
    if isinstance(event, Found):
        facts["traces"] = [wording.label("name-casing") if t is Trace.PISTOL else t for t in event.traces]
    if isinstance(statement := facts.get("statement"), Statement):
        facts["statement"] = " / ".join(wording.statement(statement, entry.night))
    return wording.say(f"{topic}-{key_of(type(event).__name__)}", **facts)


def told(entries: Iterable[Entry], wording: Wording) -> list[str]:
    """What happened several times running is said once, with how often."""
    runs = groupby([narrate("told", entry, wording) for entry in entries])
    return [sentence if (times := len(list(run))) == 1 else f"{sentence} ×{times}" for sentence, run in runs]


class Narrator(Wording):
    """Wording that puts a player's role beside their name, for those who may know it."""

    def __init__(self, wording: Wording, roles: Mapping[int, Role]) -> None:
        super().__init__(wording.languages, wording.state, wording.width)
        self.roles = roles

    def name(self, seat: int, *languages: Language) -> str:
        return f"{super().name(seat, *languages)}{EMOJI[self.roles[seat]]}"
