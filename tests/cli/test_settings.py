"""A `.env` as people really save it."""

import os
import re
from pathlib import Path

import pytest

from bot.app.config import Config, SettingError, load

ROOT = Path(__file__).parents[2]
TOKEN = "MTAw.StndIn.a-secret_part"


@pytest.fixture(autouse=True)
def env_file(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in Config.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.delenv(name, raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        "DISCORD_TOKEN={}",
        "\ufeffDISCORD_TOKEN={}\r\n",
        "# 村长\rDISCORD_TOKEN={}\r",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN=' {} '",
        "DISCORD_TOKEN=“{}”",
        "  DISCORD_TOKEN = {}  # mine",
        "DISCORD_TOKEN={}\u200b\u00a0",
        "export DISCORD_TOKEN={}",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="bot {}"',
        "discord_token={}",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=\nANOTHER_PROGRAMS=1",
    ],
)
def test_the_token_is_the_same_however_it_was_saved(env_file, saved):
    env_file.write_bytes(saved.format(TOKEN).encode())
    assert load().discord_token.get_secret_value() == TOKEN


@pytest.mark.parametrize(
    ("saved", "encoding", "cause"),
    [
        ("DISCORD_TOKEN={}", "utf-16", "not UTF-8"),
        ("DISCORD_TOKEN={}", "utf-16-le", "not UTF-8"),
        ("# 村长\nDISCORD_TOKEN={}", "gbk", "not UTF-8"),
        ("# Mine\n\n{}", "utf-8", "Line 3 of .env is not NAME=value"),
        ("DISCORD_TOKEN: {}", "utf-8", "Line 1"),
        ("DISCORD_TOKEN＝{}", "utf-8", "Line 1"),
        ('DISCORD_TOKEN="{}', "utf-8", "quotes"),
        ("DISCORD_TOKEN={}…", "utf-8", "character that no token has"),
        ("DISCORD_TOKEN=<your token here>", "utf-8", "DISCORD_TOKEN in .env"),
        ("VK_DATABSE=a.db", "utf-8", "Did you mean VK_DATABASE?"),
        ("VK_LOG_LEVEL={}", "utf-8", "VK_LOG_LEVEL in .env cannot be used: it should be 'DEBUG'"),
        ("VK_DATABASE=games/", "utf-8", "it names a folder"),
        ("VK_STORY_DAYS=0", "utf-8", "VK_STORY_DAYS"),
        ("VK_DISCORD_API={}", "utf-8", "valid URL"),
    ],
)
def test_what_cannot_be_read_is_named_and_never_quoted(env_file, saved, encoding, cause):
    env_file.write_bytes(saved.format(TOKEN).encode(encoding))
    with pytest.raises(SettingError, match=re.escape(cause)) as refusal:
        load()
    assert "secret" not in str(refusal.value).lower()


def test_the_file_is_a_link_to_a_disk_that_is_not_mounted(env_file):
    env_file.symlink_to("unmounted/settings")
    with pytest.raises(SettingError, match="is a link to"):
        load()


def test_lower_case_wins_in_the_environment(monkeypatch):
    monkeypatch.setenv("no_proxy", "lower")
    monkeypatch.setenv("NO_PROXY", "upper")
    assert load().no_proxy == os.environ["no_proxy"]


def test_notepad_added_txt_to_the_name():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}", "utf-8")
    with pytest.raises(SettingError, match="Rename it"):
        load()


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_backslashes_in_a_path_are_not_escapes(env_file, quote):
    env_file.write_text(rf"VK_DATABASE={quote}games\new\table.db{quote}", "utf-8")
    assert load().vk_database == Path(r"games\new\table.db")


@pytest.mark.skipif(os.name == "nt", reason="Here it is a good path.")
def test_a_windows_path_is_refused_elsewhere(env_file):
    env_file.write_text(r"VK_DATABASE=C:\Users\mei\vk.db", "utf-8")
    with pytest.raises(SettingError, match="Windows path"):
        load()


def test_a_tilde_is_home_and_a_level_has_any_case(env_file):
    env_file.write_text("vk_database=~/村庄 games/vk.db\nvk_log_level=debug", "utf-8")
    assert (load().vk_database, load().vk_log_level) == (Path.home() / "村庄 games/vk.db", "DEBUG")


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("VK_STORY_DAYS=7\nVK_LOG_LEVEL=ERROR", "utf-8")
    monkeypatch.setenv("VK_STORY_DAYS", '"9"')
    monkeypatch.setenv("VK_LOG_LEVEL", "")
    assert (load().vk_story_days, load().vk_log_level) == (9, "ERROR")


def test_the_example_copied_as_it_is_sets_nothing(env_file):
    env_file.write_bytes((ROOT / ".env.example").read_bytes())
    assert load() == Config()


@pytest.mark.parametrize("manual", ["hosting.md", "hosting.zh.md"])
def test_the_example_and_the_manual_list_every_setting(manual):
    names = [name.upper() for name in Config.model_fields]
    assert re.findall(r"(?m)^(?:# )?([A-Z_]+)=", (ROOT / ".env.example").read_text("utf-8")) == names
    table = dict(re.findall(r"(?m)^\| `([A-Z_]+)` \| (.*?) \|", (ROOT / "docs" / manual).read_text("utf-8")))
    assert list(table) == names
    for name, default in Config().model_dump().items():
        if default:
            assert f"`{Path(str(default)).name}`" in table[name.upper()]
