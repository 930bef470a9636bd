"""`vk demo`, played in a browser as a newcomer would."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from bot.cli import demo
from tests.cli.operator import VK

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Begin, the ways onward, Play again, and what marks a private message.
WORDS = {
    "en": ("Begin", "Jump to the ending|Ready to vote|Done", "Play again", "Only you can see this"),
    "zh": ("开始", "直接看结局|可以投票了|完成", "再来一局", "只有你能看到"),
}
PHONE, LAPTOP = {"width": 390, "height": 800}, {"width": 1100, "height": 800}


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        assert not os.environ.get("CI"), "CI needs Chromium"
        pytest.skip("No Chromium is on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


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


def click(page, control):
    before = page.evaluate("window.simcordPreview.publishedRevision")
    control.click()
    page.wait_for_function("n => simcordPreview.publishedRevision > n && simcordPreview.ready", arg=before)


@pytest.mark.parametrize(("language", "screen"), [("en", LAPTOP), ("zh", PHONE)])
def test_a_newcomer_plays_to_the_end(tmp_path, language, screen):
    begin, onward, play_again, private = WORDS[language]
    with chromium() as browser, running_demo(tmp_path, language) as address:
        page, asked = browser.new_page(viewport=screen, bypass_csp=True), []
        page.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
        page.goto(address)
        page.wait_for_function("() => window.simcordPreview?.ready")
        assert not page.get_by_text("Inspector").first.is_visible()
        click(page, page.get_by_role("button", name=begin))

        newest = page.locator(".channel-message").last
        assert private in newest.inner_text()
        for _ in range(100):
            if newest.get_by_text(play_again).count():
                break
            if (way := newest.locator("button", has_text=re.compile(onward))).count():
                click(page, way.first)
            else:
                assert newest.get_by_role("combobox").count(), page.get_by_role("log").inner_text()[-1500:]
                newest.get_by_role("combobox").click()
                click(page, newest.get_by_role("option").last)  # Abstain, which is always allowed.

        assert "🏁" in newest.inner_text()
        assert page.locator("img.embed-image").last.evaluate("picture => picture.naturalWidth") > 300
        assert all(url.startswith(address.partition("#")[0]) for url in asked)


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
