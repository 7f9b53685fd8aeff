import pytest

from tests.faulty_server import FaultyServer


@pytest.fixture
def deployed(site):
    return site


@pytest.fixture
def server(deployed):
    with FaultyServer({"/rules/": deployed}) as server:
        yield server


@pytest.fixture
def page(new_page, server):
    return new_page(service_workers="allow", base_url=f"{server.origin}/rules/")
