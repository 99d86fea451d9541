"""Lists of legal moves share their objects, whose references are counted by hand."""

import sys

import pytest
from support import played


@pytest.mark.parametrize("name", ["legal_actions", "legal_moves"])
def test_a_list_holds_one_reference_to_each_item(name):
    listing = getattr(played("wild-kingdom"), name)
    item = listing()[-1]
    before = sys.getrefcount(item)
    lists = [listing() for _ in range(100)]
    assert sys.getrefcount(item) == before + len(lists)
    lists.clear()
    assert sys.getrefcount(item) == before
