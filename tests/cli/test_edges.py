"""Whatever the command line is connected to, it ends in one message or in silence."""

import os
import shlex
import subprocess
import sys

import pytest

from solver.files import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")
CLUES = "wordle crane=bybbg speed=bbybb"


def shell(command, **environment):
    line = f"{shlex.quote(sys.executable)} -m solver {command}"
    return subprocess.run(line, shell=True, cwd=ROOT, capture_output=True, env=os.environ | environment)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"{CLUES} >&-", "Standard output is closed"),
        (f"{CLUES} >/dev/full", "Cannot write the output: No space left"),
        ("wordle --json >/dev/full", "Cannot write the output: No space left"),
        (f"{CLUES} 1</dev/null", "Cannot write the output"),
        ("share - <&-", "Standard input is closed"),
        ("play - <&-", "Standard input is closed"),
        ("audit - <&-", "Standard input is closed"),
        ("wordle --game wordel", "invalid choice: 'wordel'"),
        ("why forge", "required: CLUE"),
        ("hangman _a_ --language pl", "There is a dictionary only for en"),
    ],
)
def test_a_broken_stream_or_call_gets_one_message(command, cause):
    result = shell(command)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert cause in result.stderr.decode()


def test_a_closed_pipe_is_no_error():
    assert shell("wordle --json | true").stderr == b""


def test_with_standard_error_closed_the_exit_code_still_tells():
    result = shell("wordle crane 2>&-")
    assert (result.returncode, result.stdout) == (2, b"")


@pytest.mark.parametrize("command", [CLUES, "review --answer forge crane forge", "--help", "wordle ж=b"])
def test_a_windows_1252_pipe_takes_any_output(command):
    result = shell(command, PYTHONIOENCODING="cp1252")
    assert result.stdout or result.returncode == 2
    assert b"Traceback" not in result.stderr
