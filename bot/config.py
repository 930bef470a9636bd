"""The operator's settings, from the environment and `.env`."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    vk_database: Path = user_data_path("village-killer", appauthor=False) / "village-killer.db"
    vk_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    vk_story_days: int = Field(default=30, ge=1)
    vk_discord_api: HttpUrl | None = None
    vk_discord_cdn: HttpUrl | None = None
