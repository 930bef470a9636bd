"""All that one person was ever shown, in a form in which two games can be compared."""

import difflib
import hashlib
import json
import re
from collections import defaultdict

SNOWFLAKE = re.compile(r"\d{17,20}")


def version(shown):
    """The whole payload but its nonce, which is random."""
    payload = {key: value for key, value in shown.payload.items() if key != "nonce"}
    pictures = [hashlib.sha256(picture).hexdigest() for picture in shown.pictures]
    return {"at": shown.at, "pinged": shown.pinged, "pictures": pictures, **payload}


def transcript(person, deletions, modals):
    """The channel's messages, then the person's own, in the order sent, each with every version it had."""
    lives = defaultdict(list)
    for shown in sorted(person.ever_shown, key=lambda shown: shown.owner is not None):
        lives[shown.id].append(version(shown))
    for message, at in deletions:
        if message in lives:
            lives[message].append({"deleted": at})
    text = json.dumps([*lives.values(), modals], ensure_ascii=False)
    # Ids are numbered as this person meets them, since others' private messages use some up.
    ids = defaultdict(lambda: f"#{len(ids)}")
    return SNOWFLAKE.sub(lambda found: ids[found[0]], text)


def first_difference(one, other):
    lines = difflib.unified_diff(one.split(', "'), other.split(', "'), lineterm="", n=2)
    return "\n".join(list(lines)[2:30])
