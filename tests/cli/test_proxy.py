"""The usual proxy variables."""

import pytest
from yarl import URL

from bot.app.config import Config, SettingError
from bot.app.proxy import proxy_for
from bot.cli import bot_account
from bot.cli.error_messages import explain
from tests.cli.operator import until
from tests.cli.proxy import Proxy

REST, GATEWAY, LOCAL = (
    "https://api.discord.test/v10",
    "wss://gateway.discord.test",
    "http://127.0.0.1:8080/api",
)


@pytest.fixture
async def proxy():
    async with Proxy("mei:p@ss/word") as proxy:
        proxy.url = f"http://mei:p@ss%2Fword@{proxy.address}"
        yield proxy


async def test_requests_replies_the_gateway_and_avatars_all_go_through_it(operator, standin, proxy):
    (operator.folder / ".env").write_text(f"all_proxy={proxy.url}", "utf-8")
    async with operator.bot as bot:
        _, ana, lobby = await operator.open_lobby()
        await ana.press(lobby, "Begin")
        await until(lambda: any("/avatars/" in request.route for request in standin.requests))
        report = await operator.vk("doctor")
        assert await bot.terminate() == 0
    paths = [URL(target).path for _, target in proxy.asked]
    assert "/gateway" in [path.rstrip("/") for path in paths]
    assert len(paths) > len(standin.requests), "a request went round the proxy"
    assert report.code == 0
    assert proxy.address in report.line("Proxy")
    assert "p@ss" not in report.out + bot.output


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("http://mei:guess@{}", "wants a user and a password"),
        ("{}", "wants a user and a password"),
        ("socks5h://mei:guess@{}", "HTTPS_PROXY names a socks5h:// proxy"),
        ("http://mei:guess/again@{}", "%2F"),
        ("http://mei:12/guess@{}", "%2F"),
        ("http://mei:guess密码@{}", "ASCII"),
        ("http://", "http://host:port"),
    ],
)
async def test_a_proxy_that_cannot_be_used_is_named_without_its_password(standin, proxy, setting, cause):
    assert cause in (line := await refusal(standin, setting.format(proxy.address)))
    assert "guess" not in line


async def test_a_proxy_that_is_not_running(standin):
    async with Proxy("") as proxy:
        pass
    assert f"The proxy at {proxy.address} cannot be reached" in await refusal(standin, proxy.address)


async def refusal(standin, proxy):
    """What the first run and the doctor say when they must tunnel through this proxy."""
    secure = standin.api.replace("http:", "https:")
    try:
        await bot_account.look_up(
            Config(vk_discord_api=secure, vk_discord_cdn=secure, https_proxy=proxy), "token"
        )
    except Exception as error:
        return explain(error).line


@pytest.mark.parametrize(
    ("settings", "chosen"),
    [
        ({}, [None, None, None]),
        ({"https_proxy": "secure:1"}, ["secure", "secure", None]),
        ({"http_proxy": "plain:1", "all_proxy": "https://any:1/"}, ["any", "any", "plain"]),
        ({"https_proxy": "a:1", "http_proxy": "b:1", "all_proxy": "socks5://c:1"}, ["a", "a", "b"]),
        ({"all_proxy": "socks5://any:1", "no_proxy": "*"}, [None, None, None]),
        ({"all_proxy": "any:1", "no_proxy": "localhost, .Discord.test"}, [None, None, "any"]),
        ({"all_proxy": "any:1", "no_proxy": "*.gateway.discord.test,127.0.0.1:8080"}, ["any", None, None]),
        ({"all_proxy": "any:1", "no_proxy": "cord.test,127.0.0.1:80"}, ["any", "any", "any"]),
    ],
)
def test_each_address_has_its_own_proxy(settings, chosen):
    proxies = [proxy_for(Config(**settings), URL(address)) for address in (REST, GATEWAY, LOCAL)]
    assert [proxy and proxy.host for proxy in proxies] == chosen


def test_socks_alone_is_not_ignored():
    with pytest.raises(SettingError, match="ALL_PROXY names a socks5:// proxy"):
        proxy_for(Config(all_proxy="socks5://any:1"), URL(REST))
