"""Looks sentences up in the Fluent files."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from data.kinds import Language


def language_of(locale: object) -> Language:
    """Discord's zh-CN and zh-TW both get Chinese."""
    return Language.ZH if str(locale).startswith("zh") else Language.EN


@cache
def bundle(language: Language, topic: str) -> FluentBundle:
    made = FluentBundle([language.value], use_isolating=False)
    made.add_resource(
        FluentResource((files("data") / "locales" / language / f"{topic}.ftl").read_text("utf-8"))
    )
    return made


@lru_cache(maxsize=4096)
def text(language: Language, key: str, **values: str | int) -> str:
    """A key starts with the name of its file, so only the files in use are ever parsed."""
    texts = bundle(language, key.partition("-")[0])
    pattern = texts.get_message(key).value
    assert pattern
    sentence, errors = texts.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return str(sentence)
