"""Each test starts the real program, in a process of its own."""

import os
import subprocess
import sys

import pytest

from holdem_desktop.storage.settings import Settings, SettingsFile

PRINT_CHOICE = """
from holdem_desktop.text import numbers, translation
from holdem_desktop.ui.shell import app
from holdem_desktop.__main__ import main

app.run = lambda *_, **__: print(translation.language(), numbers.number(1234.5, 1))
main()
"""


@pytest.fixture
def start(tmp_path):
    def start(*arguments, system="en_US"):
        command = [sys.executable, "-c", PRINT_CHOICE, "--profile", tmp_path, *arguments]
        environment = os.environ | {"LC_ALL": f"{system}.UTF-8", "LANGUAGE": ""}
        return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)

    return start


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt ignores LC_ALL")
@pytest.mark.parametrize(
    ("arguments", "setting", "system", "expected"),
    [
        (["--language", "en"], "pseudo", "de_DE", "en 1.234,5"),
        ([], "pseudo", "de_DE", "pseudo 1.234,5"),
        ([], "xx", "de_DE", "de 1.234,5"),
        ([], "", "it_IT", "en 1.234,5"),
        (["--language", "de"], "", "en_US", "de 1.234,5"),
        ([], "", "de_CH", "de 1'234.5"),
        ([], "", "es_MX", "es 1,234.5"),
        ([], "", "pt_PT", "pt-BR 1\xa0234,5"),
    ],
)
def test_the_option_comes_before_the_setting_and_the_system(
    start, tmp_path, arguments, setting, system, expected
):
    SettingsFile(tmp_path).save(Settings(language=setting))
    assert start(*arguments, system=system).stdout.strip() == expected


@pytest.mark.parametrize("arguments", [[], ["--self-test"]])
def test_a_language_without_a_translation_is_refused_in_one_line(start, arguments):
    result = start("--language", "xx", *arguments)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "the languages are en, de, es, pt-BR, pseudo" in result.stderr
