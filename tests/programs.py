"""Runs other programs from tests."""

import os
import subprocess
import sys
from pathlib import Path

BIN = Path(sys.executable).parent
GIT_AUTHOR = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]


def run(*command, cwd, **environment):
    """Run a command that must succeed, and give what it printed."""
    done = subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
