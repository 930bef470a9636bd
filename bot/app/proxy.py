"""Sends each connection through the proxy that the usual variables name for its address.

discord.py ignores those variables, and its own option knows one proxy for everything. Ours is chosen in the
connector, which REST, replies to clicks, the gateway and avatars all share.
"""

import re
from typing import Any

import aiohttp
from aiohttp.connector import Connection
from yarl import URL

from bot.app.config import Config, SettingError


class ProxyConnector(aiohttp.TCPConnector):
    """For a discord.py client's `connector`. It must be made inside the running loop."""

    def __init__(self, config: Config) -> None:
        super().__init__(limit=0)
        self._config = config

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        req.update_proxy(proxy_for(self._config, req.url), None, None)
        return await super().connect(req, *args, **kwargs)


def proxy_for(config: Config, address: URL) -> URL | None:
    """None for a direct connection. A variable that no address needs may hold anything."""
    for name in ("https_proxy" if address.scheme in ("https", "wss") else "http_proxy", "all_proxy"):
        if setting := getattr(config, name):
            return (
                None
                if is_exempt(address, config.no_proxy)
                else parse(name.upper(), setting.get_secret_value())
            )
    return None


def is_exempt(address: URL, no_proxy: str) -> bool:
    """Whether NO_PROXY is `*`, or lists this host or a domain above it, with or without the port."""
    names = (f".{address.host}", f".{address.host_subcomponent}:{address.port}")
    return any(
        entry == "*" or any(name.endswith(f".{entry.lstrip('*.')}") for name in names)
        for entry in re.findall(r"[^\s,;]+", no_proxy.lower())
    )


def parse(name: str, setting: str) -> URL:
    """A proxy's address. A refusal quotes only its scheme, since the rest may hold a password."""
    try:
        proxy = URL(setting if "://" in setting else f"http://{setting}")
        is_address = proxy.host and proxy.relative() in (URL(), URL("/"))
        f"{proxy.user}{proxy.password}".encode("latin-1")  # All that aiohttp can send.
    except ValueError:
        is_address = False
    if not is_address:
        raise SettingError(
            f"{name} cannot be used. Write it as http://host:port or http://user:password@host:port, "
            "with an ASCII password in which / ? and # are written %2F %3F and %23."
        )
    if proxy.scheme not in ("http", "https"):
        raise SettingError(
            f"{name} names a {proxy.scheme}:// proxy, and vk can use only http:// and https://. "
            "Set HTTPS_PROXY to the proxy's HTTP port, or NO_PROXY=* to connect directly."
        )
    return proxy
