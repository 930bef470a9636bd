"""What a control does, as it travels in a `custom_id`. Who acts is never in it: that comes from Discord."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from bot.tables.denial import Denial, DeniedError
from data.kinds import Verb
from engine.choices import Draft


class Action(StrEnum):
    """What a control does. The names are in posted buttons, so none may change."""

    # In the lobby
    JOIN = auto()
    LEAVE = auto()
    ADD_COMPUTER = auto()
    BEGIN = auto()
    WISH = auto()
    SIZE = auto()
    BILINGUAL = auto()
    SETTINGS = auto()
    SET = auto()
    TIMERS = auto()
    HOURS = auto()
    ROLES = auto()
    SHOW_OUT = auto()
    # In a game
    PANEL = auto()
    DRAFT = auto()
    CONFIRM = auto()
    ACCEPT = auto()
    BALLOT = auto()
    DONE = auto()
    MORE_TIME = auto()
    JOURNAL = auto()
    SENTENCE = auto()
    WHISPER = auto()
    TRUTH = auto()
    MORE = auto()
    PASS = auto()
    BEYOND = auto()
    NEXT = auto()
    JUMP = auto()
    # The host's
    HOST = auto()
    PAUSE = auto()
    RESUME = auto()
    ADD_TIME = auto()
    LAST_CALL = auto()
    KICK = auto()
    END = auto()
    AGREE = auto()
    # At any time
    HELP = auto()
    RULES = auto()
    LANGUAGE = auto()
    STORY = auto()
    PLAY_AGAIN = auto()
    SERVER_SET = auto()
    FORGET = auto()
    CANCEL = auto()


SHAPE = re.compile(r"v([kp]):([0-9]{1,19}):([0-9]{1,6}):([a-z_]{1,20}):([A-Za-z0-9_.]{0,60})")


class CustomId(NamedTuple):
    """A control's action, the game and phase that it was drawn for, and whatever else the action needs."""

    action: Action
    game: int = 0
    serial: int = 0
    detail: str = ""

    def to(self, action: Action, detail: object = "") -> "CustomId":
        """Another control of the same game and phase."""
        return CustomId(action, self.game, self.serial, str(detail))

    def encode(self, *, private: bool) -> str:
        """As Discord carries it, marked with whether its screen is private."""
        return f"v{'p' if private else 'k'}:{self.game}:{self.serial}:{self.action}:{self.detail}"


def decode(custom_id: str) -> tuple[CustomId, bool]:
    """Reads a custom id, and whether it was on a private screen. Denies one that is not ours."""
    parts = SHAPE.fullmatch(custom_id)
    if not parts or parts[4].upper() not in Action.__members__ or int(parts[2]) >= 2**63:
        raise DeniedError(Denial.UNKNOWN_CONTROL)
    return CustomId(Action(parts[4]), int(parts[2]), int(parts[3]), parts[5]), parts[1] == "p"


def write_draft(draft: Draft) -> str:
    """A draft as a control's detail, or a menu's value."""
    return ".".join((draft.verb, *draft.answers))


def read_draft(*parts: str) -> Draft:
    """A control's own part of a draft, followed by whatever was picked in it."""
    verb, *answers = ".".join(part for part in parts if part).split(".")
    try:
        return Draft(Verb(verb), tuple(answers))
    except ValueError:
        raise DeniedError(Denial.UNKNOWN_CONTROL) from None
