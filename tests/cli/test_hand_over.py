"""`python3 -m solver` from a checkout, in a Python that has none of the libraries."""

import json
import os
import subprocess
import sys

import pytest

from solver.files import ROOT

# The tests' own Python stands in for .venv, so nothing is installed.
START = f"""
import pathlib, runpy, sys, build
build.PYTHON = pathlib.Path({sys.executable!r})
build.install = lambda name, _: print("installing", name, file=sys.stderr)
runpy.run_module("solver", run_name="__main__")
"""


def bare(folder, *arguments, text=""):
    command = [sys.executable, "-S", "-c", START, *arguments, "--json"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    return subprocess.run(command, cwd=folder, env=environment, input=text, capture_output=True, text=True)


@pytest.mark.slow
def test_the_built_in_bank_needs_no_library(tmp_path):
    done = bare(tmp_path, "audit")
    assert (json.loads(done.stdout)["entries"], done.stderr) == (250, "")


@pytest.mark.slow
@pytest.mark.parametrize("file", ["mine.yml", "-"])
def test_a_file_is_read_in_the_venv(tmp_path, file):
    (tmp_path / "mine.yml").write_text(text := "pets: [cat, dog]")
    done = bare(tmp_path, "audit", file, text=text)
    assert json.loads(done.stdout)["entries"] == 2 and done.stderr.startswith("installing run")


@pytest.mark.slow
def test_the_exit_code_comes_back(tmp_path):
    assert bare(tmp_path, "audit", "-", text="123").returncode == 2


@pytest.mark.slow
def test_a_picture_is_opened_in_the_venv(tmp_path):
    (tmp_path / "board.png").write_text("no picture")
    done = bare(tmp_path, "screenshot", "board.png")
    assert done.stderr.startswith("installing screenshot") and "not a picture" in done.stderr
