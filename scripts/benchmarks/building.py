"""What the plugin adds to a build."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.report import Row, interleaved
from environment import ROOT, tool


def seconds_to_run(*command: str | Path) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - start


def build_rows(scratch: Path, rounds: int) -> list[Row]:
    plain = scratch / "plain"
    seconds_to_run(tool("rulebinder"), "generate", "--out", plain)
    ours, theirs = interleaved(
        rounds,
        lambda: seconds_to_run(tool("mkdocs"), "build", "--strict", "--site-dir", scratch / "timed-site"),
        lambda: seconds_to_run(tool("mkdocs"), "build", "--strict", "--config-file", plain / "mkdocs.yml"),
    )
    measure = "Build with a warm cache, against plain MkDocs on the same pages"
    return [Row(measure, ours / theirs, "x", 1.5, f"{ours:.2f} s against {theirs:.2f} s")]
