"""The sizes and shapes that Discord accepts in messages and modals. Anything else is a 50035."""

from .controls import Component
from .emoji import is_emoji
from .wire import Error, RefusalError

FILE_BYTES = 10 * 2**20
LINK_STYLE = 5
COMPONENTS_V2 = 1 << 15


def require(holds, complaint):
    if not holds:
        raise RefusalError(Error.INVALID_FORM_BODY, complaint)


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
    sized(body.get("content"), "content", 2000)
    sized(str(body.get("nonce", "")), "nonce", 25)
    require(not (body.get("flags") or 0) & COMPONENTS_V2, "only classic messages are understood here")
    if embeds := body.get("embeds"):
        sized(embeds, "embeds", 10)
        total = sum(map(_check_embed, embeds))
        require(total <= 6000, f"the embeds hold {total} characters, over 6000")
    if rows := body.get("components"):
        _check_rows(rows)
    if allowed := body.get("allowed_mentions"):
        for kind in ("users", "roles"):
            if sized(allowed.get(kind), f"allowed_mentions.{kind}", 100):
                require(kind not in allowed.get("parse", ()), f"{kind} are both parsed and listed")
    if attachments := body.get("attachments"):
        sized(attachments, "attachments", 10)
        for attachment in attachments:
            sized(attachment.get("description"), "alt text", 1024)
    if any(len(data) > FILE_BYTES for data in files.values()):
        raise RefusalError(Error.FILE_TOO_LARGE)


def _check_embed(embed):
    total = (
        sized(embed.get("title"), "embed title", 256)
        + sized(embed.get("description"), "embed description", 4096)
        + sized(embed.get("footer", {}).get("text"), "embed footer", 2048)
        + sized(embed.get("author", {}).get("name"), "embed author", 256)
    )
    sized(embed.get("fields"), "embed fields", 25)
    for field in embed.get("fields", ()):
        total += sized(field["name"], "field name", 256) + sized(field["value"], "field value", 1024)
    require(total or "image" in embed or "thumbnail" in embed, "an embed is empty")
    return total


def _check_rows(rows):
    sized(rows, "rows", 5)
    custom_ids = []
    for row in rows:
        require(row["type"] == Component.ROW, "a control is outside any row")
        count = sized(row["components"], "a row", 5, least=1)
        for control in row["components"]:
            if control["type"] == Component.BUTTON:
                _check_button(control)
            else:
                require(count == 1, "a select shares its row")
                _check_select(control)
            if "custom_id" in control:
                custom_ids.append(control["custom_id"])
    distinct(custom_ids, "a custom_id")


def _check_button(button):
    require(sized(button.get("label"), "button label", 80) or button.get("emoji"), "a button is blank")
    _check_emoji(button)
    if button["style"] == LINK_STYLE:
        sized(button.get("url"), "button url", 512, least=1)
        require("custom_id" not in button, "a link button has a custom_id")
    else:
        sized(button.get("custom_id"), "custom_id", 100, least=1)


def _check_select(select):
    require(select["type"] in Component.SELECTS, "this kind of component is not allowed here")
    sized(select.get("custom_id"), "custom_id", 100, least=1)
    sized(select.get("placeholder"), "placeholder", 150)
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    require(0 <= least <= most and 1 <= most <= 25, "min_values and max_values are out of range")
    if select["type"] != Component.STRING_SELECT:
        sized(select.get("default_values"), "default_values", most)
        return
    options = select.get("options")
    sized(options, "options", 25, least=most)
    for option in options:
        sized(option["label"], "option label", 100, least=1)
        sized(option["value"], "option value", 100, least=1)
        sized(option.get("description"), "option description", 100)
        _check_emoji(option)
    distinct([option["value"] for option in options], "an option's value")
    sized([option for option in options if option.get("default")], "preselected options", most)


def _check_emoji(control):
    emoji = control.get("emoji")
    if emoji and (emoji.get("id") or not is_emoji(emoji["name"])):
        raise RefusalError(Error.INVALID_FORM_BODY, f"{emoji['name']!r} is not an emoji")


def check_modal(modal):
    sized(modal.get("title"), "modal title", 45, least=1)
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
