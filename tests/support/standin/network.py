"""The network between the bot and Discord, which can die without a word."""

import asyncio


class Network:
    """While a path is cut, nothing on it is refused or closed: it only never arrives.

    When it is mended, the requests that hung are dropped, and the gateway's frames arrive late.
    """

    def __init__(self):
        self.rest, self.gateway = asyncio.Event(), asyncio.Event()
        self.mend()

    def cut(self, *, rest=True, gateway=True):
        if rest:
            self.rest.clear()
        if gateway:
            self.gateway.clear()

    def mend(self):
        self.rest.set()
        self.gateway.set()
