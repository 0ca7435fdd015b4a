"""The name and version, as Windows and macOS read them from a program."""

import re

from product import AUTHORS, COPYRIGHT, NAME, TITLE, VERSION

FOUR_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]

MACOS_INFO = {
    "CFBundleExecutable": NAME,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSBackgroundOnly": False,
    "LSMinimumSystemVersion": "14.0",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSPrincipalClass": "NSApplication",
}


def windows_version(name: str, description: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    strings = {
        "CompanyName": AUTHORS,
        "FileDescription": description,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    english_in_unicode = (0x0409, 0x04B0)
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=FOUR_NUMBERS, prodvers=FOUR_NUMBERS),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", list(english_in_unicode))]),
        ],
    )
