"""simcord's browser preview, fitted out for a player. No other source touches simcord's internals."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import Any

import simcord
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.app.client import VillageHead
from bot.text.i18n import text
from data.kinds import Language

LOCALES = {Language.EN: "en-US", Language.ZH: "zh-CN"}
TICK = 0.25
SCROLLING = {
    # Go to the first new message, not the last. Otherwise the panel hides the dawn that came just before it.
    "state.scrollIntent = snapshot.targetId &&": (
        "state.scrollIntent = hasNewTail"
        ' ? { policy: "target", targetId: ids.find((id) => BigInt(id) > BigInt(lastPrevious)) }'
        ' : !previousIds.length ? { policy: "bottom" } : snapshot.targetId &&'
    ),
    "rect.height > bounds.height || rect.top < bounds.top": "true",
    # Opening a menu redraws every message. The pictures would load again, and push the menu off the screen.
    "if (force || ": 'if ((force && record.element.querySelector(".preview-select")) || ',
}


class PortError(Exception):
    """The preview cannot listen there."""


class World(simcord.Env):
    def _schedule_timer(self, *_: object) -> None:
        """Timers fire on a tick alone. Otherwise each click would wait for those that are nearly due."""

    async def _settle_internal(self, **options: Any) -> None:
        options["idle"] = 0.001  # As shipped, it sleeps 50 ms between looks.
        await super()._settle_internal(**options)

    def speak(self, language: Language) -> None:
        """simcord's people all have their Discord in English."""
        emit = self.backend.emit

        def with_locale(event: str, payload: Mapping[str, Any]) -> None:
            emit(
                event, {**payload, "locale": LOCALES[language]} if event == "INTERACTION_CREATE" else payload
            )

        self.backend.emit = with_locale  # type: ignore[method-assign]


class Frame(PreviewServer):
    """Serves the page without the developer's tools around it, and in the player's language."""

    def __init__(self, preview: Preview, port: int, language: Language) -> None:
        super().__init__(preview, port)
        self.turn = asyncio.Lock()  # simcord refuses a click that overlaps a tick.
        self._changes = {
            "/": {
                'lang="en"': f'lang="{LOCALES[language]}"',
                "SimCord Preview": text(language, "name-game"),
                "New messages · jump to latest": text(language, "demo-newer"),
                "Load earlier messages": text(language, "demo-earlier"),
            },
            "/messages.js": {
                "Only you can see this": text(language, "demo-private"),
                "} used `": f"}} {text(language, 'demo-used')} `",
            },
            "/timeline.js": SCROLLING,
            "/composer.js": {"`Message ${channel": f"`{text(language, 'demo-message')} ${{channel"},
        }

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        for theirs, ours in self._changes.get(request.path, {}).items():
            response.text = response.text.replace(theirs, ours)
        if request.path == "/preview.css":
            response.text += (files("data") / "demo.css").read_text("utf-8")
        return response

    async def _action(self, request: Any) -> Any:
        async with self.turn:
            return await super()._action(request)


class Stage:
    def __init__(self, world: World, preview: Preview, frame: Frame) -> None:
        self._world, self._preview, self._frame = world, preview, frame
        self.address = preview.url

    async def tick(self) -> None:
        """Redraws only if the bot has done something, since a redraw voids a click that is on its way."""
        await asyncio.sleep(TICK)
        async with self._frame.turn:
            before = len(self._world.http_requests)
            await self._world.advance_time(TICK)
            if len(self._world.http_requests) > before:
                await self._preview.refresh()


@asynccontextmanager
async def staged(bot: VillageHead, language: Language, port: int) -> AsyncIterator[Stage]:
    """One person in one channel, who has typed `/vk start`. Puts the bot away at the end."""
    world = World(bot, settle_timeout=60)
    world.backend.bot_user.name = text(language, "demo-head")
    world.speak(language)
    await world.start()
    try:
        guild = world.create_guild()
        channel = guild.create_text_channel(
            text(language, "demo-channel"), topic=text(language, "demo-topic")
        )
        player = guild.add_member(world.create_user(text(language, "demo-player")))
        await player.slash(channel, "vk start")
        preview = world.preview(channel, viewers=[player], layout="channel", locale=LOCALES[language])
        frame = preview._server = Frame(preview, port, language)
        try:
            await preview.__aenter__()  # It closes with the world.
        except simcord.SetupError as error:
            raise PortError if isinstance(error.__cause__, OSError) else error from None
        assert preview._python
        preview._python.target_id = None  # Or a reloaded page would go back to the lobby.
        yield Stage(world, preview, frame)
    finally:
        with world._bot_scope():
            await asyncio.create_task(bot.put_away())
        await world.shutdown()
