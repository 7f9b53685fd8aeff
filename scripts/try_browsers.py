#!/usr/bin/env python3
"""An optional smoke test of the tracker, the deck checker and offline use in Firefox and WebKit, on Linux.

On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb
"""

import argparse
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from benchmarks.server import Handler, PagesServer
from environment import ROOT, install_python_packages, run, tool

JOURNEY_LIMIT_SECONDS = 480
Outcomes = dict[str, str]


class JourneyHandler(Handler):
    """Hears from smoke/journey.js. Nothing may come from the browser's own cache once the signal is lost."""

    server: "JourneyServer"
    cache_control = "no-store"

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        if self.path == "/signal-lost":
            self.server.signal_lost = True
        elif self.path == "/outcomes":
            self.server.outcomes.put(json.loads(body))
        self.send_response(204)
        self.end_headers()

    def parse_request(self) -> bool:
        if super().parse_request() and not (self.server.signal_lost and self.path.startswith("/site/")):
            return True
        self.close_connection = True
        return False


class JourneyServer(PagesServer):
    def __init__(self, site: Path) -> None:
        helpers = {f"/{name}/": ROOT / "scripts" / name for name in ("smoke", "benchmarks")}
        super().__init__({"/site/": site, **helpers}, JourneyHandler)
        self.signal_lost = False
        self.outcomes: queue.Queue[Outcomes] = queue.Queue()


def firefox(profile: Path, port: int) -> list[str] | None:
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    # Firefox calls home as it starts. Making the test's server its proxy keeps those calls on this machine.
    preferences = {"type": 1, "http": "127.0.0.1", "http_port": port, "ssl": "127.0.0.1", "ssl_port": port}
    preferences |= {"allow_bypass": False, "failover_direct": False}
    lines = [f'user_pref("network.proxy.{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
    (profile / "user.js").write_text("".join(lines))
    return [program, "--headless", "--no-remote", "--profile", str(profile)] if program else None


def webkit(profile: Path, port: int) -> list[str] | None:
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    display = shutil.which("xvfb-run")
    return [display, "--auto-servernum", str(program)] if program and display else None


BROWSERS: dict[str, Callable[[Path, int], list[str] | None]] = {"firefox": firefox, "webkit": webkit}


def try_browser(name: str, site: Path) -> bool:
    with JourneyServer(site) as server, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = BROWSERS[name](Path(profile), server.server_port)
        if command is None:
            print(f"{name} is not installed. See --help.")
            return False
        env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {"HOME": profile}
        version = subprocess.run([*command, "--version"], env=env, capture_output=True, text=True, check=False)
        print(version.stdout.strip() or name, flush=True)
        browser = subprocess.Popen(
            [*command, f"{server.origin}/smoke/"],
            env=env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            outcomes = server.outcomes.get(timeout=JOURNEY_LIMIT_SECONDS)
        except queue.Empty:
            outcomes = {"the browser reports back": "failed"}
        finally:
            with suppress(ProcessLookupError):
                os.killpg(browser.pid, signal.SIGTERM)
            browser.wait()
    for step, outcome in outcomes.items():
        print(f"  {step}: {outcome}")
    return set(outcomes.values()) == {"passed"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=BROWSERS, help="try just this browser")
    options = parser.parse_args()
    install_python_packages()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        run(tool("rulebinder"), "build", "--out", site)
        passed = [try_browser(name, site) for name in ([options.only] if options.only else BROWSERS)]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
