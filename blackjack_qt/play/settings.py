"""The user's preferences. Field names and values are part of the save format."""

from enum import StrEnum

from msgspec import Struct


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Settings(Struct, frozen=True):
    speed: Speed = Speed.NORMAL
    language: str = ""
    """A language code, or empty for the system's language."""
    geometry: bytes = b""
    """The window's place, size and full-screen state, as Qt encodes them."""
