import json
import subprocess
import sys

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.contract.pages import code_blocks
from tests.players.notifications.servers import Reply, pem, serving, write_certificate
from tests.processes import environment, running_server

pytestmark = pytest.mark.slow


def test_the_guide_goes_from_a_first_token_to_a_push_notification(tmp_path):
    certificate = write_certificate(tmp_path / "local.pem")
    grant = Reply(200, {"access_token": "granted", "expires_in": 3599})
    with (
        serving(lambda call: grant, certificate=certificate) as oauth,
        serving(lambda call: Reply(200, {"name": "1"}), certificate=certificate, http2=True) as fcm,
    ):
        account = tmp_path / "account.json"
        key = pem(rsa.generate_private_key(65537, 2048))
        sender = {"project_id": "cards", "client_email": "sender@cards.example"}
        account.write_text(json.dumps(sender | {"private_key": key, "token_uri": oauth.url}))
        firebase = {"MELDHOUSE_FCM_ACCOUNT": account, "MELDHOUSE_FCM_URL": fcm.url}
        with running_server(tmp_path, SSL_CERT_FILE=certificate, **firebase) as server:
            done = subprocess.run(
                [sys.executable, "-c", "\n".join(code_blocks("docs/apps.md", "python"))],
                env=environment(MELDHOUSE_URL=server.url, PUSH_TOKEN="phone-1", NO_PROXY="*"),
                capture_output=True,
                text=True,
                timeout=120,
            )
    assert done.returncode == 0, done.stderr
    assert "Caught up: Noor discarded" in done.stdout
    assert done.stdout.endswith("Live: message\nPush: delivered\n")
    message = fcm.calls[-1].json()["message"]
    assert (message["token"], message["notification"]["title"]) == ("phone-1", "Your turn")
