import pytest
from django.db import connections

from studies.episodes import journal


@pytest.fixture(autouse=True)
def close_the_writers_connection():
    yield
    journal._writer._thread.submit(connections.close_all).result()
