import json
import re
import subprocess
import sys

import pytest

from holdem_desktop.text import translation
from tests.support.locales import speaking

UNFINISHED = """\
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [500, 1000, 0]
min_bet = 1000
starting_stacks = [50000, 50000, 50000]
actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 AsAh']
"""


@pytest.fixture(autouse=True)
def english_afterwards():
    import holdem_desktop.cli.commands  # noqa: F401 (so that its help is made in English)

    with speaking():
        yield


@pytest.fixture
def hand_file(tmp_path):
    (tmp_path / "hand.phh").write_text(UNFINISHED)
    return tmp_path / "hand.phh"


@pytest.mark.parametrize(
    "arguments",
    [
        "equity --language pseudo AA KK --board 2c7d9h3sJd",
        "equity AA --language=pseudo KK --board 2c7d9h3sJd",
        "equity AA KK --board 2c7d9h3sJd --language pseudo",
    ],
)
def test_the_flag_may_stand_anywhere(holdem, arguments):
    run = holdem(*arguments.split())
    assert (run.code, run.out.split()[:4]) == (0, ["AA", "100.00%", "KK", "0.00%"])
    assert not re.search("[a-z]", run.out)


def test_sentences_change_and_keys_and_ids_do_not(holdem, hand_file):
    (english,) = holdem("advise", hand_file, "--json", "--explain").lines
    (pseudo,) = holdem("advise", hand_file, "--json", "--explain", "--language", "pseudo").lines
    assert "Raise to" in english.pop("why")
    assert not re.search("(?i)raise|enough", pseudo.pop("why"))
    assert json.dumps(pseudo) == json.dumps(english)


def test_the_engines_errors_are_translated(holdem):
    run = holdem("nuts", "AsAsKd", "--language", "pseudo")
    assert (run.code, run.err.startswith("holdem: As á")) == (1, True)


def test_numbers_in_sentences_follow_the_language(holdem, hand_file, tmp_path, monkeypatch):
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo

    (folder := tmp_path / "pt_BR" / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "holdem.mo").open("wb") as file:
        write_mo(file, Catalog("pt_BR"))
    monkeypatch.setattr(translation, "resource", lambda name: tmp_path)
    assert "call 1,000 or make it 2,000 to 50,000" in holdem("replay", hand_file).out
    run = holdem("replay", hand_file, "--language", "pt-BR")
    assert "call 1.000 or make it 2.000 to 50.000" in run.out
    assert holdem("replay", hand_file, "--language", "pt-BR", "--json").lines[0]["call"] == 1000


@pytest.mark.parametrize(
    ("code", "cause"),
    [(["xx"], "no translation for “xx”"), ([""], "no translation"), ([], "requires an argument")],
)
def test_a_bad_code_gets_one_line(holdem, code, cause):
    run = holdem("nuts", "AsKsQs", "--language", *code)
    assert (run.code, run.out, run.err.count("\n"), cause in run.err) == (2, "", 1, True)


def test_every_subcommand_lists_the_flag(holdem):
    from holdem_desktop.cli.commands import holdem_command

    for name in holdem_command().commands:
        assert "--language" in holdem(name, "--help").out


def test_the_help_is_translated():
    command = [sys.executable, "-X", "utf8", "-m", "holdem_desktop.cli", "equity", "--help"]
    text = subprocess.check_output([*command, "--language", "pseudo"], encoding="utf-8")
    assert "--board" in text
    assert not re.search("share|board cards|object|sentences", text)
