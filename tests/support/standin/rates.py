"""Rate limits, in real time unless given a `clock`. Each is a window that opens with its first request."""

import time
from collections import Counter
from typing import NamedTuple

OLD_MESSAGE = 3600
TOO_MANY_OLD_EDITS = 30046
MOST_WINDOWS = 50_000  # Then those that have ended are cleared out.


class Rate(NamedTuple):
    requests: int
    seconds: float


class Rates:
    """Set any limit to another `Rate`, or to None to lift it."""

    def __init__(self, *, enforced):
        self.overall = Rate(50, 1) if enforced else None
        self.sends = Rate(5, 5) if enforced else None  # in each channel
        # Follow-ups are outside those two, and are limited as a webhook's messages are.
        self.token_uses = Rate(5, 2) if enforced else None  # for each token, edits included
        self.follow_ups = Rate(30, 60) if enforced else None  # in each channel, ephemeral ones included
        # Discord publishes neither of these two figures.
        self.old_edits = Rate(3, 10) if enforced else None  # in each channel, of messages over an hour old
        self.dm_openings = None
        self.bad_requests = Rate(10_000, 600)  # 401, 403 and 429: any more, and Discord bans the address
        self.exceeded = Counter()  # by the limit's name
        self.clock = time.monotonic
        self._windows = {}

    def spend(self, limit, key=None):
        """(requests left, seconds until the window ends). Fewer than none left means refused."""
        rate, now = getattr(self, limit), self.clock()
        if rate is None:
            return 1, 0
        if len(self._windows) > MOST_WINDOWS:
            self._windows = {name: window for name, window in self._windows.items() if window[1] > now}
        left, ends = self._windows.get((limit, key, rate), (0, 0))
        if now >= ends:
            left, ends = rate.requests, now + rate.seconds
        self._windows[limit, key, rate] = left - 1, ends
        if left <= 0:
            self.exceeded[limit] += 1
        # Rounded up, so that whoever waits this long is let in.
        return left - 1, round(ends - now + 0.001, 3)

    def turn_away(self, call):
        """The 429 that this call earns, if any."""
        if call.is_rate_limited:
            return self._turn_away_request(call)
        if not call.route.startswith("/webhooks") or not call.interaction:
            return None
        left, wait = self.spend("token_uses", call.interaction.id)
        if left >= 0 and call.method == "POST":
            left, wait = self.spend("follow_ups", call.channel.id)
        return call.slow_down(wait) if left < 0 else None

    def _turn_away_request(self, call):
        left, wait = self.spend("overall")
        if left < 0:
            return call.slow_down(wait, is_global=True)
        if not call.channel:
            return None
        if call.method == "POST" and self.sends:
            left, wait = self.spend("sends", call.channel.id)
            call.headers |= {
                "X-RateLimit-Bucket": "sends",
                "X-RateLimit-Limit": str(self.sends.requests),
                "X-RateLimit-Remaining": str(max(left, 0)),
                "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
                "X-RateLimit-Reset-After": str(wait),
            }
            if left < 0:
                return call.slow_down(wait)
        if call.method == "PATCH" and _edits_an_old_message(call):
            left, wait = self.spend("old_edits", call.channel.id)
            if left < 0:
                return call.slow_down(wait, code=TOO_MANY_OLD_EDITS)
        return None


def _edits_an_old_message(call):
    message = call.channel.by_id.get(int(call.ids[-1]))
    return message and call.channel.world.clock() - message.created > OLD_MESSAGE
