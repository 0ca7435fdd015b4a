# The standalone program for Linux, Windows and macOS: one folder with the game and the tools.
# `python run.py package` runs this, and wraps the folder in installers.

import os
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, os.path.join(SPECPATH, "packaging")]

from PyInstaller.hooks import rthooks

import catalogues
import contents
import floors
import icons
import notices
import product
import stamps

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
catalogues.compile_stale()
work = Path(workpath)
icon = str(icons.for_this_system(work))
scripts = product.HERE / "scripts"

analysis = Analysis(
    [str(scripts / "game.py"), str(scripts / "tools.py")],
    pathex=[SPECPATH, os.path.dirname(rthooks.__file__)],
    hiddenimports=[
        *contents.our_modules(),
        *contents.IMPORTED_BY_NAME,
        *contents.tomli_extensions(),
        "pyi_rth_multiprocessing",
    ],
    excludes=contents.UNUSED_MODULES,
    binaries=contents.kernel_libraries(),
    datas=[(str(product.ROOT / "resources"), contents.RESOURCES), contents.font()],
    # Loose files are shared by the two programs, where an archive would be copied into each.
    noarchive=True,
)
files = contents.trimmed(analysis.binaries + analysis.datas)
licences = notices.gather(files)
files.append(notices.for_the_about_sheet(licences, work))
archive = PYZ(analysis.pure)


def program(name, script, description, *, console):
    return EXE(
        archive,
        contents.start_up(analysis.scripts, script),
        name=name,
        console=console,
        icon=icon if WINDOWS or MACOS else None,
        version=stamps.windows_version(name, description) if WINDOWS else None,
        exclude_binaries=True,
        contents_directory=product.RUNTIME,
        codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        upx=False,
    )


folder = COLLECT(
    program(product.TOOLS, "tools", f"{product.TITLE} tools", console=True),
    # Last, because the folder and the .app take their settings from the last program.
    program(product.NAME, "game", product.TITLE, console=False),
    files,
    name=product.NAME,
    upx=False,
)
notices.write(licences, Path(folder.name) / product.LICENCES)

if MACOS:
    BUNDLE(
        folder,
        name=product.APP,
        icon=icon,
        bundle_identifier=product.IDENTIFIER,
        version=product.VERSION,
        info_plist=stamps.macos_info(floors.macos_floor(Path(folder.name).rglob("*"))),
    )
