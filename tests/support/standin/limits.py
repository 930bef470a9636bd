"""The sizes and shapes that Discord accepts in messages and modals. Anything else is a 50035."""

from contextlib import contextmanager

from .controls import Component
from .emoji import is_emoji
from .wire import Error, RefusalError

FILE_BYTES = 10 * 2**20
LINK_STYLE = 5
COMPONENTS_V2 = 1 << 15


@contextmanager
def at(*steps):
    """Whatever is refused inside lies under these steps of the body."""
    try:
        yield
    except RefusalError as refusal:
        refusal.path = (*steps, *refusal.path)
        raise


def require(holds, complaint):
    if not holds:
        raise RefusalError(Error.INVALID_FORM_BODY, complaint)


def field(part, name, most, least=0):
    """The length of one field of a part of the body, which must be within bounds."""
    length = len(part.get(name) or ())
    if not least <= length <= most:
        complaint = f"{name} has length {length}, not {least} to {most}"
        raise RefusalError(Error.INVALID_FORM_BODY, complaint, path=(name,))
    return length


def each(part, name, check):
    """Checks every entry of a list, and gives the results."""
    results = []
    try:
        for entry in part.get(name) or ():
            results.append(check(entry))
    except RefusalError as refusal:
        refusal.path = (name, len(results), *refusal.path)
        raise
    return results


def sized(value, what, most, least=0):
    """The length of a text or list, which must be within bounds."""
    length = len(value) if value else 0
    if not least <= length <= most:
        raise RefusalError(Error.INVALID_FORM_BODY, f"{what} has length {length}, not {least} to {most}")
    return length


def distinct(values, what):
    if len(set(values)) != len(values):
        raise RefusalError(Error.INVALID_FORM_BODY, f"{what} is repeated in {values}")


def check_message(body, files):
    field(body, "content", 2000)
    sized(str(body.get("nonce", "")), "nonce", 25)
    require(not (body.get("flags") or 0) & COMPONENTS_V2, "only classic messages are understood here")
    if field(body, "embeds", 10):
        total = sum(each(body, "embeds", _check_embed))
        with at("embeds"):
            require(total <= 6000, f"the embeds hold {total} characters, over 6000")
    if field(body, "components", 5):
        rows = each(body, "components", _check_row)
        with at("components"):
            distinct([custom_id for row in rows for custom_id in row], "a custom_id")
    if allowed := body.get("allowed_mentions"):
        for kind in ("users", "roles"):
            if sized(allowed.get(kind), f"allowed_mentions.{kind}", 100):
                require(kind not in allowed.get("parse", ()), f"{kind} are both parsed and listed")
    field(body, "attachments", 10)
    each(body, "attachments", lambda attachment: field(attachment, "description", 1024))
    if any(len(data) > FILE_BYTES for data in files.values()):
        raise RefusalError(Error.FILE_TOO_LARGE)


def _check_embed(embed):
    total = (
        field(embed, "title", 256)
        + field(embed, "description", 4096)
        + sized(embed.get("footer", {}).get("text"), "embed footer", 2048)
        + sized(embed.get("author", {}).get("name"), "embed author", 256)
    )
    field(embed, "fields", 25)
    total += sum(each(embed, "fields", lambda entry: field(entry, "name", 256) + field(entry, "value", 1024)))
    require(total or "image" in embed or "thumbnail" in embed, "an embed is empty")
    return total


def _check_row(row):
    """Gives the row's custom_ids."""
    require(row["type"] == Component.ROW, "a control is outside any row")
    count = field(row, "components", 5, least=1)

    def check(control):
        if control["type"] == Component.BUTTON:
            _check_button(control)
        else:
            require(count == 1, "a select shares its row")
            _check_select(control)

    each(row, "components", check)
    return [control["custom_id"] for control in row["components"] if "custom_id" in control]


def _check_button(button):
    require(field(button, "label", 80) or button.get("emoji"), "a button is blank")
    _check_emoji(button)
    if button["style"] == LINK_STYLE:
        field(button, "url", 512, least=1)
        require("custom_id" not in button, "a link button has a custom_id")
    else:
        field(button, "custom_id", 100, least=1)


def _check_select(select):
    require(select["type"] in Component.SELECTS, "this kind of component is not allowed here")
    field(select, "custom_id", 100, least=1)
    field(select, "placeholder", 150)
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    require(0 <= least <= most and 1 <= most <= 25, "min_values and max_values are out of range")
    if select["type"] != Component.STRING_SELECT:
        sized(select.get("default_values"), "default_values", most)
        return
    options = select.get("options")
    field(select, "options", 25, least=most)
    each(select, "options", _check_option)
    distinct([option["value"] for option in options], "an option's value")
    sized([option for option in options if option.get("default")], "preselected options", most)


def _check_option(option):
    field(option, "label", 100, least=1)
    field(option, "value", 100, least=1)
    field(option, "description", 100)
    _check_emoji(option)


def _check_emoji(control):
    emoji = control.get("emoji")
    if emoji and (emoji.get("id") or not is_emoji(emoji["name"])):
        raise RefusalError(
            Error.INVALID_FORM_BODY, f"{emoji['name']!r} is not an emoji", path=("emoji", "name")
        )


def check_modal(modal):
    field(modal, "title", 45, least=1)
    sized(modal.get("custom_id"), "custom_id", 100, least=1)
    sized(modal.get("components"), "modal components", 5, least=1)
    custom_ids = []
    for part in modal["components"]:
        if part["type"] == Component.TEXT_DISPLAY:
            sized(part["content"], "modal text", 4000, least=1)
            continue
        if part["type"] == Component.LABEL:
            control, labelled = part["component"], part
            require(not control.get("label"), "an input inside a Label has a label of its own")
        else:
            sized(part.get("components"), "a modal's row", 1, least=1)
            control = labelled = part["components"][0]
            require(control["type"] == Component.TEXT_INPUT, "a modal's select is not inside a Label")
        sized(labelled.get("label"), "modal label", 45, least=1)
        sized(labelled.get("description"), "modal label's description", 100)
        _check_input(control)
        custom_ids.append(control["custom_id"])
    distinct(custom_ids, "a custom_id")


def _check_input(control):
    if control["type"] != Component.TEXT_INPUT:
        _check_select(control)
        require(not control.get("disabled"), "a modal's select is disabled")
        if control.get("required", True):
            require(control.get("min_values", 1), "a required select has min_values 0")
        return
    least, most = control.get("min_length") or 0, control.get("max_length") or 4000
    require(0 <= least <= most <= 4000, "min_length and max_length are out of range")
    sized(control.get("custom_id"), "custom_id", 100, least=1)
    sized(control.get("placeholder"), "input placeholder", 100)
    sized(control.get("value"), "input value", most)


def check_choices(choices):
    sized(choices, "choices", 25)
    for choice in choices or ():
        for name in (choice["name"], *(choice.get("name_localizations") or {}).values()):
            sized(name, "choice name", 100, least=1)
        sized(str(choice["value"]), "choice value", 100)
