"""Reads our PDFs back with Poppler."""

import shutil
import subprocess

import pytest


def poppler(tool, *arguments):
    """What the tool prints; it must have no complaint."""
    if not shutil.which(tool):
        pytest.skip(f"needs {tool}, from poppler-utils")
    run = subprocess.run([tool, *map(str, arguments)], capture_output=True, encoding="utf-8", check=True)
    assert not run.stderr
    return run.stdout


def lines_of(path):
    """The lines of a document of one page, with single spaces."""
    assert ["Pages:", "1"] in map(str.split, poppler("pdfinfo", path).splitlines())
    text = poppler("pdftotext", "-layout", "-enc", "UTF-8", path, "-")
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]
