"""What went wrong, as one line that names the cause and the mend."""

import sqlite3
import sys
from typing import NamedTuple

import aiohttp
import discord

from bot.app.config import SettingError
from bot.app.logs import describe
from bot.store.schema import UnusableError

# A service manager may try again after the first. After the second, only a person can help.
FAILED, MISCONFIGURED = 1, 2

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Set it in the environment or in .env, or run vk at a terminal to be shown how."
)
PROXIES = "HTTPS_PROXY, HTTP_PROXY or ALL_PROXY"
REFUSED = (
    "Discord refused the token. Get a new one in the developer portal (Bot > Reset Token; "
    "it is not the Client Secret), and set DISCORD_TOKEN to it."
)


class Problem(NamedTuple):
    """A line for the operator, and the exit code that goes with it."""

    line: str
    exit_code: int = FAILED

    def report(self) -> int:
        """Prints the line, and gives the exit code."""
        sys.stderr.write(" ".join(self.line.splitlines()) + "\n")
        return self.exit_code


def explain(error: Exception) -> Problem:
    """The problem behind an exception. Only our own are quoted: a library's message might hold the token."""
    route = "the network, and HTTPS_PROXY if you need a proxy"
    if not discord.http.Route.BASE.startswith("https://discord.com/"):
        route = "the network, any proxy and VK_DISCORD_API"
    match error:
        case SettingError():
            return Problem(str(error), MISCONFIGURED)
        case UnusableError():
            return Problem(str(error))
        case sqlite3.Error():
            return Problem(f"The database cannot be used: {error}. Run vk doctor.")
        case (
            discord.LoginFailure()
            | discord.HTTPException(status=401)
            | discord.ConnectionClosed(code=4004)  # Authentication failed.
        ):
            return Problem(REFUSED, MISCONFIGURED)
        case discord.GatewayNotFound(__cause__=Exception() as cause):
            return explain(cause)
        case discord.ConnectionClosed(code=code):
            return Problem(f"Discord closed the connection with code {code}. Run vk doctor.")
        case aiohttp.ClientHttpProxyError(status=407) | discord.HTTPException(status=407):
            return Problem(
                f"The proxy wants a user and a password that it knows. Check {PROXIES}: "
                "the form is http://user:password@host:port.",
                MISCONFIGURED,
            )
        case aiohttp.ClientHttpProxyError(status=status):
            return Problem(f"The proxy would not connect to Discord (HTTP {status}). Check its own settings.")
        case aiohttp.ClientProxyConnectionError(host=host, port=port):
            return Problem(f"The proxy at {host}:{port} cannot be reached. Start it, or check {PROXIES}.")
        case discord.HTTPException(status=status) if status >= 500 or status == 429:
            return Problem(f"Discord is down or busy (HTTP {status}). Try again in a few minutes.")
        case discord.HTTPException(status=status):
            return Problem(f"Discord turned the bot away (HTTP {status}). Check {route}.")
        case aiohttp.ClientConnectorCertificateError():
            return Problem(
                "Discord's certificate cannot be verified. Check the date and the system's certificates "
                "(on macOS, run Python's Install Certificates.command)."
            )
        case aiohttp.ClientError() | ConnectionError() | TimeoutError():
            return Problem(f"Discord cannot be reached ({type(error).__name__}). Check {route}.")
    return Problem(f"Stopped by an unexpected {describe(error)}. Check {route}, and run vk doctor.")
