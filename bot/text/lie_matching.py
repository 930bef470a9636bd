"""Whether a message says a sentence (R6), as a listener at the table would judge it."""

import unicodedata
from itertools import accumulate, groupby

from bot.text.chinese import simplified


def said_in(message: str, sentence: str) -> bool:
    """Case, width, script, spacing and punctuation do not matter, and the message may say more.

    The sentence must begin and end where a word does: "house 1" is not in "house 12". One that has no
    words, such as "?!" or an emoji, must appear sign for sign.
    """
    message, sentence = plain(message), plain(sentence)
    wanted = "".join(words_of(sentence))
    if not wanted:
        return bool(signs := "".join(sentence.split())) and signs in "".join(message.split())
    words = words_of(message)
    heard, edges = "".join(words), set(accumulate(map(len, words), initial=0))
    return any(heard.startswith(wanted, start) and start + len(wanted) in edges for start in edges)


def plain(text: str) -> str:
    """Without case, width, Traditional forms, or the invisible marks that keyboards add to emoji."""
    folded = simplified(unicodedata.normalize("NFKC", text).casefold())
    return "".join(sign for sign in folded if unicodedata.category(sign) != "Cf" and sign != "\ufe0f")


def words_of(text: str) -> list[str]:
    """A number is bracketed, so that "1 2" never reads as "12". Each Chinese character is a word."""
    words = []
    for (is_number, is_spelt), signs in groupby(text, lambda sign: (sign.isnumeric(), sign.islower())):
        if is_number:
            words.append(f"[{''.join(signs)}]")
        elif is_spelt:
            words.append("".join(signs))
        else:
            words.extend(sign for sign in signs if sign.isalpha())
    return words
