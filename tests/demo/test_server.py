"""Whom the demo's server answers, and what it keeps from them."""

import asyncio

import aiohttp
import pytest
from yarl import URL

from bot.text.i18n import text
from data.kinds import Language

ELSEWHERE = "http://elsewhere.invalid"


@pytest.fixture
async def http(address):
    async with aiohttp.ClientSession(address) as http:
        yield http


async def ask(tab, **action):
    """The reply, and the messages that came with it."""
    await tab.send_json(action | {"ticket": 1})
    update, changed = {"replies": []}, []
    while not update["replies"]:
        update = await tab.receive_json()
        changed += update["changed"]
    return update["replies"][0], changed


async def test_other_sites_are_refused(http, guild, address):
    assert URL(address).host == "127.0.0.1"
    for headers in ({"Origin": ELSEWHERE}, {"Host": "elsewhere.invalid"}, {"Sec-Fetch-Site": "same-site"}):
        assert (await http.get("/", headers=headers)).status == 403
        assert (
            await http.post("/people", data={"name": "Bo", "language": "en"}, headers=headers)
        ).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect("/socket", headers=headers)
    assert len(guild.people) == 1
    link = await http.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    assert (link.status, "frame-ancestors 'none'" in link.headers["Content-Security-Policy"]) == (200, True)


async def test_a_bad_request_is_answered_and_changes_nothing(http, guild):
    for name, language in ((" ", "en"), ("x" * 33, "en"), ("Bo", "fr")):
        assert (await http.post("/people", data={"name": name, "language": language})).status == 400
    assert len(guild.people) == 1
    tab = await http.ws_connect("/socket")
    lobby = (await tab.receive_json())["changed"][0]["id"]
    for action, key in (
        ({"do": "dance"}, "demo-failed"),
        ({"do": "skip", "seconds": -1}, "demo-failed"),
        ({"do": "use", "message": lobby, "control": "no such button"}, "demo-gone"),
        ({"do": "submit", "values": {}}, "demo-gone"),
    ):
        assert await ask(tab, **action) == ({"ticket": 1, "error": text(Language.ZH, key)}, [])


async def test_nobody_sees_or_uses_anothers_private_message(http, guild):
    bo = guild.add_person("Bo", Language.EN)
    mine, theirs = await http.ws_connect("/socket"), await http.ws_connect(f"/socket?player={bo.key}")
    for tab in (mine, theirs):
        await tab.receive_json()
    for in_dm in (False, True):
        _, [page] = await ask(mine, do="send", text="/vk rules", dm=in_dm)
        menu = page["rows"][0][0]
        use = {
            "do": "use",
            "message": page["id"],
            "control": menu["id"],
            "values": [menu["options"][0]["value"]],
        }
        assert await ask(theirs, **use) == ({"ticket": 1, "error": text(Language.EN, "demo-gone")}, [])
        assert "error" not in (await ask(mine, **use))[0]


async def test_a_command_is_typed_in_one_go_and_never_posted_as_chat(http, guild):
    tab = await http.ws_connect("/socket")
    await tab.receive_json()
    for line in ("/vk rules 小丑", "／VK  rules topic：clown"):
        _, [page] = await ask(tab, do="send", text=line)
        assert text(Language.ZH, "name-clown") in page["embeds"][0]["html"]
        assert page["used"]["command"] == "/vk rules"
    for line in ("/vk", "/vk start pace:never", "/vk me too", "/vk stats Nobody", "/vk rules " + "x" * 200):
        reply, changed = await ask(tab, do="send", text=line)
        assert ("error" in reply, changed) == (True, [])
    reply, _ = await ask(tab, do="suggest", text="/")
    assert text(Language.ZH, "command-start") in [each["hint"] for each in reply["suggestions"]]


async def test_a_picture_in_a_dm_is_served_to_its_owner_alone(http, guild):
    bo = guild.add_person("Bo", Language.EN)
    tab = await http.ws_connect(f"/socket?player={bo.key}")
    await tab.receive_json()
    _, shown = await ask(tab, do="send", text="/vk start", dm=True)
    for action in (":begin:", ":done:"):
        controls = ((each["id"], control["id"]) for each in shown for row in each["rows"] for control in row)
        message, control = next(pair for pair in controls if action in (pair[1] or ""))
        _, shown = await ask(tab, do="use", message=message, control=control)
    picture = next(box["picture"] for each in shown for box in each["embeds"] if box["picture"])["src"]
    assert (await http.get(picture)).content_type == "image/jpeg"
    assert (await http.get(picture.replace(bo.key, guild.people[0].key))).status == 404


async def test_the_clock_runs_by_itself(guild):
    stopping, began = asyncio.Event(), guild.simulator.now()
    ticking = asyncio.create_task(guild.keep_time(stopping))
    await asyncio.sleep(0)
    stopping.set()
    await ticking
    assert guild.simulator.now() > began
