"""Who is playing: a secret in a cookie, of which the database holds only the hash."""

import hashlib
from collections.abc import Mapping

COOKIE_PREFIX = "ivg_player_"


def key_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def keys_in(cookies: Mapping[str, str]) -> list[str]:
    return [key_of(secret) for name, secret in cookies.items() if name.startswith(COOKIE_PREFIX)]
