"""Choosing the window's language, and the locale that goes with it."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QPixmapCache

from holdem_desktop.text.numbers import set_locale
from holdem_desktop.text.translation import ENGLISH, PSEUDO, language, languages, set_language

_NAMES = {  # not translated: each is in its own language
    "en": "English",
    "es": "Español",
    "pt-BR": "Português",
    "de": "Deutsch",
}


def language_names() -> dict[str, str]:
    offered = [code for code in languages() if code != PSEUDO or language() == PSEUDO]
    known = {code: name for code, name in _NAMES.items() if code in offered}
    others = (code for code in offered if code not in known)
    return known | {code: QLocale(code).nativeLanguageName().title() or code for code in others}


def use_language(*wanted: str | None) -> None:
    """The first of these that has a translation, or else the first of the system's."""
    system, available = QLocale.system(), languages()
    by_language = {code.partition("-")[0]: code for code in available}
    codes = list(wanted)
    for code in system.uiLanguages():
        codes += [code, by_language.get(code.partition("-")[0])]
    set_language(chosen := next((code for code in codes if code and code in available), ENGLISH))
    # A reader of German would misread 1,250 on an English computer. English is read everywhere.
    at_home = chosen.partition("-")[0] in (ENGLISH, PSEUDO, system.name().partition("_")[0])
    set_locale(system.name() if at_home else chosen.replace("-", "_"))
    translate_qt()


def translate_qt() -> None:
    """Qt's own words: those of file dialogs, of a field's menu, and the names of keys."""
    if (app := QCoreApplication.instance()) is None:
        return
    QPixmapCache.clear()  # Some pictures have words in them.
    if earlier := app.findChild(QTranslator):
        app.removeTranslator(earlier)
        earlier.setParent(None)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language() not in (ENGLISH, PSEUDO):
        translator = QTranslator(app)
        if translator.load(QLocale(language()), "qtbase", "_", folder):
            app.installTranslator(translator)
