"""The random codes on team cards and score sheets, and random tokens."""

import base64
import secrets

# Crockford's alphabet: no I, L, O or U, so that a code survives being read out in a dim hall.
_READABLE = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", b"0123456789ABCDEFGHJKMNPQRSTVWXYZ")
_AS_MEANT = str.maketrans("ILO", "110", " -")
LENGTH = 8


def new_code() -> str:
    return base64.b32encode(secrets.token_bytes(5)).translate(_READABLE).decode()


def as_meant(typed: str) -> str:
    return typed.upper().translate(_AS_MEANT)


def as_printed(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"


def new_token() -> str:
    return secrets.token_hex(8)
