"""Switching the language and the locale for part of a test."""

from contextlib import contextmanager

from holdem_desktop.text import numbers, translation


@contextmanager
def speaking(code, locale=numbers.DEFAULT_LOCALE):
    before = translation.language(), numbers.locale()
    translation.set_language(code)
    numbers.set_locale(locale)
    try:
        yield
    finally:
        translation.set_language(before[0])
        numbers.set_locale(before[1])
