"""What a pickle of `Tables` calls."""

from ._native import Tables


def unpickle(source: str | bytes) -> Tables:
    """Tables from their folder or their bytes. Pickles name this function, so it never moves."""
    return Tables.open(source) if isinstance(source, str) else Tables.from_bytes(source)
