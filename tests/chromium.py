"""Run as a module, this installs Chromium for the tests if there is none."""

import os
import platform
import shutil
import subprocess
import sys
from contextlib import suppress

from simulators.core.errors import BadInputError
from simulators.frames import camera


def _succeeds(*command):
    return subprocess.run(command, check=False).returncode == 0


def install_from_debian(*packages):
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return (
        is_root
        and shutil.which("apt-get")
        # Ubuntu's Chromium is only a stub for a snap.
        and platform.freedesktop_os_release()["ID"] == "debian"
        and _succeeds("apt-get", "update", "-qq")
        and _succeeds("apt-get", "install", "-y", "-qq", *packages)
    )


def main():
    with suppress(BadInputError):
        camera.check()
        return
    # The system's package brings its libraries along, which Playwright's download does not.
    if install_from_debian("chromium", "libegl1", "libgl1-mesa-dri"):
        return
    if not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        sys.exit("Could not install Chromium. Put one on PATH, or name it in IVG_CHROMIUM.")


if __name__ == "__main__":
    main()
