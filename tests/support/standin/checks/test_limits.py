"""Each limit admits its exact size, and refuses one more."""

import io

import discord
import pytest
from discord.http import Route

from .conftest import refusal


def button(custom_id="id", **more):
    return {"type": 2, "style": 1, "label": "Go", "custom_id": custom_id} | more


def select(count=1, option=None, **more):
    options = [{"label": "Ana", "value": str(n)} | (option or {}) for n in range(count)]
    return {"type": 3, "custom_id": "menu", "options": options} | more


def rows(*controls):
    return {"components": [{"type": 1, "components": row} for row in controls]}


def embed(**parts):
    return {"embeds": [parts]}


def modal(count=1, label=None, entry=None, **more):
    entries = [{"type": 4, "style": 1, "custom_id": str(n)} | (entry or {}) for n in range(count)]
    parts = [{"type": 18, "label": "Night", "component": each} | (label or {}) for each in entries]
    return {"title": "Pace", "custom_id": "pace", "components": parts} | more


def command(**more):
    return {"name": "vk", "description": "Play"} | more


def option(number=0, **more):
    return {"type": 3, "name": f"o{number}", "description": "One"} | more


MESSAGES = [
    (2000, lambda n: {"content": "村" * n}),
    (25, lambda n: {"content": "Hi", "nonce": "7" * n}),
    (10, lambda n: {"embeds": [{"title": "Hi"}] * n}),
    (6000, lambda n: {"embeds": [{"description": "x" * 4000}, {"description": "x" * (n - 4000)}]}),
    (256, lambda n: embed(title="x" * n)),
    (4096, lambda n: embed(description="x" * n)),
    (2048, lambda n: embed(footer={"text": "x" * n})),
    (256, lambda n: embed(author={"name": "x" * n})),
    (25, lambda n: embed(fields=[{"name": "a", "value": "b"}] * n)),
    (256, lambda n: embed(fields=[{"name": "a" * n, "value": "b"}])),
    (1024, lambda n: embed(fields=[{"name": "a", "value": "b" * n}])),
    (5, lambda n: rows(*([button(str(i))] for i in range(n)))),
    (5, lambda n: rows([button(str(i)) for i in range(n)])),
    (80, lambda n: rows([button(label="x" * n)])),
    (100, lambda n: rows([button("x" * n)])),
    (1, lambda n: rows(*[[button("same")]] * n)),
    (0, lambda n: rows([select(), *[button()] * n])),
    (25, lambda n: rows([select(n)])),
    (1, lambda n: rows([select(n, {"value": "same"})])),
    (1, lambda n: rows([select(n, {"default": True})])),
    (2, lambda n: rows([select(2, max_values=n)])),
    (150, lambda n: rows([select(placeholder="x" * n)])),
    (100, lambda n: rows([select(1, {"label": "x" * n})])),
    (100, lambda n: rows([select(1, {"value": "x" * n})])),
    (100, lambda n: rows([select(1, {"description": "x" * n})])),
]
MODALS = [
    (45, lambda n: modal(title="x" * n)),
    (100, lambda n: modal(custom_id="x" * n)),
    (5, lambda n: modal(n)),
    (1, lambda n: modal(n, entry={"custom_id": "same"})),
    (45, lambda n: modal(label={"label": "x" * n})),
    (100, lambda n: modal(label={"description": "x" * n})),
    (100, lambda n: modal(entry={"placeholder": "x" * n})),
    (4000, lambda n: modal(entry={"max_length": n})),
]
COMMANDS = [
    (32, lambda n: [command(name="x" * n)]),
    (0, lambda n: [command(name="vk" + "X" * n)]),
    (0, lambda n: [command(name_localizations={"zh-CN": "村庄" + " " * n})]),
    (100, lambda n: [command(description="x" * n)]),
    (100, lambda n: [command(description_localizations={"zh-TW": "村" * n})]),
    (25, lambda n: [command(options=[option(i) for i in range(n)])]),
    (25, lambda n: [command(options=[option(choices=[{"name": "a", "value": "a"}] * n)])]),
    (
        1,
        lambda n: [
            command(
                options=[option(i, choices=[{"name": "a" * 99, "value": "a" * 99}] * 25) for i in range(n)]
            )
        ],
    ),
    (100, lambda n: [command(name=f"vk{i}") for i in range(n)]),
    (15, lambda n: [{"type": 3, "name": f"Show {i}"} for i in range(n)]),
]


async def assert_invalid(standin, request):
    assert await refusal(request) == 50035
    assert ": 50035 " in standin.violations.pop()


def post(bot, channel, body):
    return bot.http.request(Route("POST", f"/channels/{channel.id}/messages"), json=body)


async def test_messages(standin, bot, square):
    for most, body in MESSAGES:
        await post(bot, square, body(most))
        await assert_invalid(standin, post(bot, square, body(most + 1)))
    assert len(square.posts) == len(MESSAGES)
    assert await refusal(post(bot, square, {"content": " "})) == 50006
    assert "Empty" in standin.violations.pop()


async def test_only_real_emoji_go_on_controls(standin, bot, square):
    for emoji in ("🛡", "🛡️", "☠", "1️⃣", "🇨🇳", "🧑🏽‍🌾"):
        await post(bot, square, rows([button(emoji={"name": emoji})]))
    for emoji in ("●", "→", "★", "✓", "1", ":dog:", "🐕🐕", "🐕 "):
        await assert_invalid(standin, post(bot, square, rows([button(emoji={"name": emoji})])))
        await assert_invalid(standin, post(bot, square, rows([select(1, {"emoji": {"name": emoji}})])))


async def test_files(standin, bot, square):
    def send(size, alt_text=""):
        return bot.to(square).send(file=discord.File(io.BytesIO(bytes(size)), "a.png", description=alt_text))

    await send(10 * 2**20, "x" * 1024)
    await assert_invalid(standin, send(1, "x" * 1025))
    assert await refusal(send(10 * 2**20 + 1)) == 40005
    await send(0)
    too_large, empty = standin.violations
    assert "40005" in too_large
    assert "0 bytes" in empty
    standin.violations.clear()


async def test_modals(standin, bot, ana, card):
    for most, body in MODALS:
        click, pressing = await bot.receive(ana.press(card, "My house"))
        route = Route("POST", f"/interactions/{click.id}/{click.token}/callback")
        await assert_invalid(standin, bot.http.request(route, json={"type": 9, "data": body(most + 1)}))
        await bot.http.request(route, json={"type": 9, "data": body(most)})
        assert (await pressing).modal.raw == body(most)


async def test_commands(standin, bot):
    for most, body in COMMANDS:
        await bot.http.bulk_upsert_global_commands(bot.application_id, body(most))
        await assert_invalid(
            standin, bot.http.bulk_upsert_global_commands(bot.application_id, body(most + 1))
        )


async def test_an_unknown_route_is_a_violation(standin, bot, square):
    with pytest.raises(discord.NotFound):
        await bot.to(square).typing()
    assert "Unknown route" in standin.violations.pop()
