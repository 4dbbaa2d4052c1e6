"""Settings: environment variables, or a TOML file with the same names."""

import os
import re
import tomllib
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import platformdirs
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    NoDecode,
    SettingsConfigDict,
    SettingsError,
    TomlConfigSettingsSource,
)

from tools.errors import InputError

PREFIX = "HILUM_"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("hilum"))
    offline: bool = False
    starter: Path | None = None
    films_url: str | None = None  # a mirror of the public films that `evaluate` and `adapt` download
    database_url: str | None = None
    pubmed_url: str | None = None
    pubmed_email: str | None = None
    pubmed_key: SecretStr | None = None
    pacs_url: str | None = None
    pacs_token: SecretStr | None = None
    pacs_token_file: Path | None = None
    pacs_timeout_s: float = Field(default=20, gt=0)
    pacs_write: bool = False
    pacs_users: Annotated[tuple[str, ...], NoDecode] = ()
    llm_url: str | None = None
    llm_model: str | None = None
    llm_key: SecretStr | None = None
    llm_timeout_s: float = Field(default=60, gt=0)
    plain_http: bool = False  # before the addresses, whose check reads it
    vision_url: str | None = None
    vision_model: str | None = None
    vision_key: SecretStr | None = None
    gaze_order: Annotated[tuple[str, ...], NoDecode] = ()
    models: Annotated[tuple[str, ...], NoDecode] = ()
    model_sources: dict[str, str] = {}
    model_devices: dict[str, str] = {}
    role_urls: dict[str, str] = {}
    worker_token: SecretStr | None = None
    samples_only: bool = False
    demo_actions_per_minute: int = Field(default=90, gt=0)
    demo_llm_calls_per_day: int = Field(default=500, ge=0)
    demo_upload_minutes: float = Field(default=30, gt=0)
    demo_record_days: float = Field(default=30, gt=0, le=36_500)

    @field_validator("home", "starter")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().resolve()

    @field_validator("models", "gaze_order", "pacs_users", mode="before")
    @classmethod
    def _listed(cls, value: Any) -> Any:
        return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value

    @field_validator("vision_url", "role_urls")
    @classmethod
    def _encrypted(cls, value: Any, known: ValidationInfo) -> Any:
        """Films go to these addresses."""
        for url in map(urlsplit, value.values() if isinstance(value, dict) else [value or ""]):
            is_here = re.fullmatch(r"localhost|127(\.\d+){3}|::1", url.hostname or "")
            if url.scheme == "http" and not is_here and not known.data.get("plain_http"):
                raise ValueError(
                    f"films would go to {url.hostname} unencrypted. Use https://, or set {PREFIX}PLAIN_HTTP=1 if the "
                    "network is private"
                )
        return value

    @classmethod
    def load(cls) -> "Settings":
        """The environment wins over the file: `HILUM_CONFIG`, else `hilum.toml` in the working folder."""
        named = os.environ.get(f"{PREFIX}CONFIG")
        path = Path(named or "hilum.toml")
        if named and not path.is_file():
            raise InputError(f"The settings file {path} can't be read: there is no such file.")
        try:
            stored = _SettingsFile(cls, path)()
        except (OSError, ValueError) as error:
            raise InputError(f"The settings file {path} can't be read: {error}") from None
        try:
            return cls(**stored | EnvSettingsSource(cls)())
        except ValidationError as error:
            faults = (f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
            raise InputError(f"Check the settings. {'; '.join(faults)}.") from None
        except SettingsError as error:
            raise InputError(f"Check the settings: {error}. It takes a JSON object.") from None


class _SettingsFile(TomlConfigSettingsSource):
    def _read_file(self, file_path: Path | Traversable) -> dict[str, Any]:
        """The file has the environment's names, and Notepad starts it with a byte-order mark."""
        stored = tomllib.loads(file_path.read_text("utf-8-sig"))
        return {name.upper().removeprefix(PREFIX).lower(): value for name, value in stored.items()}
