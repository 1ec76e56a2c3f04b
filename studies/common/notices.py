"""Sends alerts by mail and webhook. It needs no database, since that may be what has failed."""

import logging
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import httpx2
from django.conf import settings
from django.core.mail import send_mail

logger = logging.getLogger(__name__)
QUIET_SECONDS = 600  # between two of one subject, since one outage spoils many games
TIMEOUT_SECONDS = 10
_sent_at: dict[str, float] = {}
_lock = threading.Lock()
_thread = ThreadPoolExecutor(1, "notices")


def send(subject: str, text: str, to: Sequence[str] = ()) -> None:
    """Send an alert in the background, to `to` and to the admins."""
    subject, now = " ".join(subject.split()), time.monotonic()
    recipients = [address for address in (*to, *settings.ALERT_ADDRESSES) if address]
    with _lock:
        if now - _sent_at.get(subject, -QUIET_SECONDS) < QUIET_SECONDS:
            return
        _sent_at[subject] = now
    if settings.ALERT_WEBHOOK:
        _thread.submit(_post, settings.ALERT_WEBHOOK, f"{subject}\n{text}")
    if settings.EMAIL_HOST and recipients:
        _thread.submit(_mail, subject, text, list(dict.fromkeys(recipients)))


def database_is_down() -> None:
    send("The database is not answering", "Games are paused until it does, and lose nothing.")


def _post(url: str, text: str) -> None:
    # As Slack and Mattermost ask, so that a study's title cannot mention a whole channel.
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    try:
        httpx2.post(url, json={"text": escaped}, timeout=TIMEOUT_SECONDS).raise_for_status()
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        # The URL is a secret, and the error's own message holds it.
        logger.error("An alert could not be sent to the webhook: %s", type(error).__name__)


def _mail(subject: str, text: str, recipients: list[str]) -> None:
    try:
        send_mail(subject, text, None, recipients)
    except (OSError, ValueError) as error:
        logger.error("An alert could not be mailed: %s", error)
