"""Which of a night's events the story tells."""

from collections.abc import Sequence

from data.kinds import Item, Verb
from engine.chronicle import NOBODY, Entry
from engine.events import Blow, Door, Event, Ordered, Walked
from engine.roles.arsonist import Fire
from engine.roles.medium import Foresaw


def secrets_of(entries: Sequence[Entry]) -> list[Entry]:
    """What was concealed, with the visions and the boosts, less each walk that the next line makes plain."""
    secrets = [entry for entry in entries if entry.audience == NOBODY or is_worth_telling(entry.event)]
    following = [*(entry.event for entry in secrets[1:]), Event()]
    return [
        entry for entry, then in zip(secrets, following, strict=False) if not is_implied(entry.event, then)
    ]


def is_worth_telling(told: Event) -> bool:
    """Whether something that one seat alone was told belongs in the story."""
    return isinstance(told, Foresaw) or (isinstance(told, Ordered) and told.move.verb is Verb.BOOST)


def is_implied(walk: Event, deed: Event) -> bool:
    """Whether the deed alone says from where and to where its doer walked.

    A blow at a guest does not name the house, and a bolt may have been shot from home.
    """
    if not (isinstance(walk, Walked) and isinstance(deed, Blow | Fire)):
        return False
    is_plain = isinstance(deed, Fire) or (deed.target == deed.house and deed.item is not Item.CROSSBOW)
    return is_plain and walk == Walked(deed.seat, deed.seat, deed.house, Door.OPEN)
