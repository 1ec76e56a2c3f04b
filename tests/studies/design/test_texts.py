"""Markdown, pictures, the consent's copy and the debrief."""

import base64
import io
from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from studies.common import markdown
from studies.design import set_up_file
from studies.models import ExitReason, Picture, Study
from tests.studies.builders import Visitor, give_up, new_study, signed_in
from tests.studies.design.test_set_up import form, upload
from tests.studies.export.reading import cells, exported
from tests.studies.recruitment.test_recruitment import PID, link, study_on

pytestmark = pytest.mark.django_db


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attrs: found.append((tag, dict(attrs)))
    parser.feed(html)
    return found


def image(kind="PNG", size=(8, 4), mode="RGB", **options):
    Image.new(mode, size).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def send(client, data):
    return client.post("/new/picture/", {"picture": SimpleUploadedFile("Our logo.png", data)})


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)> <iframe src=//example.org>",
        "[a](javascript:alert(1)) [b](JaVa&#x53;cript:alert(1)) [c](data:text/html,x) <vbscript:x>",
        '[a](?withdraw) [b](//example.org) [c](/join/ "t\\" onclick=\\"x")',
        "![a](https://example.org/a.png) ![<b>](//example.org/a.png)",
        "![c](data:image/png;base64,AA)",
        "![a][r]\n\n[r]: https://example.org/pictures/" + "0" * 32 + ".png",
        "[![a](https://example.org/a.png)](x) ![![a](https://example.org/a.png)](y)",
        '```"><script>\nx\n```',
        "> " * 5000 + "[" * 5000,
    ],
)
def test_markdown_runs_no_script_and_loads_nothing(text):
    for tag, attributes in tags(markdown.render(text)):
        assert tag in ("p", "a", "pre", "code", "blockquote") and set(attributes) <= {"class"}


def test_markdown_keeps_line_breaks_and_opens_links_apart():
    found = tags(markdown.render("# Title\nA\nB [mail](mailto:a@example.org)\n\n|x|\n|-|\n|1|"))
    assert [tag for tag, _ in found][:5] == ["h2", "p", "br", "a", "table"]
    assert found[3][1] == {
        "href": "mailto:a@example.org",
        "target": "_blank",
        "rel": "noreferrer noopener",
    }


def test_plain_text_looks_as_it_did():
    study = new_study(consent_text="# 1 *a*\nb <i>\n\n    c", instructions="1. x")
    assert (
        "<p># 1 *a*<br>b &lt;i&gt;</p>\n\n<p>    c</p>" in Client().get(study.participant_path).text
    )
    assert "<p>1. x</p>" in Visitor(study).walk_to("instructions").page


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("![a](https://example.org/a.png)", "has not been uploaded"),
        ("[a](www.example.org)", "must start with"),
    ],
)
def test_what_participants_could_not_see_is_refused(text, message):
    assert message in signed_in().post("/new/", form("oracle", "silent", debrief=text)).text
    assert not Study.objects.exists()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole PNG"),
        (image("BMP"), "not a whole PNG"),
        (image("JPEG", (200, 200))[:700], "not a whole PNG"),
        (image() + b"x" * 2_000_000, "at most 2 MB"),
        (image(size=(6000, 5000), mode="1"), "25 million pixels"),
    ],
    ids=range(5),
)
def test_a_bad_picture_is_refused(data, message):
    assert message in send(signed_in(), data).text
    assert not Picture.objects.exists()


def test_a_photograph_is_turned_upright_and_loses_its_place():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Taken at home"
    send(signed_in(), image("JPEG", exif=exif))
    served = Client().get(Picture.objects.get().get_absolute_url())
    assert (served["Content-Type"], Image.open(io.BytesIO(served.content)).size) == (
        "image/jpeg",
        (4, 8),
    )
    assert b"home" not in served.content


def test_a_picture_reaches_the_page_the_saved_consent_the_export_and_another_site():
    client, data = signed_in(), image()
    text = send(client, data).context["markdown"]
    study = new_study(consent_text=text, text_format="markdown")
    address = Picture.objects.get().get_absolute_url()
    assert ("img", {"src": address, "alt": "Our logo"}) in tags(
        Client().get(study.participant_path).text
    )
    assert base64.b64encode(data) in Client().get(f"{study.participant_path}?consent").content
    assert exported(study).read(address[1:]) == data
    file = set_up_file.write(study)
    Picture.objects.all().delete()
    upload(client, file)
    assert Study.objects.latest("pk").consent_version == study.consent_version
    assert Client().get(address).content == data


def test_the_consent_can_be_saved_before_and_after_and_its_version_is_recorded():
    study = study_on("prolific", consent_text="We keep <this>.")
    other = new_study(consent_text="We keep <this>.", allows_rating=True)
    before = Client().get(f"{study.participant_path}?consent")
    visitor = Visitor(study, link(study, PID))
    after = visitor.client.get(f"{visitor.link}?consent")
    assert "attachment" in before["Content-Disposition"] and "We keep &lt;this&gt;." in before.text
    assert "You agreed" not in before.text and "You agreed" in after.text
    assert cells(exported(study), "participants", "consent_version") == [(study.consent_version,)]
    assert other.consent_version != study.consent_version
    assert "may be shown to other people" in Client().get(other.participant_path).text


@pytest.mark.parametrize(
    "way", ["finished", "withdrew", "dropped_out", "our_fault", "failed_check"]
)
def test_everybody_who_played_reads_the_debrief_and_is_not_hurried_away(way):
    study = study_on("prolific", debrief="It was **staged**.")
    visitor = Visitor(study, link(study, PID)).walk_to(
        "exit" if way == "finished" else "rate", play=give_up
    )
    if way == "withdrew":
        visitor.client.post(f"{visitor.link}?withdraw", {"withdraw": "yes"})
    visitor.participant.leave(way)
    assert signed_in().get("/studies/a-study/payment/").context["undebriefed"]
    assert "<strong>staged</strong>" in visitor.page and "exit.js" not in visitor.page
    assert not signed_in().get("/studies/a-study/payment/").context["undebriefed"]


def test_somebody_who_never_played_is_not_told():
    visitor = Visitor(new_study(debrief="The hypothesis"))
    visitor.participant.leave(ExitReason.DEVICE)
    assert "hypothesis" not in visitor.page
