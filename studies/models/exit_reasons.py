from django.db import models


class ExitReason(models.TextChoices):
    FINISHED = "finished", "finished"
    NO_CONSENT = "no_consent", "no consent"
    DEVICE = "device", "unsuitable device"
    SCREENED_OUT = "screened_out", "screened out"
    FAILED_CHECK = "failed_check", "failed a check"
    REPEAT = "repeat", "took part before"
    FULL = "full", "study full"
    DROPPED_OUT = "dropped_out", "dropped out"
    OUR_FAULT = "our_fault", "our fault"
    WITHDREW = "withdrew", "withdrew"
