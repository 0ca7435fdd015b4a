"""Compiles each translation's `.po` file into the `.mo` file that the program reads."""

from pathlib import Path

LOCALES = Path(__file__).resolve().parent.parent / "resources" / "locales"


def sources() -> list[Path]:
    return sorted(LOCALES.glob("*/LC_MESSAGES/*.po"))


def stale() -> list[Path]:
    def is_current(source: Path) -> bool:
        compiled = source.with_suffix(".mo")
        return compiled.exists() and compiled.stat().st_mtime_ns >= source.stat().st_mtime_ns

    return [source for source in sources() if not is_current(source)]


def compile_stale() -> None:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    for source in stale():
        with source.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        with source.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)


if __name__ == "__main__":
    compile_stale()
