"""The names and descriptions of commands, from the Fluent files."""

import discord
from discord import app_commands

from bot.text.i18n import language_of, text
from data.kinds import Language


def worded(name: str) -> app_commands.locale_str:
    """A command's text in English, with the key by which it is translated."""
    key = f"command-{name}"
    return app_commands.locale_str(text(Language.EN, key), key=key)


class Translator(app_commands.Translator):
    """Gives Discord each command's texts in its users' locales."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """A command keeps its English name, so that `/vk start` can be typed in every locale."""
        key, language = string.extras.get("key"), language_of(locale)
        if context.location is app_commands.TranslationContextLocation.parameter_name:
            key = f"command-option-{string.message}"
        return text(language, key) if key and language is not Language.EN else None
