"""`vk` at a terminal, with no token."""

import asyncio
import os
import signal

import pytest

from bot.app.config import bare_token
from bot.cli import first_run
from bot.delivery.permissions import INVITE
from tests.cli.operator import VK, until

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")


async def test_from_no_token_to_a_running_bot(operator, standin):
    env_file = operator.folder / ".env"
    env_file.write_text("# 我的设置\ndiscord_token=\nVK_STORY_DAYS=7", "utf-8")
    env_file.chmod(0o644)
    keyboard, terminal = pty.openpty()
    screen = bytearray()
    asyncio.get_running_loop().add_reader(keyboard, lambda: screen.extend(os.read(keyboard, 4096)))
    process = await asyncio.create_subprocess_exec(
        VK,
        cwd=operator.folder,
        env=operator.environment(DISCORD_TOKEN=None),
        start_new_session=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
    )
    try:
        for prompts, pasted in enumerate(("my-client-secret", f" Bot {standin.token} "), 1):
            await until(lambda n=prompts: screen.count(b"Token:") == n)
            await until(lambda: not termios.tcgetattr(terminal)[3] & termios.ECHO)
            os.write(keyboard, f"{pasted}\n".encode())
        await until(lambda: b"Invite the bot to a server first" in screen)
        process.send_signal(signal.SIGINT)
        assert await process.wait() == 0
    finally:
        if process.returncode is None:
            process.kill()
        asyncio.get_running_loop().remove_reader(keyboard)
        os.close(keyboard)
        os.close(terminal)

    shown = screen.decode()
    for words in (
        "1. Open https://discord.com/developers",
        "demo",
        "vk doctor --rehearse",
        "not a token that Discord knows",
        "Ready",
    ):
        assert words in shown
    assert f"client_id={standin.bot_id}&scope=bot+applications.commands&permissions={INVITE.value}" in shown
    assert standin.token not in shown
    assert "my-client-secret" not in shown
    assert env_file.read_text("utf-8") == f"# 我的设置\nVK_STORY_DAYS=7\nDISCORD_TOKEN={standin.token}\n"
    assert env_file.stat().st_mode & 0o777 == 0o600
    assert list(operator.folder.iterdir()) == [env_file]


@pytest.mark.parametrize(
    "typed",
    ["{0}", "\x16{0}", "{0}{0}", "{0} {0}{0}", "\x1b[200~{0}\x1b[201~", "\xe0R{0}", "DISCORD_TOKEN={0}"],
)
def test_a_key_that_does_not_paste_is_named_and_what_follows_is_understood(monkeypatch, capsys, typed):
    token, lines = "MTAwMDAwMDAwMDAw.StndIn.a-secret_part", iter(["\x16", typed])
    monkeypatch.setattr("getpass.getpass", lambda *_: next(lines).format(token))
    assert bare_token(first_run.ask_for_token()) == token
    assert capsys.readouterr().out.count("Right-click") == 1
