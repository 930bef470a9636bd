"""Players' text stays text: no markup, pings, links or invisible letters."""

import re
import unicodedata
from functools import lru_cache

from data.catalog import ROLES

# Letters that draw nothing, and so are not caught by their category.
BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5")
MARKUP = re.compile(r"[\\*_~`|<>#\[\]():@/-]")
LINK_OR_MENTION = re.compile(r"://|www\.|\w\.[a-z]{2,}/|\.(com|net|org|gg|cn|io)\b|<[@#]|@\w", re.IGNORECASE)

PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]"
# One emoji with all its parts: tone, variant, a flag's tags, and the emoji that are joined to it.
TRIMMINGS = "[\ufe0f\U0001f3fb-\U0001f3ff]*"
WHOLE_EMOJI = (
    f"\U0001f3f4[\U000e0061-\U000e007a]{{4,6}}\U000e007f|{PICTURE}{TRIMMINGS}(?:\u200d{PICTURE}{TRIMMINGS})*"
)
SIGN = re.compile(f"{WHOLE_EMOJI}|.", re.DOTALL)

# What the bot writes beside a name to say something of its owner, and signs that look the same.
MARKS = frozenset("🤖👑🛡🏠💬🗨💭🗣👣🎴🕯🪦💀☠👻🏆📜🎙🤐🔴🌑⚫⚪⚡✅✔✓☑✘✗❌▰→⟶➡➜➔⇒↳").union(
    facts.emoji[0] for facts in ROLES.values()
)
CLAIM = re.compile(r"[(（]\s*[💬🗨💭][^)）]*[)）]?")
# Where a name seems to end: at a list's separator, or before the number of another house.
SEPARATOR = re.compile(r"\s[·•∙⋅・･‧|丨=]+|[·•∙⋅・･‧]+(?=[\s\d])|[,，、;；]")
HOUSE_NUMBER = re.compile(r"\s*(?<!\d)(\d\d?)(?:\s*[号號]\s*|\s+)(?=\S)")


def clean(text: str) -> str:
    """One line of visible characters. Fit for a menu label, where Discord reads no markup."""
    return " ".join("".join(filter(is_visible, SIGN.findall(text))).split())


def is_visible(sign: str) -> bool:
    """Whether a character, or a whole emoji, draws something or is a space."""
    first = sign[0]
    return first.isspace() or (first not in BLANKS and unicodedata.category(first) not in ("Cc", "Cf", "Cs"))


def clean_name(name: str) -> str:
    """A clean name that reads as one person and says nothing of them: no second player, claim or robot."""
    unclaimed = CLAIM.sub(" ", clean(name))
    unmarked = "".join(" " if sign[0] in MARKS else sign for sign in SIGN.findall(unclaimed))
    return clean(HOUSE_NUMBER.sub(r"\1", SEPARATOR.sub(" ", unmarked)))


@lru_cache(maxsize=512)
def escape(text: str, width: int = 400) -> str:
    """Clean text, made fit for a message and cut to about `width` characters."""
    while len(escaped := MARKUP.sub(r"\\\g<0>", text)) > width:
        text = "".join(SIGN.findall(text)[:-2]) + "…"
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\u2068{escaped}\u2069"  # Isolated, or it would drag the next house number to its left.
    return escaped


def has_link_or_mention(text: str) -> bool:
    return bool(LINK_OR_MENTION.search(unicodedata.normalize("NFKC", text)))
