"""Verdicts, counts and hints, written once for all families."""
