"""Why a table, rather than the rules, says no."""

from enum import StrEnum, auto


class Denial(StrEnum):
    """A reason to say no. Its text is `denied-…`."""

    NO_GAME = auto()
    WHICH_GAME = auto()
    SET_ASIDE = auto()
    GAME_GONE = auto()
    GAME_OVER = auto()
    CHANNEL_BUSY = auto()
    CHANNEL_BARRED = auto()
    NEEDS_PERMISSIONS = auto()
    NOT_INSTALLED = auto()
    NOT_IN_THREAD = auto()
    TOO_MANY_LOBBIES = auto()
    TOO_MANY_HOSTED = auto()
    LEFT_SERVER = auto()
    TOO_FAST = auto()
    TOO_SLOW = auto()
    NOT_SAVED = auto()
    BROKEN = auto()
    UNKNOWN_CONTROL = auto()
    NOT_PLAYING = auto()
    NOT_HOST = auto()
    NOT_LOBBY_HOST = auto()
    NOT_MANAGER = auto()
    SERVER_ONLY = auto()
    ALREADY_IN = auto()
    FULL = auto()
    BARRED = auto()
    BEGUN = auto()
    NOT_BEGUN = auto()
    TOO_FEW_ROLES = auto()
    FLAWED_ROLES = auto()
    BAD_TIMER = auto()
    UNCLEAR_TIMER = auto()
    UNCLEAR_HOUR = auto()
    UNCLEAR_ZONE = auto()
    BAD_HOURS = auto()
    NO_ZONE = auto()
    FIXED_HOURS = auto()
    TABLE_TOO_SMALL = auto()
    BAD_TEXT = auto()
    NO_LINKS = auto()
    OLD_PHASE = auto()
    VOTE_CLOSED = auto()
    OWN_NAME = auto()
    NOT_NOW = auto()
    DEAD = auto()
    NO_MORE_TIME = auto()
    PAUSED_ONCE = auto()
    NO_CUTTING_SHORT = auto()
    TOO_EARLY = auto()
    ONE_MOTION = auto()
    MOTION_CLOSED = auto()
    NO_SAY = auto()
    OWN_CASE = auto()
    CAME_FIRST = auto()
    NOBODY_TO_AGREE = auto()
    WHISPERED_OUT = auto()
    NOT_YOUR_TURN = auto()
    NOT_ALL_HEARD = auto()
    NO_LIE = auto()
    NOT_YOUR_MESSAGE = auto()
    NOT_THE_LIE = auto()
    NO_STORY = auto()
    NO_TOPIC = auto()


class DeniedError(Exception):
    """Nothing changed. `details` fill the sentence that says why."""

    def __init__(self, denial: Denial, **details: object) -> None:
        super().__init__(denial)
        self.denial = denial
        self.details = details


class TableClosedError(DeniedError):
    """The table has ended or been erased, and takes no more changes."""

    def __init__(self) -> None:
        super().__init__(Denial.GAME_OVER)


def insist(condition: object, denial: Denial, **details: object) -> None:
    """Denies the change unless the condition holds."""
    if not condition:
        raise DeniedError(denial, **details)
