import pytest

from tests.text.marking import faults, faults_in, source_files


def test_every_text_that_users_may_see_is_marked():
    assert [fault for file in source_files() for fault in faults_in(file)] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('label("wins")', "not marked"),
        ('title = "Settings"', "not marked"),
        ('text = f"{name} has won"', "not marked"),
        ('tr("Pot") + " " + amount', "glued"),
        ("f\"{tr('Pot')} {amount}\"", "glued"),
        ('tr("Pot").lower()', "changed by lower"),
        ('tr(f"Pot {amount}")', "not a literal"),
        ('tr("Pot {amount}", chips=5)', "its places are"),
        ('f"{hands:,}"', "without its locale"),
        ("from holdem_desktop.engine.money import money_text", "English helpers"),
    ],
)
def test_a_fault_is_noticed(line, cause):
    assert any(cause in found for _, found in faults(f"def shown():\n    {line}\n"))


def test_a_text_that_is_translated_on_import_is_noticed():
    assert list(faults('TITLE = tr("Pot")')) == [(1, "translated on import: use Message")]
    assert list(faults('TITLE = Message("Pot")')) == []
