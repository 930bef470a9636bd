"""The question that comes before something that cannot be undone."""

from bot.screens.custom_id import Action, CustomId
from bot.screens.screen import Button, Private, Tint
from bot.screens.wording import Wording
from bot.tables.irreversible import Stake


def question(words: str, yes: CustomId, label: str, wording: Wording) -> Private:
    """The words, over a red button that goes ahead and a plain one that does not."""
    cancel = Button(CustomId(Action.CANCEL), wording.label("confirm-cancel"))
    return Private(words, rows=[[Button(yes, label, style=Tint.DANGER), cancel]])


def about_table(stake: Stake, yes: CustomId, name: str, wording: Wording) -> Private:
    """Asks about something at a table. The `name` is that of whoever it would be done to."""
    words, label = wording.say(f"confirm-{stake}", name=name), wording.label(f"confirm-{stake}-yes")
    return question(words, yes, label, wording)
