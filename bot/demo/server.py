"""The demo's web server. It listens on loopback, and answers only its own page."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import PurePath
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.demo.guild import Guild
from bot.demo.people import NotSentError, User
from bot.demo.tab import Tab
from bot.text.i18n import keys, text
from data.kinds import Language

HOST = "127.0.0.1"
PAGE = files("bot.demo") / "page"
# Stated here, because Windows can be set to call JavaScript plain text, and a browser then refuses it.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
LONGEST_NAME = 32
UNKNOWN_PERSON = 4404  # The code with which a socket is closed if its tab is from an earlier demo.


class PortError(Exception):
    """The demo cannot listen there."""


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuses another site's page, also one whose name has been pointed at this computer.

    A link from elsewhere may open the page itself, which does nothing and which that site cannot read.
    """
    origin = f"http://{request.host}"
    is_ours = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    is_link = request.headers.get("Sec-Fetch-Dest") == "document" and request.path == "/"
    if (
        request.host.partition(":")[0] not in (HOST, "localhost")
        or request.headers.get("Origin", origin) != origin
        or not (is_ours or is_link)
    ):
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    response = await handler(request)
    if not response.prepared:
        response.headers.update(HEADERS)
    return response


class Site:
    """The routes. A tab's address names its person by a random key, and the bare address is the first's."""

    def __init__(self, guild: Guild) -> None:
        self._guild = guild
        self._sockets: set[web.WebSocketResponse] = set()
        self.app = web.Application(middlewares=[own_page_only])
        self.app.on_shutdown.append(self._close_sockets)
        self.app.add_routes(
            [
                web.get("/", self._page),
                web.get("/socket", self._socket),
                web.post("/people", self._add_person),
                web.get(r"/pictures/{key}/{message:\d{1,20}}/{attachment}", self._picture),
                web.get(r"/{file:[a-z]+\.(?:css|js|svg)}", self._file),
            ]
        )

    def _person(self, key: str | None) -> User | None:
        return next((each for each in self._guild.people if key in (None, each.key)), None)

    async def _page(self, request: web.Request) -> web.Response:
        """Serves the page. It carries its texts, so that it can still say that the demo has stopped."""
        language = (self._person(request.query.get("player")) or self._guild.people[0]).language
        port = str(request.url.port)
        texts = {key: text(language, key, port=port) for key in keys(Language.EN) if key.startswith("page-")}
        page = Template((PAGE / "index.html").read_text("utf-8")).substitute(
            locale=text(language, "demo-locale"),
            languages="".join(f'<option value="{each}">{text(each, "demo-language")}' for each in Language),
            title=text(language, "name-game"),
            texts=json.dumps(texts).replace("<", r"\u003c"),
        )
        return web.Response(text=page, content_type="text/html", headers={"Cache-Control": "no-store"})

    async def _file(self, request: web.Request) -> web.Response:
        file = PAGE / request.match_info["file"]
        if not file.is_file():
            raise web.HTTPNotFound
        return web.Response(text=file.read_text("utf-8"), content_type=TYPES[PurePath(file.name).suffix])

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        if not (person := self._person(request.query.get("player"))):
            await socket.close(code=UNKNOWN_PERSON)
            return socket
        self._sockets.add(socket)
        try:
            await Tab(socket, self._guild, person).serve()
        finally:
            self._sockets.remove(socket)
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close()

    async def _add_person(self, request: web.Request) -> web.Response:
        """Adds a person, from a plain form: the tab that one opens is never blocked as a pop-up."""
        form = await request.post()
        name, language = " ".join(str(form.get("name", "")).split()), str(form.get("language"))
        if not 0 < len(name) <= LONGEST_NAME or language not in list(Language):
            raise web.HTTPBadRequest(text=text(self._guild.people[0].language, "demo-bad-person"))
        async with self._guild.turn():
            person = self._guild.add_person(name, Language(language))
        return web.Response(status=303, headers={"Location": f"/?player={person.key}"})

    async def _picture(self, request: web.Request) -> web.Response:
        """Serves an attachment, if the person whose key it is can see its message."""
        asked = request.match_info
        if not (person := self._person(asked["key"])):
            raise web.HTTPNotFound
        try:
            attachments = self._guild.message(person, int(asked["message"])).attachments
            [file] = (each for each in attachments if each["id"] == asked["attachment"])
        except (NotSentError, ValueError):
            raise web.HTTPNotFound from None
        return web.Response(body=self._guild.simulator.download(file), content_type=file["content_type"])


@asynccontextmanager
async def serving(guild: Guild, port: int) -> AsyncIterator[str]:
    """Serves the page, and yields its address. Port 0 takes any that is free."""
    runner = web.AppRunner(Site(guild).app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError as error:
            raise PortError from error
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
