"""The few ways in which translated texts may be put together."""

from collections.abc import Sequence

from holdem_desktop.text.translation import ngettext, pgettext, tr

_DOT = "  ·  "


def sentence_case(text: str) -> str:
    """For a phrase that begins a line. There is no way back: German nouns keep their capital."""
    return text[:1].upper() + text[1:]


def as_sentence(phrase: str) -> str:
    """With a full stop. An empty phrase stays empty."""
    return phrase and tr("{sentence}.", sentence=phrase)


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, sentences))


def dotted(*phrases: str) -> str:
    """Phrases that each stand alone, in one line. Empty ones are left out."""
    return _DOT.join(filter(None, phrases))


def first_phrase(line: str) -> str:
    """Of a line that `dotted` made."""
    return line.partition(_DOT)[0]


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return tr("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])


def ordinal(place: int) -> str:
    match 0 if place % 100 in (11, 12, 13) else place % 10:
        case 1:
            return pgettext("place", "{place}st", place=place)
        case 2:
            return pgettext("place", "{place}nd", place=place)
        case 3:
            return pgettext("place", "{place}rd", place=place)
    return pgettext("place", "{place}th", place=place)


def hand_count(hands: int) -> str:
    return ngettext("{count} hand", "{count} hands", hands)
