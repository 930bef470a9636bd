"""Reads Traditional and Simplified Chinese as one script."""

from functools import cache

from opencc import OpenCC

VARIANTS = str.maketrans("妳牠", "你它")  # Taiwan's pronouns, which OpenCC leaves as they are.


@cache
def converter() -> OpenCC:
    return OpenCC("tw2s")


def simplified(text: str) -> str:
    """For comparing, not for showing: each character goes alone, so that its neighbours never change it."""
    return "".join(sign if sign.isascii() else converter().convert(sign) for sign in text).translate(VARIANTS)
