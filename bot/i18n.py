"""Looks sentences up in the Fluent files."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from data.kinds import Language

MESSAGE = re.compile(r"^([\w-]+) *=.*(?:\n+ .*)*", re.MULTILINE)


def language_of(locale: object) -> Language:
    """Discord's zh-CN and zh-TW both get Chinese."""
    return Language.ZH if str(locale).startswith("zh") else Language.EN


@cache
def library(language: Language) -> tuple[FluentBundle, dict[str, str]]:
    """An empty bundle, and the source of each message. Parsing them all would hold up the first click."""
    pages = (
        page.read_text("utf-8")
        for page in (files("data") / "locales" / language).iterdir()
        if page.name.endswith(".ftl")
    )
    sources = {message[1]: message[0] for page in pages for message in MESSAGE.finditer(page)}
    return FluentBundle([language.value], use_isolating=False), sources


@lru_cache(maxsize=4096)
def text(language: Language, key: str, **values: str | int) -> str:
    bundle, sources = library(language)
    if not bundle.has_message(key):
        bundle.add_resource(FluentResource(sources[key]))
    pattern = bundle.get_message(key).value
    assert pattern
    sentence, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return str(sentence)
