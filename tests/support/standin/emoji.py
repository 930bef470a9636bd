"""What counts as an emoji, by Unicode's properties. Sequences are checked for shape only."""

from functools import lru_cache

import regex

_PICTURE = r"(?![0-9#*\p{Regional_Indicator}])\p{Emoji}[\ufe0f\p{Emoji_Modifier}]?"
_EMOJI = regex.compile(
    rf"[0-9#*]\ufe0f?\u20e3|\p{{Regional_Indicator}}{{1,2}}|{_PICTURE}(?:\u200d{_PICTURE})*"
)


@lru_cache(maxsize=1024)
def is_emoji(text):
    return _EMOJI.fullmatch(text) is not None


@lru_cache(maxsize=8192)
def without_emoji(text):
    return " ".join(_EMOJI.sub("", text).split())
