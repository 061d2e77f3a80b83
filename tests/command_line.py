"""Runs the command line in this process, which is far quicker than starting Python."""

import io
import sys
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest

from py_solver.cli import main


def run(*words, text=""):
    """`text` is the standard input, and may be bytes."""
    data = text if isinstance(text, bytes) else text.encode()
    stdin, stdout, stderr = (
        io.TextIOWrapper(io.BytesIO(start), "utf-8", write_through=True)
        for start in (data, b"", b"")
    )
    argv = ["py-solver", *map(str, words)]
    with (
        patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    printed = (stream.buffer.getvalue().decode() for stream in (stdout, stderr))
    return CompletedProcess(argv, ended.value.code, *printed)
