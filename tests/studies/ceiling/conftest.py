from tests.studies.live.conftest import close_the_threads_connections  # noqa: F401
