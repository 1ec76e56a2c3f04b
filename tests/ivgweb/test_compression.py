import gzip

import pytest

from simulators.frames.files import STATIC


@pytest.mark.parametrize("name", ["vendor/three/three.core.js", "vendor/three/three.module.js"])
async def test_three_goes_out_as_a_gzip_of_the_very_file(async_client, name):
    """If this fails after an upgrade of Three.js, run `gzip -9nkf` on it."""
    response = await async_client.get(f"/static/{name}", headers={"accept_encoding": "gzip"})
    assert response["Content-Encoding"] == "gzip"
    body = b"".join([chunk async for chunk in response])
    assert gzip.decompress(body) == (STATIC / name).read_bytes()
