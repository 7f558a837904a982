"""Table codes, which let you read, and keys, which let you write."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Iterable

_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # No 0, O, 1, I or L.


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(8))


def read_code(typed: str) -> str:
    """Empty if it cannot be a code."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if re.fullmatch(f"[{_LETTERS}]{{8}}", code) else ""


def spaced(code: str) -> str:
    return f"{code[:4]} {code[4:]}"


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hashed(key: str) -> str:
    """A plain hash is enough: a key is 192 random bits, not a password."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def find(key: str, hashes: Iterable[str]) -> str | None:
    wanted = hashed(key)
    matches = [each for each in hashes if hmac.compare_digest(wanted.encode(), each.encode())]
    return matches[0] if matches else None
