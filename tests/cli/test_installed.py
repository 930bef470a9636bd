"""The installed `vk` plays a whole game from an empty folder. CI runs this against the bare wheel too."""

import asyncio

from tests.cli.operator import until

ONWARD = ("Play again", "Jump to the ending", "Ready to vote", "Done")
MOST_CLICKS = 500


def way_on(message):
    labels = [button.label for button in message.buttons]
    return next((label for label in ONWARD if label in labels), None)


async def test_a_whole_practice_game(operator):
    async with operator.bot as bot:
        square, ana, lobby = await operator.open_lobby()
        await ana.press(lobby, "Begin")

        def open_screens():
            return [each for each in ana.sees(square) if each.id > lobby.id and (way_on(each) or each.menus)]

        for _ in range(MOST_CLICKS):
            await asyncio.sleep(0.06)  # Any faster is a flood.
            screen = (await until(open_screens))[-1]
            if way_on(screen) == "Play again":
                break
            if label := way_on(screen):
                await ana.press(screen, label)
            else:
                await ana.choose(screen, "Abstain")

        assert "🏁" in screen.text
        assert any(post.attachments for post in square.messages), "no picture was drawn"
        assert await bot.terminate() == 0
    assert "WARNING" not in bot.output
    assert "ERROR" not in bot.output
    assert list(operator.folder.iterdir()) == []
