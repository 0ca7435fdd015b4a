import pytest

from holdem_desktop.formats.lines import decode
from holdem_desktop.formats.phh.reader import read_phh
from holdem_desktop.game.record import RecordError
from tests.support.sample_histories import stars

WESTERN = ["Zoë", "Müßig", "ÅÄÖ", "¤§¶", "™x™"]
OTHER = ["Пётр_77", "Σωκράτης", "王小明", "김철수", "محمد", "สมชาย", "Nguyễn", "😊😊", "♠A♠"]


def hand(name):
    return stars().replace("Cy", name).replace("$", "€").strip()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_names_in_any_script(encoding):
    for text in map(hand, WESTERN + OTHER):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", WESTERN)
def test_windows_1252(name):
    assert decode(hand(name).encode("cp1252")) == hand(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_of_many_blocks_loses_nothing_between_them(encoding, line_end):
    text = "\n\n".join(map(hand, OTHER * 50))
    assert decode(text.replace("\n", line_end).encode(encoding)) == text


def test_mixed_encodings_are_refused_with_that_cause():
    with pytest.raises(RecordError, match="mixes encodings"):
        decode(f"{hand('Zoë')}\n".encode() + hand("Zoë").encode("cp1252"))


def test_a_file_cut_off_inside_a_character_keeps_its_whole_lines():
    assert decode(f"{hand('王小明')}\n€".encode()[:-1]).startswith(hand("王小明"))


@pytest.mark.parametrize(("keys", "parts"), [(1, 5_000), (500, 900)])
def test_deeply_dotted_keys_are_refused(keys, parts):
    lines = [f"k{key}{'.a' * parts} = 1" for key in range(keys)]
    (entry,) = read_phh("\n".join(["variant = 'NT'", *lines]))
    assert "nested too deeply" in str(entry.record)
