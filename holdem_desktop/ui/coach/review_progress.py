"""How far the background review has come, in words."""

from holdem_desktop.text.translation import ngettext


def progress_text(reviewed: int, hands: int, *, paused: bool) -> str:
    if paused:
        return ngettext(
            "The coach has reviewed {reviewed} of {count} hand, and is paused.",
            "The coach has reviewed {reviewed} of {count} hands, and is paused.",
            hands,
            reviewed=reviewed,
        )
    return ngettext(
        "The coach has reviewed {reviewed} of {count} hand.",
        "The coach has reviewed {reviewed} of {count} hands.",
        hands,
        reviewed=reviewed,
    )
