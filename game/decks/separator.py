"""The sign at which this computer's spreadsheet splits a CSV file."""

import locale
import sys
from contextlib import suppress


def list_separator() -> str:
    sign = _windows_setting()
    # Windows takes any text for it, also one that no CSV file could be split at.
    if len(sign) == 1 and (sign == "\t" or sign in ",;|:/\\!#$%&*^~"):
        return sign
    return ";" if _decimal_sign() == "," else ","


def _windows_setting() -> str:
    if sys.platform == "win32":
        import ctypes

        user_default, list_separator = 0x400, 0xC
        sign = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoW(user_default, list_separator, sign, len(sign))
        return sign.value
    return ""


def _decimal_sign() -> str:
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        with suppress(locale.Error):
            locale.setlocale(locale.LC_NUMERIC, "")
        return locale.localeconv()["decimal_point"]
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)
