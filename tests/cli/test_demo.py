"""The command `vk demo`. Its page is tested in tests/demo."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import aiohttp

from bot.cli import demo
from bot.text.i18n import text
from data.kinds import Language
from tests.cli.operator import VK


@contextmanager
def running_demo(folder, language):
    """Beside a `.env` that would stop the real bot. Ends with Ctrl-C, after which nothing may be left."""
    (folder / ".env").write_text("Not a setting", "utf-16")
    process = subprocess.Popen(
        [VK, "demo", "--no-browser", "--language", language],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder), "VK_DATABASE": str(folder / "real.db")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
    try:
        yield re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
        if os.name != "nt":
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=30)[1], process.returncode) == ("", 0)
            assert [file.name for file in folder.iterdir()] == [".env"]
    finally:
        process.kill()


async def test_it_opens_at_a_lobby_and_ends_with_a_tab_still_open(tmp_path):
    async with aiohttp.ClientSession() as http:
        with running_demo(tmp_path, "zh") as address:
            assert '<html lang="zh-CN">' in await (await http.get(address)).text()
            tab = await http.ws_connect(f"{address}socket")
            update = await tab.receive_json()
    assert update["surroundings"]["me"]["name"] == text(Language.ZH, "demo-player")
    lobby = update["changed"][0]
    assert any(":begin:" in control["id"] for row in lobby["rows"] for control in row)


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        words = [VK, "demo", "--no-browser", "--port", str(port)]
        refusal = subprocess.run(words, capture_output=True, encoding="utf-8", timeout=60)
    [line] = refusal.stderr.splitlines()
    assert (refusal.returncode, f"Port {port} is in use" in line) == (1, True)


def test_without_the_extra(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert demo.run(browser=False) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert 'pip install ".[demo]"' in line
