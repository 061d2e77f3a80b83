"""Writes counts of any length. Python itself refuses a whole number of over 4,300 digits."""

import json
import sys


def digits(number: int, spec: str = "") -> str:
    """As `format`."""
    try:
        return format(number, spec)
    except ValueError:
        from decimal import Decimal  # a verdict must not wait for it

        return format(Decimal(number), spec)


def json_text(answer: object) -> str:
    """Only for the command line, since it lifts the limit for the whole process meanwhile."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return json.dumps(answer)
    finally:
        sys.set_int_max_str_digits(limit)
