"""An HTTP proxy on loopback, which notes what it is asked for and passes on only to loopback."""

import asyncio
import re
from base64 import b64encode
from contextlib import suppress

from yarl import URL

REQUEST = re.compile(rb"([A-Z]+) (\S+) HTTP/1.1\r\n")


class Proxy:
    """Use it with `async with`. `asked` lists each request's method and target."""

    def __init__(self, credentials):
        self.asked = []
        self._password = b"Proxy-Authorization: Basic " + b64encode(credentials.encode())

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _serve(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        method, target = self._note(head)
        if self._password not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        address = URL(f"//{target}" if method == "CONNECT" else target)
        answers, onward = await asyncio.open_connection("127.0.0.1", address.port)
        if method == "CONNECT":
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            onward.write(head)
        await asyncio.gather(self._relay(reader, onward), self._relay(answers, writer))

    async def _relay(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                self._note(data)
                writer.write(data)
        writer.close()

    def _note(self, data):
        if request := REQUEST.match(data):
            self.asked.append((request[1].decode(), request[2].decode()))
            return self.asked[-1]
        return None
