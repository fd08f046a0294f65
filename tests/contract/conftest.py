from collections.abc import Iterator
from pathlib import Path

import pytest
from product import ACME, Server, serving


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    """A server with the bundled data and the acme project."""
    with serving(tmp_path) as server:
        server.client.post("/v1/apply", content=ACME.read_bytes()).raise_for_status()
        yield server
