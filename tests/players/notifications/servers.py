"""Loopback servers that stand where a provider or a player's own server would."""

import json
import socketserver
import ssl
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address

import h2.config
import h2.connection
import h2.events
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


@dataclass
class Call:
    path: str
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)


@dataclass
class Reply:
    """`body` is JSON, or an iterator of raw bytes that are sent in place of the whole answer."""

    status: int = 200
    body: object = None
    headers: dict = field(default_factory=dict)

    def content(self):
        return b"" if self.body is None else json.dumps(self.body).encode()


def pem(key):
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()


def write_certificate(path):
    """Write a key and its self-signed certificate for 127.0.0.1 and hooks.example."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={path.stem}")
    hosts = [x509.IPAddress(ip_address("127.0.0.1")), x509.DNSName("hooks.example")]
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .sign(key, hashes.SHA256())
    )
    path.write_text(pem(key) + certificate.public_bytes(serialization.Encoding.PEM).decode())
    return path


class _Http1(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.answer(Call(self.path, headers, body))
        if hasattr(reply.body, "__next__"):
            self.close_connection = True
            for chunk in reply.body:
                self.wfile.write(chunk)
            return
        self.send_response_only(reply.status)
        for name, value in (reply.headers | {"content-length": len(reply.content())}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(reply.content())


class _Http2(socketserver.BaseRequestHandler):
    def handle(self):
        config = h2.config.H2Configuration(client_side=False, header_encoding="ascii")
        link, calls = h2.connection.H2Connection(config), {}
        link.initiate_connection()
        while data := self.request.recv(65536):
            for event in link.receive_data(data):
                if isinstance(event, h2.events.RequestReceived):
                    headers = dict(event.headers)
                    calls[event.stream_id] = Call(headers[":path"], headers, b"")
                elif isinstance(event, h2.events.DataReceived):
                    calls[event.stream_id].body += event.data
                    link.acknowledge_received_data(event.flow_controlled_length, event.stream_id)
                elif isinstance(event, h2.events.StreamEnded):
                    reply = self.server.answer(calls.pop(event.stream_id))
                    status = (":status", str(reply.status))
                    link.send_headers(event.stream_id, [status, *reply.headers.items()])
                    link.send_data(event.stream_id, reply.content(), end_stream=True)
            self.request.sendall(link.data_to_send())


class Server(socketserver.ThreadingTCPServer):
    """Answers with the next of `replies`, or else with what `judge` makes of the call."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, judge, certificate, http2):
        super().__init__(("127.0.0.1", 0), _Http2 if http2 else _Http1)
        self.judge, self.calls, self.replies, self.faults = judge, [], [], []
        self.connections = 0
        self.tls = certificate and ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        if self.tls:
            self.tls.load_cert_chain(certificate)
            self.tls.set_alpn_protocols(["h2" if http2 else "http/1.1"])
        self.port = self.server_address[1]
        self.url = f"{'https' if self.tls else 'http'}://127.0.0.1:{self.port}"

    def finish_request(self, request, client_address):
        self.connections += 1
        with suppress(OSError):
            link = self.tls.wrap_socket(request, server_side=True) if self.tls else request
            with link:
                super().finish_request(link, client_address)

    def answer(self, call):
        self.calls.append(call)
        try:
            reply = self.judge(call)
        except Exception as fault:
            self.faults.append(fault)
            return Reply(400)
        return self.replies.pop(0) if self.replies else reply


@contextmanager
def serving(judge=lambda call: Reply(204), *, certificate=None, http2=False):
    """Yield a server. Whatever `judge` raised, such as a failed assertion, is raised at the end."""
    with Server(judge, certificate, http2) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
    if server.faults:
        raise server.faults[0]
