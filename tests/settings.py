"""The product's settings, kept away from any real data."""

import atexit
import os
import shutil
import tempfile

os.environ["IVG_DATA_DIR"] = tempfile.mkdtemp(prefix="ivg-test-")
atexit.register(shutil.rmtree, os.environ["IVG_DATA_DIR"], ignore_errors=True)
for name in (
    "REDIS_URL",
    "IVG_ALLOWED_HOSTS",
    "IVG_PIPER_URL",
    "OPENAI_API_KEY",
    "OPENAI_BASE_URL",
):
    os.environ.pop(name, None)

from ivgweb.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
