"""The village head's wording: sentences in one language or both, with roles, cards and players named."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from bot.screens.screen import NAME_WIDTHS
from bot.tables.state import TableState
from bot.text.i18n import text
from bot.text.sanitize import escape
from data.catalog import ITEMS, ROLES, WEATHERS
from data.kinds import Item, Language, Role, Weather
from engine.computer.temperament import TEMPERAMENTS, temperament_of
from engine.moves import Grounds, Query, Saying, Statement, Trace

EMOJI: dict[str, str] = {
    **{role: facts.emoji for role, facts in ROLES.items()},
    **{item: facts.emoji for item, facts in ITEMS.items()},
    **{weather: facts.emoji for weather, facts in WEATHERS.items()},
    Trace.FIRE: "🔥",
}
NAMED = (Role, Item, Weather, Trace)
# A value with one of these names is a seat, and is written as number and name.
SEATS = frozenset(("seat", "seats", "target", "victims", "house", "second", "start", "partner", "about"))
PHRASINGS = 3
NO_BREAK, JOINER = "\N{NO-BREAK SPACE}", "\N{WORD JOINER}"
# A line may also break where there is no space: before the 号 of a number, and after a computer's mark.
BREAK_POINT = re.compile(rf"(?<=\d)(?=号{NO_BREAK})|(?<={NO_BREAK}🤖)")
HAN = re.compile("[\u4e00-\u9fff]")


def facts_of(thing: Any) -> dict[str, object]:
    """The fields of a dataclass."""
    return {name: getattr(thing, name) for name in thing.__match_args__}


@cache
def name_of(thing: str, *languages: Language) -> str:
    """What a role, card or weather is called in these languages."""
    return " ".join(text(language, f"name-{thing}") for language in languages)


@cache
def number_of(seat: int, *languages: Language) -> str:
    """A house number as its reader writes it, or bare for the readers of two languages."""
    return text(languages[0], "name-number", number=seat) if len(languages) == 1 else str(seat)


def closed_up(sentence: str, name: str) -> str:
    """Drops the space after a name where Chinese meets Chinese. A Latin name keeps it."""
    first, *rest = sentence.split(f"{name} ") if HAN.match(name[-1]) else [sentence]
    return first + "".join(name + (part if HAN.match(part) else f" {part}") for part in rest)


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


class Wording:
    """Writes sentences in its languages. With no state, players are written as bare numbers."""

    def __init__(
        self, languages: Sequence[Language], state: TableState | None = None, width: int = NAME_WIDTHS[0]
    ):
        self.languages = languages
        self.state = state
        self.width = width
        self._names: dict[tuple[object, ...], str] = {}

    @classmethod
    def of_table(cls, state: TableState, width: int = NAME_WIDTHS[0]) -> "Wording":
        """In the table's own languages, for its channel."""
        return cls(state.settings.languages, state, width)

    def say(self, key: str, /, **values: object) -> str:
        """A line in each language."""
        return self._joined("\n", key, values)

    def label(self, key: str, /, **values: object) -> str:
        """All languages on one line."""
        return self._joined(" / ", key, values)

    def bold(self, key: str, /, **values: object) -> str:
        """A label in bold, as a heading."""
        return f"**{self.label(key, **values)}**"

    def each(self, key: str, values: dict[str, object]) -> list[str]:
        """The sentence in each language, once where they read the same."""
        return list(dict.fromkeys([self._sentence(language, key, values) for language in self.languages]))

    def called(self, thing: Role | Item | Weather | Trace) -> str:
        """The thing's name."""
        return name_of(thing, *self.languages)

    def badge(self, thing: Role | Item | Weather | Trace) -> str:
        """The thing's emoji and name."""
        return f"{EMOJI[thing]} {self.called(thing)}"

    def plain_name(self, seat: int) -> str:
        """Number and name without markup, for menus."""
        return f"{number_of(seat, *self.languages)} {self._owner(seat)}".rstrip()

    def name(self, seat: int, *languages: Language) -> str:
        """Number and name, which no line's end can part. `languages` are those of the sentence around it."""
        if (key := (seat, *languages)) not in self._names:
            number, owner = number_of(seat, *languages or self.languages), self._owner(seat, *languages)
            name = f"{number}{NO_BREAK}{escape(owner, self.width)}".rstrip()
            self._names[key] = BREAK_POINT.sub(JOINER, name)
        return self._names[key]

    def names(self, seats: Sequence[int]) -> str:
        return " · ".join(map(self.name, seats))

    def listed(self, heading: str, seats: Sequence[int]) -> str:
        """A heading, and the players under it."""
        return self._punctuated("name-listed", first=heading, second=self.names(seats))

    def pair(self, speaker: str, words: str) -> str:
        """The two with a colon between them."""
        return self._punctuated("name-pair", first=speaker, second=words)

    def aside(self, words: str) -> str:
        """In brackets, to follow a name."""
        return self._punctuated("name-aside", words=words)

    def statement(self, statement: Statement, night: int, speaker: int = 0) -> list[str]:
        """A statement in each language.

        A computer has its own voice and a person the plain one, so a lie reads like any other line.
        """
        if statement.saying is Saying.FREE:
            lie = self.state and self.state.words.free_lie(night)
            return [escape(lie.text) if lie else "…"]
        is_computer = speaker and self.state and not self.state.roster[speaker].was_held
        voice = temperament_of(speaker) if is_computer else "plain"
        phrasing = phrasing_of(statement, night, speaker) if is_computer else 0
        facts = facts_of(statement) | {"voice": voice, "phrasing": phrasing}
        # A lie can land on the very person that it is about.
        key = (
            f"saying-{statement.saying}-own"
            if 0 < speaker == statement.about
            else f"saying-{statement.saying}"
        )
        return [capital(sentence) for sentence in self.each(key, facts)]

    def word(self, language: Language, name: str, value: object) -> str | int:
        """A value as a sentence's variable.

        Nothing, of any type, is "none", which a sentence can select on.
        """
        match value:
            case str() if type(value) in NAMED:
                return text(language, "name-badge", emoji=EMOJI[value], name=name_of(value, language))
            case Query():
                return text(language, f"question-{value}")
            case str():
                return str(value)
            case bool():
                return "yes" if value else "no"
            case None | ():
                return "none"
            case int():
                return self._seat(language, value) if name in SEATS else value
            case tuple() | list():
                return text(language, "name-comma").join(str(self.word(language, name, v)) for v in value)
        return str(value)

    def _punctuated(self, key: str, **parts: str) -> str:
        """Where two languages share a line, it has the punctuation of English."""
        return text(self.languages[0] if len(self.languages) == 1 else Language.EN, key, **parts)

    def _joined(self, between: str, key: str, values: dict[str, object]) -> str:
        if len(self.languages) == 1:  # Every private screen, and so nearly every click.
            return self._sentence(self.languages[0], key, values) if values else text(self.languages[0], key)
        return between.join(self.each(key, values))

    def _sentence(self, language: Language, key: str, values: dict[str, object]) -> str:
        words = {name: self.word(language, name, value) for name, value in values.items()}
        sentence = text(language, key, **words)
        for name in SEATS.intersection(words):
            sentence = closed_up(sentence, str(words[name]))
        return sentence

    def _seat(self, language: Language, seat: int) -> str:
        if not seat:
            return "none"
        return self.name(seat, language) if self.state else number_of(seat, language)

    def _owner(self, seat: int, *languages: Language) -> str:
        """A computer has a name in each language, and goes by those that its table speaks."""
        if self.state is None:
            return ""
        if person := self.state.roster[seat].person:
            return person.name
        spoken = self.state.settings.languages
        wanted = [language for language in languages or self.languages if language in spoken] or spoken[:1]
        return "🤖" + "/".join(text(language, "name-computers").split()[seat - 1] for language in wanted)


def phrasing_of(statement: Statement, night: int, speaker: int) -> int:
    """Which way a computer puts a line: it changes with the day, the suspect and the reason.

    Speakers of one temperament take turns. All of it is public, so the choice of words gives nothing away.
    """
    reason = list(Grounds).index(statement.grounds) if statement.grounds else 0
    return (night + speaker // len(TEMPERAMENTS) + statement.about + reason) % PHRASINGS
