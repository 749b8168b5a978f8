"""The marks by which the Makefile picks each run's tests."""

import pytest
from django.db import connection

from tests import sorting
from tests.processes import CHECKOUT


def test_every_file_that_is_named_exists():
    named = (*sorting.WAITING, *sorting.LONG)
    assert [file for file in named if not (CHECKOUT / file).exists()] == []


def test_a_test_that_reaches_the_database_through_a_fixture_is_marked(request, ada):
    assert request.node.get_closest_marker("database")


@pytest.mark.django_db
def test_a_test_that_asks_for_the_database_by_a_mark_is_marked(request):
    assert request.node.get_closest_marker("database")


def test_any_other_test_is_not_marked_and_cannot_reach_the_database(request):
    assert not request.node.get_closest_marker("database")
    with pytest.raises(RuntimeError, match="Database access not allowed"):
        connection.cursor()
