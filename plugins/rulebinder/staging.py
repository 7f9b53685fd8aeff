"""Builds go to a folder beside the site and replace it only when whole, so a failed one leaves the last good site."""

import hashlib
import logging
import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from rulebinder.errors import RulebinderError
from rulebinder.runtime.cache import cache_folder

SIGNS_OF_A_SITE = ("index.html", "404.html")

log = logging.getLogger("mkdocs.plugins.rulebinder")


class Staging:
    def __init__(self, site: Path) -> None:
        self.site = site.resolve()
        if any(self.site.glob("[!.]*")) and not any((self.site / name).exists() for name in SIGNS_OF_A_SITE):
            raise RulebinderError("this folder holds other files, which a build would delete. Choose another.", site)
        self.folder = self.site.with_name(f".{self.site.name}-next")
        self._previous = self.site.with_name(f".{self.site.name}-previous")
        locks = cache_folder() / "locks"
        self._lock = FileLock(locks / hashlib.sha256(bytes(self.site)).hexdigest()[:16], thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            log.info("Waiting for another build of %s to end", self.site)
            self._lock.acquire()
        self._tidy()

    def publish(self) -> None:
        if self.site.exists():
            self.site.rename(self._previous)
        self.folder.rename(self.site)
        self.close()

    def close(self) -> None:
        if self._lock.is_locked:
            self._tidy()
            self._lock.release()

    def _tidy(self) -> None:
        """Also mends what a killed build left."""
        if self._previous.exists():
            if self.site.exists():
                # MkDocs leaves hidden files alone too: the folder may be a checkout of the published branch.
                for hidden in self._previous.glob(".*"):
                    if not (self.site / hidden.name).exists():
                        hidden.rename(self.site / hidden.name)
                shutil.rmtree(self._previous)
            else:
                self._previous.rename(self.site)
        shutil.rmtree(self.folder, ignore_errors=True)
