import gzip

import pytest

from simulators.frames.files import STATIC

THREE = "vendor/three/three.core.js"


async def fetch(client, name, **headers):
    response = await client.get(f"/static/{name}", headers=headers)
    if response.streaming:
        return response, b"".join([chunk async for chunk in response])
    return response, response.content


async def test_text_is_gzipped_for_every_visitor_and_compressed_once(async_client, monkeypatch):
    first, body = await fetch(async_client, THREE, accept_encoding="gzip, br")
    assert gzip.decompress(body) == (STATIC / THREE).read_bytes()
    assert int(first["Content-Length"]) == len(body) < 350_000
    assert (first["Content-Encoding"], first["Vary"]) == ("gzip", "Accept-Encoding")
    assert first["Content-Type"].startswith("text/javascript")
    monkeypatch.delattr(gzip, "compress")
    assert (await fetch(async_client, THREE, accept_encoding="gzip"))[1] == body
    headers = {"accept_encoding": "gzip", "if_none_match": first["ETag"]}
    assert (await async_client.get(f"/static/{THREE}", headers=headers)).status_code == 304


@pytest.mark.parametrize(
    ("name", "headers", "part"),
    [
        ("css/base.css", {}, slice(None)),
        ("css/base.css", {"accept_encoding": "gzip;q=0, br"}, slice(None)),
        ("css/base.css", {"accept_encoding": "gzip", "range": "bytes=5-9"}, slice(5, 10)),
        ("vendor/fonts/inter-latin-wght-normal.woff2", {"accept_encoding": "gzip"}, slice(None)),
    ],
)
async def test_anything_else_goes_out_as_it_is(async_client, name, headers, part):
    response, body = await fetch(async_client, name, **headers)
    assert "Content-Encoding" not in response
    assert body == (STATIC / name).read_bytes()[part]


async def test_a_file_that_is_edited_is_compressed_again(async_client, settings, tmp_path):
    settings.STATICFILES_DIRS, settings.SERVESTATIC_AUTOREFRESH = [tmp_path], True
    for text in (b"one", b"another"):
        (tmp_path / "a.js").write_bytes(text)
        _, body = await fetch(async_client, "a.js", accept_encoding="gzip")
        assert gzip.decompress(body) == text
