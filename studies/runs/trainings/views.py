"""The trainings that `train` has left in the data folder."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from simulators.core.errors import BadInputError
from simulators.training.record import Folder
from studies.runs.trainings import section as sections
from studies.runs.trainings.results import read_training


def training_list(request: HttpRequest) -> HttpResponse:
    rows, faults = [], []
    for folder in Folder.all():
        try:
            training = read_training(folder)
        except BadInputError as error:
            faults.append(str(error))
        else:
            rows.append((training, sections.headlines(training)[:1] if training.gain else []))
    return render(request, "runs/trainings.html", {"rows": rows, "faults": faults})


def training(request: HttpRequest, name: str) -> HttpResponse:
    folder = next((folder for folder in Folder.all() if folder.name == name), None)
    if folder is None:
        raise Http404
    try:
        found = read_training(folder)
    except BadInputError as error:
        return render(request, "runs/trainings.html", {"faults": [str(error)]})
    context = {"training": found, "section": sections.section(found)}
    return render(request, "runs/training.html", context)
