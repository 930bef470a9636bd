"""When `vk` cannot run, it says why in one line."""

import pytest


async def test_no_token_and_no_terminal(operator):
    assert "DISCORD_TOKEN is not set" in (await operator.vk(DISCORD_TOKEN=None)).refusal(2)


async def test_a_refused_token_uses_up_no_start(operator, standin):
    assert "refused the token" in (await operator.vk(DISCORD_TOKEN=f"{standin.token}x")).refusal(2)
    assert (standin.gateway.identifies, len(standin.requests)) == (0, 1)


async def test_a_token_that_is_reset_while_the_bot_runs(operator, standin):
    async with operator.bot as bot:
        await operator.open_lobby()
        standin.token += "-reset"
        standin.gateway.ask_to_reconnect()
        assert await bot.exited() == 2
    assert "refused the token" in bot.output.splitlines()[-1]
    assert "Traceback" not in bot.output


@pytest.mark.parametrize("route", ["/users/@me", "/gateway/bot"])
async def test_discord_is_down(operator, standin, route):
    standin.faults.fail(f"GET {route}", 503)
    assert "Discord is down or busy (HTTP 503)" in (await operator.vk(VK_LOG_LEVEL="warning")).refusal(1)


async def test_discord_cannot_be_reached(operator, standin):
    standin.faults.drop("GET *", times=None)
    assert "cannot be reached" in (await operator.vk()).refusal(1)


async def test_a_file_that_is_no_database_is_left_alone(operator):
    operator.database.write_bytes(b"My shopping list" * 20)
    assert "not a database" in (await operator.vk()).refusal(1)
    assert operator.database.read_bytes() == b"My shopping list" * 20
