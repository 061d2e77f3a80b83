"""The page must read a code of the bank as the very puzzle that was proved."""

import json
import subprocess
from pathlib import Path

from banked import code_of, sample

from py_solver.bank.codes import SERIES, state_of
from py_solver.formats.json_form import position_from_json, position_to_json


def test_the_page_and_python_read_the_same_puzzle():
    codes = [code_of(slot) for series in SERIES for slot in sample(series, 100)]
    command = ["node", Path(__file__).with_name("page_bank.mjs")]
    output = subprocess.check_output(command, input=json.dumps(codes), text=True)
    for code, position in zip(codes, json.loads(output), strict=True):
        assert position_to_json(position_from_json(position)) == position_to_json(state_of(code))
