"""Prolific's demographics file, from the upload to the analysis and the export."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from simulators.core.errors import BadInputError
from studies.analysis.demographics_file import read_demographics
from studies.analysis.methods import methods
from studies.analysis.sample import Sample
from studies.models import Recruit
from tests.studies.analysis.pages import finish, page, rows, words
from tests.studies.builders import give_up, new_study, signed_in
from tests.studies.export.reading import cells, everything, exported

IDS = [f"5f{n:x}c0ffee0123456789abcde" for n in range(6)]
HEADER = (
    "Submission id,Participant id,Status,Custom study tncs accepted at,Started at,Completed at,"
    "Reviewed at,Archived at,Time taken,Completion code,Total approvals,Rare illness,"
    "Fluent languages,Age,Sex,Ethnicity simplified,Country of residence,Student status"
)
ANSWERS = [
    '"English, French",20,Female,White,Côte d\'Ivoire,DATA_EXPIRED',
    "English,30,Male,Asian,Canada,No",
    ",".join(["CONSENT_REVOKED"] * 6),
    "English,40,Female,Black,Canada,Yes",
    "English,923,Prefer not to say,Other,Canada,No",
    "English,60,Male,White,Canada,No",
]
BEFORE = "APPROVED,Not Applicable,2031-10-25T12:27:09.179000Z,,,,1150,C1QUOKKA,389,Dropsy"
FILE = "\r\n".join(
    [HEADER, *(f"67{id[2:]},{id},{BEFORE},{own}" for id, own in zip(IDS, ANSWERS, strict=True))]
)


def upload(text=FILE, **data):
    data = data or {"file": SimpleUploadedFile("prolific_export.csv", text.encode())}
    url = "/studies/a-study/analysis/participants/demographics/"
    return words(signed_in().post(url, data, follow=True))


@pytest.mark.django_db
def test_it_joins_by_id_and_nothing_that_identifies_is_kept():
    study = new_study(["oracle", "silent"], platform="prolific")
    assert "no participant has a platform id" in upload()
    people = [finish(study, ["oracle", "silent"], give_up, platform="prolific") for _ in range(5)]
    for person, id in zip(people, IDS, strict=False):
        Recruit.objects.create(participant=person, platform_id=id.upper())
    people[3].withdraw()
    said = upload()
    for fact in ("for 4 participants", "not participants here: 1", "withdrew: 1", "missing: 1"):
        assert fact in said

    text = methods(Sample(study))[0]
    assert "M = 25.0, SD = 7.1, range 20 to 30, of 2 participants" in text
    assert "Sex: 1 Female, 1 Male, 1 Prefer not to say and 1 unknown" in text
    assert rows(page(study, "participants/"), "demographics")["Age"] == ["Known", 0.5, 2]
    archive = exported(study)
    assert cells(archive, "participants", "demographic_age", "demographic_student_status") == [
        *(("20", ""), ("30", "No"), ("", ""), ("", ""), ("", "No"))
    ]
    kept = everything(archive) + str(list(study.participants.values())).encode()
    for secret in ("c0ffee", "QUOKKA", "2031-10", "Dropsy", "CONSENT_REVOKED", "DATA_EXPIRED"):
        assert secret.lower().encode() not in kept.lower()

    upload(FILE.replace(ANSWERS[1], ANSWERS[2]))
    assert study.participants.get(number=2).demographics == {}
    assert "row 2: Age is not" in upload(FILE.replace(",20,", ",x,").replace("Other", "Mixed"))
    assert study.participants.get(number=5).demographics["Ethnicity simplified"] == "Other"
    upload(remove="yes")
    assert not study.participants.exclude(demographics={}).exists()


def test_it_is_read_the_same_however_it_was_saved():
    clean = read_demographics(FILE.encode()).people
    assert clean[IDS[0]]["Fluent languages"] == "English, French"
    semicolons = FILE.replace(",", ";").replace("; ", ", ").replace(";20;", ";20,0;")
    for data in (
        semicolons.encode("cp1252"),
        f"My study\r\n\r\n{FILE}\r\n,,\r\n".encode("utf-16"),
        FILE.replace("Participant id", "participant_id").replace("_REVOKED", " REVOKED").encode(),
        f"{FILE}\r\nx,{IDS[0]},{BEFORE},{ANSWERS[2]}".encode("utf-8-sig"),
    ):
        assert read_demographics(data).people == clean


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Participant id", "Who", "no column “Participant id”"),
        ("Student status", "Sex", "two columns called Sex"),
        ("Asian", IDS[1], "row 3: Ethnicity simplified holds what may be an id"),
        ("Asian", "2031-10-25 12:27", "row 3: Ethnicity simplified holds what may be an id"),
        ('"English, French"', "English, French", "row 2 has more cells"),
        (IDS[1], IDS[0], "row 3: an earlier row of theirs has another"),
    ],
)
def test_a_file_that_could_be_misread_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(BadInputError, match=cause):
        read_demographics(FILE.replace(old, new).encode())
