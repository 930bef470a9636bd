"""The question that comes before something that cannot be undone."""

from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import Button, Private, Tint
from bot.screens.wording import Wording
from bot.tables.irreversible import Stake


def question(words: str, yes: CustomId, label: str, wording: Wording) -> Private:
    """The words, over a red button that goes ahead and a plain one that does not."""
    cancel = Button(CustomId(Action.CANCEL), wording.label("confirm-cancel"))
    return Private(words, rows=[[Button(yes, label, style=Tint.DANGER), cancel]])


def about_table(
    stake: Stake, action: Action, game: int, wording: Wording, target: int = 0, name: str = ""
) -> Private:
    """Asks about something at a table. The `target` and the `name` are of whoever it would be done to."""
    words, label = wording.say(f"confirm-{stake}", name=name), wording.label(f"confirm-{stake}-yes")
    return question(words, CustomId(action, game, detail=f"{stake}.{target}"), label, wording)
