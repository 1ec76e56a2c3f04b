"""The Python names that users may rely on. docs/own-assistant.md describes them."""

from simulators.assistants.protocol import Observation, Picture, Reply, Watcher
from simulators.providers.errors import DeclinedError, OutageError
from simulators.providers.usage import Usage

__all__ = ["DeclinedError", "Observation", "OutageError", "Picture", "Reply", "Usage", "Watcher"]
