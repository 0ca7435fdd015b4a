"""Where the program's resources and the user's profile are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def resource(*parts: str) -> Path:
    """A file of `resources/`, which a wheel or a frozen build carries inside the package."""
    packed = _PACKAGE / "_resources"
    return (packed if packed.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)


def default_profile() -> Path:
    """The folder for this user's settings and bankroll."""
    from platformdirs import user_data_path

    return user_data_path("holdem-desktop", appauthor=False)
