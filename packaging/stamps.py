"""The name and version, as Windows and macOS read them from a program."""

import re

from floors import Version, spelt
from product import AUTHORS, COPYRIGHT, NAME, TITLE, VERSION

from holdem_desktop.formats.registry import history_suffixes

FOUR_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]


def macos_info(oldest_system: Version) -> dict[str, object]:
    # Finder lets only these be dropped on the icon. As an alternate, it takes over no file.
    opens = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate"}
    suffixes = [suffix.lstrip(".") for suffix in (*history_suffixes(), ".toml")]
    return {
        "CFBundleDocumentTypes": [
            opens | {"CFBundleTypeName": "Hands or a lesson", "CFBundleTypeExtensions": suffixes},
            opens | {"CFBundleTypeName": "Folder", "LSItemContentTypes": ["public.folder"]},
        ],
        "CFBundleExecutable": NAME,
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSBackgroundOnly": False,
        "LSMinimumSystemVersion": spelt(oldest_system),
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
