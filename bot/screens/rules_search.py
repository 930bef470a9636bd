"""Finding the page of the rules for a typed word, in any language."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import permutations

from bot.screens.rules_pages import SETTINGS, TOPICS, title
from bot.screens.wording import Wording
from bot.text.chinese import simplified
from bot.text.i18n import keys, text
from data.catalog import ROLES
from data.kinds import Language, Role


def fold(typed: str) -> str:
    """Without case, width, spacing or signs, and in Simplified characters."""
    plain = simplified(unicodedata.normalize("NFKC", typed).casefold())
    return "".join(letter for letter in plain if letter.isalnum())


def terms(topic: str, language: Language) -> Iterator[str]:
    """The other words for a topic: those listed for it, and the labels of its skills and settings."""
    skills = sorted(ROLES[Role(topic)].skills) if topic in ROLES else []
    for key in (f"terms-{topic}", *(f"form-{skill}" for skill in skills)):
        if key in keys(language):
            yield from re.split("[,、]", text(language, key))
    yield from (text(language, f"settings-{name}") for name in SETTINGS.get(topic, ()))


@cache
def spellings() -> list[tuple[str, bool, str]]:
    """Each folded word, whether it is a term and not a name, and its topic.

    A phone may send a suggestion's title, which is in both languages, in place of its value.
    """
    wordings = [Wording(languages) for count in (1, 2) for languages in permutations(Language, count)]
    names = (
        (name, False, topic) for topic in TOPICS for name in (topic, *(title(topic, w) for w in wordings))
    )
    others = ((term, True, topic) for topic in TOPICS for each in Language for term in terms(topic, each))
    return [(fold(word), is_term, topic) for word, is_term, topic in (*names, *others)]


def search(typed: str) -> list[str]:
    """The topics that fit, best first: an exact word, a word that begins so, and one that holds it.

    Failing those, what was typed may be a question, and a name in it leads, or else its longest term.
    """
    wanted = fold(typed)
    found = [each for each in spellings() if wanted in each[0]]
    found.sort(key=lambda each: (each[0] != wanted, each[1], not each[0].startswith(wanted)))
    if not found:
        within = (each for each in spellings() if each[0] in wanted and len(each[0].encode()) > 2)
        found = sorted(within, key=lambda each: (each[1], -len(each[0])))
    return list(dict.fromkeys(topic for _, _, topic in found))
