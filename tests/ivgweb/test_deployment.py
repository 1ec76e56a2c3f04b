import secrets

import pytest
from channels.testing import HttpCommunicator
from django.db import OperationalError, connection

from ivgweb import deployment
from ivgweb.asgi import application
from tests.site import manage

SAFE = {"IVG_ALLOWED_HOSTS": "gym.example.org", "IVG_SECRET_KEY": secrets.token_urlsafe(50)}


def test_a_deployed_site_passes_djangos_checks(tmp_path):
    done = manage(tmp_path, "check", "--deploy", "--fail-level=WARNING", **SAFE)
    assert (done.returncode, done.stdout) == (
        0,
        "System check identified no issues (0 silenced).\n",
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(
            ("IVG_ALLOWED_HOSTS", hosts)
            for hosts in ("", "*", "a.org,*", ".a.org", "https://a.org")
        ),
        *(("IVG_SECRET_KEY", key) for key in ("", "change me", "abc" * 30)),
        ("IVG_SECRET_KEY", "django-insecure-abcdefghijklmnopqrstuvwxyz0123456789"),
        ("IVG_DEBUG", "1"),
    ],
)
def test_an_unsafe_site_refuses_to_start_and_names_the_cause(name, value):
    assert deployment.read(SAFE).hosts == ["gym.example.org"]
    with pytest.raises(SystemExit, match=name):
        deployment.read(SAFE | {name: value})


@pytest.mark.parametrize("url", ["nonsense", "postgres://a:hunter2/#@b", "mysql://a:hunter2@b/c"])
def test_a_bad_database_url_is_refused_without_being_repeated(url):
    with pytest.raises(SystemExit, match="DATABASE_URL") as refusal:
        deployment.database({"DATABASE_URL": url})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.django_db(transaction=True)
async def test_health_follows_the_database(monkeypatch):
    async def status():
        return (await HttpCommunicator(application, "GET", "/health/").get_response(10))["status"]

    def fail(self):
        raise OperationalError

    assert await status() == 200
    with monkeypatch.context() as broken:
        broken.setattr(type(connection._connections["default"]), "cursor", fail)
        assert await status() == 503
