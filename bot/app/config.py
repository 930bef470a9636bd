"""The operator's settings, from the environment and `.env`."""

import io
import os
import re
from difflib import get_close_matches
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BaseModel, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError

ENV_FILE = Path(".env")
# Word processors curl quotes, `docker --env-file` and `set` keep them, and web pages add invisible spaces.
WRAPPING = " \t\r\n\"'“”‘’\u00a0\u200b\u3000\ufeff"


class SettingError(Exception):
    """The message is one line for the operator. It never quotes a value, which could be the token."""


def bare_token(pasted: str) -> str:
    """The token without what was copied along with it. Raises ValueError if it cannot be one."""
    token = re.sub(r"(?i)^(bot\s|discord_token\s*=)", "", pasted.strip(WRAPPING)).strip(WRAPPING)
    if not re.fullmatch(r"[\w.+/=-]+", token, re.ASCII):
        raise ValueError(
            "it holds a space or another character that no token has. "
            "Copy it again from the developer portal (Bot > Reset Token)"
        )
    return token


def local_path(name: str | Path) -> Path:
    """The path of a file on this machine, with its ~ expanded."""
    path = Path(name)
    if os.name != "nt" and PureWindowsPath(path).drive:
        raise ValueError("it is a Windows path, and this is not Windows. Name a file on this machine")
    try:
        path = path.expanduser()
    except RuntimeError:
        raise ValueError("its ~ stands for no known home folder. Write the whole path") from None
    if is_folder_name(str(name)) and not os.access(path, os.F_OK):
        raise ValueError("it names a folder. Add a file's name, such as village-killer.db")
    return path


def is_folder_name(name: str) -> bool:
    """Whether it ends as only a folder's name can. `Path` drops that ending."""
    return name.removesuffix(".").endswith(("/", os.sep))


class Config(BaseModel):
    """Every setting. docs/hosting.md explains them."""

    discord_token: Annotated[SecretStr, BeforeValidator(bare_token)] | None = None
    vk_database: Annotated[Path, BeforeValidator(local_path)] = (
        user_data_path("village-killer", appauthor=False) / "village-killer.db"
    )
    vk_log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    vk_story_days: int = Field(default=30, ge=1, le=36500)
    vk_discord_api: HttpUrl | None = None
    vk_discord_cdn: HttpUrl | None = None
    https_proxy: SecretStr | None = None
    http_proxy: SecretStr | None = None
    all_proxy: SecretStr | None = None
    no_proxy: str = ""


def load() -> Config:
    """The environment wins over the file, and there lower case over upper. An empty value is not set."""
    exported = {name.lower(): value for name, value in sorted(os.environ.items()) if value.strip(WRAPPING)}
    try:
        return Config.model_validate(
            {name: value.strip(WRAPPING) for name, value in (saved() | exported).items()}
        )
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        where = "the environment" if name in exported else ENV_FILE
        reason = fault["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise SettingError(f"{name.upper()} in {where} cannot be used: {reason}.") from None


def saved() -> dict[str, str]:
    """What `.env` sets. dotenv's own reader would skip a broken line, and expand `$` and backslashes."""
    values = {}
    # Backslashes are hidden from the parser, which would find a line break in "C:\new".
    for name, value, source, is_broken in parse_stream(io.StringIO(env_text().replace("\\", "\0"))):
        line = source.line + source.string.removesuffix(source.string.lstrip()).count("\n")
        if is_broken or (name and value is None):
            raise SettingError(f"Line {line} of {ENV_FILE} is not NAME=value. Check its = and its quotes.")
        if name and value and value.strip(WRAPPING):
            name = name.strip(WRAPPING).lower()
            if name.startswith("vk_") and name not in Config.model_fields:
                [meant] = get_close_matches(name, Config.model_fields, n=1, cutoff=0)
                raise SettingError(
                    f"Line {line} of {ENV_FILE} names no setting. Did you mean {meant.upper()}?"
                )
            values[name] = value.replace("\0", "\\")
    return values


def env_text() -> str:
    """The text of `.env`, which is empty if there is none."""
    not_utf8 = SettingError(f"{ENV_FILE} is not UTF-8 text. Save it again with the encoding set to UTF-8.")
    try:
        text = ENV_FILE.read_text("utf-8-sig") if not ENV_FILE.is_dir() else ""
    except FileNotFoundError:
        if ENV_FILE.is_symlink():
            raise SettingError(f"{ENV_FILE} is a link to {ENV_FILE.readlink()}, which is missing.") from None
        if Path(f"{ENV_FILE}.txt").exists():
            raise SettingError(
                f"The settings were saved as {ENV_FILE}.txt. Rename it to {ENV_FILE}."
            ) from None
        return ""
    except UnicodeError:
        raise not_utf8 from None
    except OSError as error:
        raise SettingError(f"{ENV_FILE} cannot be read: {error.strerror}. Check who owns it.") from None
    if "\0" in text:
        raise not_utf8
    return text
