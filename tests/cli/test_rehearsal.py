"""`vk doctor --rehearse`."""

import ast
import asyncio
from dataclasses import replace
from pathlib import Path

import discord
import pytest

from bot.app.config import Config, SettingError
from bot.cli import rehearsal
from bot.cli.findings import Grade
from bot.cli.rehearsal import samples as picking
from bot.screens import screen
from bot.screens.custom_id import decode
from bot.tables.denial import DeniedError
from data.kinds import Language
from tests.cli.operator import until
from tests.support.standin import Kind, Permission
from tests.support.standin.emoji import is_emoji

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def samples():
    return asyncio.run(picking.pick_samples())


@pytest.fixture
def square(standin):
    standin.rates.sends = standin.rates.overall = None
    return standin.guild().channel("square")


@pytest.fixture
def rehearse(standin, monkeypatch):
    """Rehearses in this process, with the given samples. Gives the faults."""

    async def rehearse(channel, samples=()):
        monkeypatch.setattr(rehearsal, "pick_samples", lambda: asyncio.sleep(0, samples))
        config = Config(vk_discord_api=standin.api, vk_discord_cdn=standin.cdn)
        findings = rehearsal.rehearse(config, standin.token, getattr(channel, "id", channel))
        return [text async for grade, _, text in findings if grade is Grade.FAULT]

    return rehearse


async def test_beside_a_running_bot_it_leaves_no_trace(operator, standin, square):
    async with operator.bot as bot:
        _, ana, lobby = await operator.open_lobby()
        await until(lambda: "live_post" in str(operator.dump()))
        before, saved = len(standin.requests), operator.dump()
        report = await operator.vk("doctor", "--rehearse", f"https://discord.com/channels/1/{square.id}")
        assert (report.code, report.err) == (0, ""), report
        assert "took all" in report.line("OK", "Rehearsal")
        assert operator.dump() == saved
        assert {each.method for each in standin.requests[before:]} == {"GET", "POST", "PATCH", "DELETE"}
        assert (square.messages, standin.gateway.identifies) == ([], 1)
        assert (await ana.press(lobby, "Add computer")).answered
    assert "ERROR" not in bot.output


async def test_a_planted_bad_emoji_is_reported_with_its_field(standin, square, rehearse, monkeypatch):
    monkeypatch.setitem(picking.EMOJI, "killer", "☠x")
    monkeypatch.setattr("bot.cli.rehearsal.game.NIGHTS", 0)
    planted = [sample for sample in await picking.pick_samples() if "☠x" in picking.emoji_in([sample])]
    faults = await rehearse(square, planted)
    assert len(faults) == len(planted) > 1
    assert any("the role picker (zh)" in fault for fault in faults)
    assert all("code 50035" in fault and ".emoji.name = '☠x'" in fault for fault in faults), faults
    standin.violations.clear()


@pytest.mark.parametrize(
    ("place", "permission", "words"),
    [
        (Kind.TEXT, Permission.VIEW_CHANNEL, "View Channel"),
        (Kind.TEXT, Permission.SEND_MESSAGES, ": Send Messages."),
        (Kind.TEXT, Permission.EMBED_LINKS | Permission.ATTACH_FILES, ": Embed Links, Attach Files."),
        (Kind.TEXT, Permission.READ_MESSAGE_HISTORY, ": Read Message History."),
        (Kind.THREAD, Permission.SEND_MESSAGES_IN_THREADS, ": Send Messages in Threads."),
        (Kind.VOICE, Permission.CONNECT, "Connect"),
    ],
)
async def test_a_withheld_permission_is_named(square, rehearse, place, permission, words):
    parent = square.guild.channel(kind=Kind.TEXT if place is Kind.THREAD else place)
    channel = parent.thread() if place is Kind.THREAD else parent
    parent.deny(permission)
    [fault] = await rehearse(channel)
    assert words in fault
    assert channel.messages == []


async def test_screens_that_a_permission_stops_are_counted_in_one_line(square, rehearse, samples):
    square.deny(Permission.ATTACH_FILES)
    pictures = [sample for sample in samples if sample.screen.picture][:2]
    permission, screens = await rehearse(square, [*pictures, samples[-1]])
    assert "Attach Files" in permission
    assert screens.endswith("(2 times)")


async def test_a_place_that_can_hold_no_game(square, rehearse):
    (thread := square.thread()).lock()
    assert "locked" in (await rehearse(thread))[0]
    assert "forum" in (await rehearse(square.guild.channel(kind=Kind.FORUM)))[0]
    assert "no such channel" in (await rehearse(square.guild.id))[0]


async def test_an_outage_is_no_refusal_and_leaves_nothing_behind(standin, square, rehearse, samples):
    standin.faults.fail("PATCH *", 503)
    [fault] = await rehearse(square, samples[-20:])
    assert "Cut short by HTTP 503" in fault
    assert square.messages == []


@pytest.mark.parametrize(
    "typed", ["{}", "<#{}>", "https://discord.com/channels/7/{}", " https://ptb.discord.com/channels/7/{}/8 "]
)
def test_a_channel_is_named_by_id_mention_or_link(typed):
    assert rehearsal.channel_in(typed.format(10**18)) == 10**18
    with pytest.raises(SettingError, match="Copy Link"):
        rehearsal.channel_in(typed.format("general"))


async def test_nobody_is_pinged_and_the_bot_knows_none_of_the_controls(samples):
    for sample in samples:
        parts = rehearsal.posting.disarmed(
            rehearsal.posting.render.new_message(replace(sample.screen, pings=[7]))
        )
        assert parts["allowed_mentions"].to_dict() == discord.AllowedMentions.none().to_dict()
        for control in parts["view"].children if "view" in parts else ():
            with pytest.raises(DeniedError):
                decode(control.custom_id or "")


def test_every_kind_of_control_and_picture_is_rehearsed_in_every_language(samples):
    kinds = set().union(*(picking.control_kinds(sample.screen) for sample in samples))
    controls = {kind for name, kind in vars(screen).items() if name.endswith(("Button", "Menu"))}
    assert {kind for kind, _, _ in kinds} == controls
    assert {style for _, style, _ in kinds} >= set(screen.Tint)
    assert {many for _, _, many in kinds} >= {True, False}
    scenes = [sample.screen.picture.scene for sample in samples if sample.screen.picture]
    assert {(len(scene.houses), scene.night) for scene in scenes} == {(19, True), (19, False)}
    for language in Language:
        assert {f"the day panel ({language})", f"the story ({language})"} <= {name for name, _ in samples}


def test_every_emoji_that_a_control_can_carry_is_rehearsed(samples):
    """By the source: any emoji that stands alone in a function which makes a button or an option."""
    written = {
        node.value
        for file in (*ROOT.glob("bot/screens/**/*.py"), *ROOT.glob("cogs/*.py"))
        for function in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef) and makes_controls(function)
        for node in outside_text(function)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and is_emoji(node.value)
    }
    assert "🏠" in written
    missing = written - picking.emoji_in(samples)
    assert not missing, "Show its screen in bot/cli/rehearsal/game.py, or add it to SELDOM_SHOWN."


def makes_controls(function):
    called = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(
        isinstance(name, ast.Name) and name.id.endswith(("Button", "Option", "Link")) for name in called
    )


def outside_text(node):
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.JoinedStr):
            yield from outside_text(child)
