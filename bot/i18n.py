"""Looks sentences up in the Fluent files."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from data.kinds import Language

# These keep all the words for one role, card or verb side by side.
SHARED_FILES = {
    **dict.fromkeys(("name", "hint", "rules"), "glossary"),
    **dict.fromkeys(("form", "order", "told"), "moves"),
}


def language_of(locale: object) -> Language:
    """Discord's zh-CN and zh-TW both get Chinese."""
    return Language.ZH if str(locale).startswith("zh") else Language.EN


def file_of(key: str) -> str:
    """A key's first word says which file it is in, so only the files in use are ever parsed."""
    word = key.partition("-")[0]
    return SHARED_FILES.get(word, word)


@cache
def bundle(language: Language, topic: str) -> FluentBundle:
    made = FluentBundle([language.value], use_isolating=False)
    made.add_resource(
        FluentResource((files("data") / "locales" / language / f"{topic}.ftl").read_text("utf-8"))
    )
    return made


@lru_cache(maxsize=4096)
def text(language: Language, key: str, **values: str | int) -> str:
    texts = bundle(language, file_of(key))
    pattern = texts.get_message(key).value
    assert pattern
    sentence, errors = texts.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return str(sentence)
