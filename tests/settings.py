import atexit
import os
import shutil
import tempfile

for name in ("CHARGEN_URL", "CHARGEN_RATE_LIMITS", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "CHARGEN_NOTICE_DELAY"):
    os.environ.pop(name, None)
os.environ["CHARGEN_DATA_DIR"] = tempfile.mkdtemp(prefix="chargen-tests-")
atexit.register(shutil.rmtree, os.environ["CHARGEN_DATA_DIR"], ignore_errors=True)

from chargen_site import backends  # noqa: E402
from chargen_site.settings import *  # noqa: E402, F403

if os.environ.get("TEST_DATABASE") == "postgresql":
    # conftest.py starts the server, and fills in its port.
    DATABASES = {"default": backends.postgresql("postgresql://chargen@127.0.0.1/chargen")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Another process could not reach the test database, and would be slow to start for each picture.
HEAVY_WORK_APART = False
