import functools
import os
import socket

import pytest
from hypothesis import settings

from setterkit.tasks.sources import cache, shortlinks

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.register_profile("thorough", max_examples=600, deadline=None, database=None)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def no_network(monkeypatch, tmp_path_factory):
    """No test reaches a real host or the user's cache: there are no endpoints, and only loopback has an address."""
    look_up = socket.getaddrinfo

    def loopback_only(host, *rest, **options):
        if host != "127.0.0.1":
            raise AssertionError(f"a test tried to reach {host}")
        return look_up(host, *rest, **options)

    folder = functools.cache(lambda: tmp_path_factory.mktemp("cache"))
    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    monkeypatch.setattr(shortlinks, "ENDPOINTS", None)
    monkeypatch.setattr(cache, "folder", folder)
    monkeypatch.setenv("no_proxy", "*")
