"""Looks sentences up in the Fluent files."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Pattern
from fluent.syntax import FluentParser

from data.kinds import Language

MESSAGE = re.compile(r"^([\w-]+) *=.*(?:\n+ .*)*", re.MULTILINE)


def language_of(locale: object) -> Language:
    """Discord's zh-CN and zh-TW both get Chinese."""
    return Language.ZH if str(locale).startswith("zh") else Language.EN


def new_bundle() -> FluentBundle:
    """Both languages write numbers as the root locale does, and their own locales would take 4 MB.

    It has no plural categories, so a sentence selects on [1] and not on [one].
    """
    return FluentBundle(["root"], use_isolating=False)


FORMATTER = new_bundle()


@cache
def sources(language: Language) -> dict[str, str]:
    """By key. Parsing them all would hold up the first click."""
    pages = (
        page.read_text("utf-8")
        for page in (files("data") / "locales" / language).iterdir()
        if page.name.endswith(".ftl")
    )
    return {message[1]: message[0] for page in pages for message in MESSAGE.finditer(page)}


@cache
def pattern(language: Language, key: str) -> Pattern:
    """The bundle is thrown away, and with it the syntax tree."""
    bundle = new_bundle()
    bundle.add_resource(FluentParser(with_spans=False).parse(sources(language)[key]))
    compiled = bundle.get_message(key).value
    assert compiled
    return compiled


@lru_cache(maxsize=1024)
def text(language: Language, key: str, **values: str | int) -> str:
    sentence, errors = FORMATTER.format_pattern(pattern(language, key), values)
    if errors:
        raise errors[0]
    return str(sentence)
