import socket
from ipaddress import ip_address

import pytest

from players.notifications.sending import http
from tests.players.notifications.servers import serving, write_certificate
from tests.players.notifications.telling import add_webhook


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """Outgoing calls trust it, as they would an operator's own authority."""
    path = write_certificate(tmp_path_factory.mktemp("tls") / "trusted.pem")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(path))
        http.players_pool.cache_clear()
        http.providers_pool.cache_clear()
        http.players_pool(), http.providers_pool()
    return path


@pytest.fixture(autouse=True)
def names(monkeypatch, settings):
    """A fake resolver, which keeps tests on the loopback. A lookup takes a name's next answer."""
    settings.PRIVATE_NETWORKS = ["127.0.0.1/32"]
    answers, resolve = {}, socket.getaddrinfo

    def look_up(host, port, *arguments, **options):
        if host in ("127.0.0.1", "localhost"):
            return resolve(host, port, *arguments, **options)
        if not answers.get(host):
            raise socket.gaierror(socket.EAI_NONAME, host)
        found = answers[host].pop(0)
        assert all(
            (getattr(ip_address(a), "ipv4_mapped", None) or ip_address(a)).is_loopback
            for a in found
        )
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port)) for each in found]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return answers


@pytest.fixture
def hook(ada):
    """A server that is Ada's webhook."""
    with serving() as server:
        server.webhook = add_webhook(ada, f"{server.url}/hook")
        yield server
