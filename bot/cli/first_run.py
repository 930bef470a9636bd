"""Walks a person who has no token through the developer portal, and saves the token that they bring back."""

import asyncio
import io
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import typer
from dotenv.parser import parse_stream

from bot.app.config import ENV_FILE, Config, SettingError, bare_token, env_text
from bot.cli import bot_account
from bot.delivery.permissions import invite_link

STEPS = f"""
Discord needs a bot of your own to be the village head. It takes two minutes:

  1. Open {bot_account.ADDRESS} and sign in.
  2. Press New Application, name it, and press Create.
  3. Choose Bot on the left, press Reset Token, and copy the token.
  4. Paste it below (on Windows, with a right-click) and press Enter. It will not be shown.

Or press Enter alone to try the demo in your browser, which needs no token.
"""
LAST_STEP = """
  6. Before your first evening, let the bot rehearse every kind of message in a channel. Right-click
     the channel, choose Copy Link, and in a second terminal run this from the same folder:

       vk doctor --rehearse LINK

Starting. Ctrl-C stops the bot, and no game is lost."""
# What a terminal sends for a key that it does not act on, such as Ctrl+V, and the marks around a paste.
KEYSTROKES = re.compile(r"\x1b\[[\d;]*[~A-Za-z]|[\x00\xe0].|[\x00-\x1f\x7f]")
NOT_PASTED = "That key does not paste here. Right-click in this window, then press Enter."


def ask(question: str, *, hidden: bool = False) -> str:
    """One line from the keyboard, which may be empty."""
    try:
        return str(typer.prompt(question, default="", show_default=False, hide_input=hidden)).strip(" \t")
    except typer.Abort:
        raise KeyboardInterrupt from None


def ask_for_token() -> str:
    """What was pasted, once. Since the prompt shows nothing, people paste again or try other keys first."""
    while typed := ask("Token", hidden=True):
        if pasted := KEYSTROKES.sub("", typed).strip():
            return re.sub(r"^(.{20,}?)(\s*\1)+$", r"\1", pasted)
        typer.secho(NOT_PASTED, fg="red")
    return ""


def obtain_token(config: Config) -> str:
    """Asks until Discord knows the token, and saves it. Empty if the person would rather see the demo."""
    typer.secho("Village Killer 村庄杀手", bold=True)
    typer.echo(STEPS)
    while pasted := ask_for_token():
        try:
            token = bare_token(pasted)
            application = asyncio.run(bot_account.look_up(config, token)).application
        except (ValueError, discord.LoginFailure):
            typer.secho("That is not a token that Discord knows. Copy it again, as in step 3.", fg="red")
            continue
        save(token)
        typer.secho(f"\nThe token of {application.name} works.", fg="green")
        typer.echo(f"It is saved in {ENV_FILE.resolve()}, so run vk from this folder.")
        for fault in bot_account.faults_of(application):
            typer.secho(fault, fg="red")
        typer.echo("\n  5. Open this link to invite the bot to your server:\n")
        typer.echo(f"{invite_link(application.id)}\n{LAST_STEP}")
        return token
    return ""


def save(token: str) -> None:
    """Writes the token into `.env`, beside its other lines. Others can never read it, even briefly."""
    entries = parse_stream(io.StringIO(env_text()))
    kept = "".join(entry.original.string for entry in entries if (entry.key or "").upper() != "DISCORD_TOKEN")
    target = ENV_FILE.resolve()
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / target.name
            draft.touch(mode=0o600)
            draft.write_text(f"{kept.rstrip()}\nDISCORD_TOKEN={token}\n".lstrip(), "utf-8")
            draft.replace(target)
    except OSError as error:
        raise SettingError(
            f"The token works, but {target} cannot be written: {error.strerror}. Run vk in another folder."
        ) from None
