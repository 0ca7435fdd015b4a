"""The icon in each system's format, drawn from the one SVG."""

import sys
from pathlib import Path

from product import NAME, ROOT
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = ROOT / "resources" / "art" / "icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def png(size: int, file: Path) -> Path:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    file.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(file)):
        raise OSError(f"cannot write {file}")
    return file


def several_in_one(file: Path) -> Path:
    """An .ico or an .icns. Each size is drawn, since a shrunken one is blurred."""
    from PIL import Image

    sizes = SIZES if file.suffix == ".ico" else (*SIZES, 512, 1024)
    *smaller, largest = (Image.open(png(size, file.with_name(f"{size}.png"))) for size in sizes)
    largest.save(file, append_images=smaller)
    for image in (*smaller, largest):
        image.close()
    return file


def for_this_system(folder: Path) -> Path:
    return several_in_one(folder / f"{NAME}.{'icns' if sys.platform == 'darwin' else 'ico'}")
