"""Looks sentences up in the Fluent files of `data/locales`."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message, Resource

from data.kinds import Language

LOCALES = files("data") / "locales"
BY_CODE = {language.value: language for language in Language}


def language_of(locale: object) -> Language:
    """Our language for one of Discord's locales, such as zh-TW, or else English."""
    return BY_CODE.get(str(locale).partition("-")[0], Language.EN)


@cache
def resource(language: Language) -> Resource:
    """All of a language's files, parsed."""
    pages = (page.read_text("utf-8") for page in (LOCALES / language).iterdir() if page.name.endswith(".ftl"))
    return FluentParser(with_spans=False).parse("\n".join(pages))


@cache
def keys(language: Language) -> frozenset[str]:
    """The messages that a language has its own text for."""
    return frozenset(entry.id.name for entry in resource(language).body if isinstance(entry, Message))


@cache
def bundle(language: Language) -> FluentBundle:
    """A language's messages. English stands behind them, for a reference to one that is missing."""
    made = FluentBundle([language.value], use_isolating=False)
    made.add_resource(resource(language))
    made.add_resource(resource(Language.EN))
    return made


@lru_cache(maxsize=4096)
def text(language: Language, key: str, **values: str | int) -> str:
    """The sentence with this key, filled in. One that the language lacks is in English, plurals and all."""
    messages = bundle(language if key in keys(language) else Language.EN)
    pattern = messages.get_message(key).value
    assert pattern
    sentence, errors = messages.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return str(sentence)
