"""Things going wrong on purpose.

Each kind takes a pattern for the method and path, such as "POST /channels/*/messages",
"POST /interactions/*" or "* /webhooks/*", and then any of:

    when=predicate   only the calls it accepts (see `Call`)
    skip=2           spare the first two that match
    times=3          strike three times (None: until removed); once by default, or always with a chance
    chance=0.1       strike each with that probability, drawn from `seed`
"""

import asyncio
import contextlib
from fnmatch import fnmatchcase
from random import Random

from .feed import PATIENCE
from .wire import Error, RefusalError

HEAD_START = 0.02  # Real seconds.


class Fault:
    def __init__(self, active, strike, pattern, *, when=None, skip=0, times=..., chance=1.0, seed=0):
        self.strike, self.hits = strike, 0
        self.removed = asyncio.Event()
        self._active, self._pattern, self._when, self._skip = active, pattern, when, skip
        self._times = (1 if chance == 1 else None) if times is ... else times
        self._chance, self._random = chance, Random(seed)
        self._struck = asyncio.Event()
        active.append(self)

    def claims(self, call):
        if self.hits == self._times or not fnmatchcase(f"{call.method} {call.path}", self._pattern):
            return False
        if self._when and not self._when(call):
            return False
        self._skip -= 1
        if self._skip >= 0 or self._random.random() >= self._chance:
            return False
        self.hits += 1
        return True

    def has_struck(self):
        self._struck.set()

    async def struck(self, *, within=PATIENCE):
        """Wait until it has struck once: a hang has begun, or any other kind is over."""
        await asyncio.wait_for(self._struck.wait(), within)

    def remove(self):
        self.removed.set()
        if self in self._active:
            self._active.remove(self)


class Faults:
    """A strike is given the call, and `proceed`, which gives the call its effect and makes its reply."""

    def __init__(self):
        self._active = []

    def claiming(self, call):
        for fault in self._active:
            if fault.claims(call):
                return fault
        return None

    def clear(self):
        for fault in list(self._active):
            fault.remove()

    def fail(self, pattern, status, code=0, *, after_effect=False, **which):
        """Answer with any status and error code. A 429 asks for a twentieth of a second."""
        if status == 429:
            return self.rate_limit(pattern, **which)

        async def strike(call, proceed):
            if after_effect:
                await proceed(call)
            return call.refuse(status, code, "Injected fault")

        return Fault(self._active, strike, pattern, **which)

    def refuse_control(self, unwanted, field="emoji"):
        """Answer 50035, with its path, to every message with a button or menu that `unwanted(raw)` accepts.

        It stands for a rule of Discord's that we do not know of, such as which emoji it takes.
        """

        def path_in(call):
            if not isinstance(call.body, dict):
                return None
            wrapper = ("data",) if "data" in call.body else ()
            for r, row in enumerate((call.body.get("data") or call.body).get("components") or ()):
                for c, control in enumerate(row.get("components", ())):
                    if unwanted(control):
                        return (*wrapper, "components", r, "components", c, field)
            return None

        async def strike(call, proceed):
            return call.refuse_with(RefusalError(Error.INVALID_FORM_BODY, "Invalid", path=path_in(call)))

        return Fault(self._active, strike, "P*", when=path_in, times=None)

    def delete_at_once(self, pattern, **which):
        """Another bot deletes the message so fast that the gateway tells of it before the reply arrives."""

        async def delete(call):
            if call.message:
                call.message.delete()
                await asyncio.sleep(HEAD_START)

        return self.after_effect(pattern, delete, **which)

    def rate_limit(self, pattern, retry_after=0.05, *, is_global=False, **which):
        async def strike(call, proceed):
            return call.slow_down(retry_after, is_global=is_global)

        return Fault(self._active, strike, pattern, **which)

    def drop(self, pattern, **which):
        """Drop the connection, and the call has no effect."""

        async def strike(call, proceed):
            return call.hang_up()

        return Fault(self._active, strike, pattern, **which)

    def lose_reply(self, pattern, **which):
        """The call has its effect, and then the connection is dropped."""

        async def strike(call, proceed):
            await proceed(call)
            return call.hang_up()

        return Fault(self._active, strike, pattern, **which)

    def hang(self, pattern, seconds=None, **which):
        """Hold the call for so long, or until the fault is removed. Then it goes through."""

        async def strike(call, proceed):
            fault.has_struck()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(fault.removed.wait(), seconds)
            return await proceed(call)

        fault = Fault(self._active, strike, pattern, **which)
        return fault

    def after_effect(self, pattern, hook, **which):
        """Await `hook(call)` when the call has had its effect and the bot does not yet know."""

        async def strike(call, proceed):
            reply = await proceed(call)
            await hook(call)
            return reply

        return Fault(self._active, strike, pattern, **which)
