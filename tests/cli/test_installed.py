"""The installed `vk` plays a whole game from an empty folder. CI runs this against the bare wheel too."""

from tests.cli.operator import until

ONWARD = ("Play again", "Jump to the ending", "Ready to vote", "Done")


def way_on(message):
    labels = [button.label for button in message.buttons]
    return next((label for label in ONWARD if label in labels), None)


async def test_a_whole_practice_game(operator):
    async with operator.bot as bot:
        square, ana, lobby = await operator.open_lobby()
        await ana.press(lobby, "Begin")
        played = {lobby.id}

        def waiting():
            return [
                each for each in ana.sees(square) if each.id not in played and (way_on(each) or each.menus)
            ]

        while way_on(screen := (await until(waiting))[-1]) != "Play again":
            played.add(screen.id)
            if label := way_on(screen):
                await ana.press(screen, label)
            else:
                await ana.choose(screen, screen.menus[0].options[0].value)

        assert "Killer" in screen.text
        assert any(post.attachments for post in square.messages), "no picture was drawn"
        assert await bot.terminate() == 0
    assert "WARNING" not in bot.output
    assert "ERROR" not in bot.output
    assert list(operator.folder.iterdir()) == []
