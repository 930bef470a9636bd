"""How much the bot takes on."""

from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    """The caps on people, servers and requests."""

    clicks_a_second: int = 20  # For each person.
    lobbies: int = 50  # Open at once in one server.
    lobbies_each: int = 3  # Of those, with one host. Practice games count too.
    requests_a_second: int = 46  # Of Discord's 50. The rest is room for requests that arrive bunched.


# For a stand-in whose time moves in steps, where limits that go by the second would never lift.
NO_LIMITS = Limits(clicks_a_second=10**6, requests_a_second=10**6)


class ClickLimiter:
    """Counts each person's clicks in the current second, and remembers nothing older."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._second = 0
        self._clicks: Counter[int] = Counter()

    def admits(self, user: int, now: float) -> bool:
        """Counts a click, and says whether it is within the limit."""
        if int(now) != self._second:
            self._second = int(now)
            self._clicks.clear()
        self._clicks[user] += 1
        return self._clicks[user] <= self._limit
