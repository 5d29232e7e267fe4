"""The real settings, on a scratch data folder and cut off from a developer's own configuration."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("ASKBACK_")]:
    del os.environ[name]
os.environ["ASKBACK_DATA_DIR"] = tempfile.mkdtemp(prefix="askback-test-")
atexit.register(shutil.rmtree, os.environ["ASKBACK_DATA_DIR"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Otherwise every test client lists all static files first.
