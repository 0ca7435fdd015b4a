"""How far the background review has come, in words."""

from holdem_desktop.text.translation import ngettext


def progress_text(reviewed: int, hands: int, *, paused: bool) -> str:
    if paused:
        return ngettext(
            "The review is paused at {reviewed} of {count} hand.",
            "The review is paused at {reviewed} of {count} hands.",
            hands,
            reviewed=reviewed,
        )
    return ngettext(
        "The coach has reviewed {reviewed} of {count} hand.",
        "The coach has reviewed {reviewed} of {count} hands.",
        hands,
        reviewed=reviewed,
    )
