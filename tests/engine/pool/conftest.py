import json

import pytest

from rulebinder.book import load_book
from rulebinder.engine.pool import api
from tests.conftest import ROOT
from tests.engine.pool.support import BOOK


@pytest.fixture(scope="session")
def state():
    return api.load(json.loads(json.dumps(load_book(ROOT / "seeds" / BOOK).specs)))
