import re

import pytest
from django.contrib.auth.models import User

from studies.common.sign_in_links import link_path

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("path", ["/sign-in/", "/admin/login/", "/join/nothing/"])
def test_pages_allow_only_their_own_host_and_no_inline_script(client, path):
    response = client.get(path)
    policy = dict(part.split(" ", 1) for part in response["Content-Security-Policy"].split("; "))
    nonces = re.findall(r'nonce="([^"]+)"', response.text)
    assert policy["default-src"] == "'self'"
    assert policy["script-src"].split() == ["'self'", *(f"'nonce-{nonce}'" for nonce in nonces)]


@pytest.mark.parametrize("path", ["/sign-in/", "/admin/login/"])
def test_five_wrong_passwords_lock_one_account_out_at_one_address(client, path):
    user = User.objects.create_superuser("owner", password="right")

    def sign_in(password, address="127.0.0.1"):
        data = {"username": "owner", "password": password}
        return client.post(path, data, REMOTE_ADDR=address).status_code

    assert [sign_in("wrong") for _ in range(5)] == [200, 200, 200, 200, 429]
    assert sign_in("right") == 429
    assert client.get(link_path(user)).url == "/"
    client.logout()
    assert sign_in("right", address="127.0.0.2") == 302
