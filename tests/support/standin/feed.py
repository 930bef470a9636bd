"""Waiting for messages without polling."""

import asyncio

PATIENCE = 60  # Real seconds for whatever is sure to come. Only a failing test waits so long.


def as_predicate(wanted):
    """A predicate from a predicate, from words that the text must hold, or from None for any message."""
    if isinstance(wanted, str):
        return lambda message: wanted in message.text
    return wanted or (lambda message: True)


class Feed:
    """Somewhere that messages turn up: a channel, or a person's private messages."""

    def __init__(self):
        self._listeners = {}

    @property
    def messages(self):
        """What is there now, oldest first."""
        raise NotImplementedError

    @property
    def last(self):
        return self.messages[-1]

    def subscribe(self, listener, *, edits=False):
        """Call `listener(message)` for each new message, and each edit if asked. Returns the way to stop."""
        key = object()
        self._listeners[key] = listener, edits
        return lambda: self._listeners.pop(key, None)

    def announce(self, message, *, edited):
        for listener, edits in list(self._listeners.values()):
            if edits or not edited:
                listener(message)

    def next_message(self, wanted=None, *, edits=False, within=PATIENCE):
        """A future for the next match. It listens from this call on, so it can be awaited later."""
        loop = asyncio.get_running_loop()
        found, matches = loop.create_future(), as_predicate(wanted)

        def look(message):
            try:
                if not found.done() and matches(message):
                    found.set_result(message)
            except Exception as error:  # The test's own predicate failed: tell the test, not the bot.
                found.set_exception(error)

        def give_up():
            if not found.done():
                found.set_exception(TimeoutError(f"no {wanted!r} in {self}, only {self.messages[-3:]}"))

        stop, timer = self.subscribe(look, edits=edits), loop.call_later(within, give_up)
        found.add_done_callback(lambda _: (stop(), timer.cancel()))
        return found

    async def wait_for(self, wanted=None, *, within=PATIENCE):
        """The newest match that is already there, or else the first to be sent or edited into one."""
        for message in filter(as_predicate(wanted), reversed(self.messages)):
            return message
        return await self.next_message(wanted, edits=True, within=within)
