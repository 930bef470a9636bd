"""Players' text stays text: no markup, pings, links or invisible letters."""

import re
import unicodedata
from functools import lru_cache

# Letters that draw nothing, and so are not caught by their category.
BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5")
MARKUP = re.compile(r"[\\*_~`|<>#\[\]():@/-]")
LINK_OR_MENTION = re.compile(r"://|www\.|\w\.[a-z]{2,}/|\.(com|net|org|gg|cn|io)\b|<[@#]|@\w", re.IGNORECASE)


def clean(text: str) -> str:
    """One line of visible characters. Fit for a menu label, where Discord reads no markup."""
    kept = (
        letter
        for letter in text
        if letter.isspace()
        or (letter not in BLANKS and unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    )
    return " ".join("".join(kept).split())


@lru_cache(maxsize=512)
def escape(text: str, width: int = 400) -> str:
    """Clean text, made fit for a message and cut to about `width` characters."""
    while len(escaped := MARKUP.sub(r"\\\g<0>", text)) > width:
        text = text[:-2] + "…"
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\u2068{escaped}\u2069"  # Isolated, or it would drag the next house number to its left.
    return escaped


def has_link_or_mention(text: str) -> bool:
    return bool(LINK_OR_MENTION.search(unicodedata.normalize("NFKC", text)))
