"""`vk doctor` and `vk --version`."""

import sqlite3
from contextlib import closing
from importlib.metadata import version


async def test_the_version(operator):
    assert await operator.vk("--version") == (0, f"Village Killer {version('village-killer')}\n", "")


async def test_before_the_first_start_nothing_is_wrong_and_nothing_is_made(operator, standin):
    report = await operator.vk("doctor")
    assert (report.code, report.err) == (0, "")
    assert f"oauth2/authorize?client_id={standin.bot_id}" in report.line("NOTE", "Servers")
    assert not operator.database.exists()
    assert {request.method for request in standin.requests} == {"GET"}


async def test_beside_a_running_bot_and_then_with_everything_wrong(operator, standin):
    async with operator.bot:
        square, ana, lobby = await operator.open_lobby()
        report = await operator.vk("doctor")
        assert (report.code, {line.split()[0] for line in report.out.splitlines()}) == (0, {"OK"}), report
        assert "1 open game" in report.line("Database")
        assert (await ana.press(lobby, "Add computer")).answered
        assert standin.gateway.identifies == 1

    with closing(sqlite3.connect(operator.database)) as database, database:
        database.execute("UPDATE games SET record = '{}'")
    standin.application |= {"interactions_endpoint_url": standin.api, "bot_require_code_grant": True}
    standin.gateway.identifies_left = 12
    del standin.commands.registered[1, "vk"]
    report = await operator.vk("doctor")
    assert (report.code, report.err) == (1, "")
    assert str(square.id) in report.line("FAULT", "cannot be read")
    assert "Clear it" in report.line("FAULT", "Interactions Endpoint URL")
    assert "Turn it off" in report.line("FAULT", "Requires OAuth2 Code Grant")
    assert "Only 12 of today's 1000" in report.line("FAULT", "Starts")
    assert "/vk start" in report.line("FAULT", "Commands", "Missing")


async def test_one_fault_does_not_hide_another(operator):
    operator.database.write_bytes(b"My shopping list" * 20)
    report = await operator.vk("doctor", DISCORD_TOKEN="your-token-here")
    assert (report.code, report.err) == (1, "")
    assert "not a database" in report.line("FAULT", "Database")
    assert "Reset Token" in report.line("FAULT", "refused the token")
