import secrets

from django.db import models


class ExitReason(models.TextChoices):
    FINISHED = "finished", "finished"
    NO_CONSENT = "no_consent", "no consent"
    DEVICE = "device", "unsuitable device"
    SCREENED_OUT = "screened_out", "screened out"
    FULL = "full", "study full"
    DROPPED_OUT = "dropped_out", "dropped out"
    OUR_FAULT = "our_fault", "our fault"
    WITHDREW = "withdrew", "withdrew"


def new_code() -> str:
    # No letters that pass for digits, and no digits that a spreadsheet would take for a number.
    return "".join(secrets.choice("BCDFGHJKMNPQRSTVWXZ") for _ in range(8))


def new_exits() -> dict[str, dict[str, str]]:
    return {way: {"code": new_code(), "url": ""} for way in ExitReason.values}
