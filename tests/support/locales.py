"""Running part of a test in another language or locale."""

from contextlib import contextmanager

from holdem_desktop.text import numbers, translation


@contextmanager
def speaking(language=translation.ENGLISH, locale=numbers.DEFAULT_LOCALE):
    before = translation.language(), numbers.locale()
    translation.set_language(language)
    numbers.set_locale(locale)
    try:
        yield
    finally:
        translation.set_language(before[0])
        numbers.set_locale(before[1])
