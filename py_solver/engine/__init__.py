"""Exact cover with colours and multiplicities. Knows no puzzle."""
