"""Makes what a test meets in its own process the same in every run: cards, ids, codes, examples.

Each test has its own. Set TEST_SEED to any text to meet others. A real server draws for itself.
"""

import os
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis.internal.conjecture import providers


@pytest.fixture(autouse=True)
def _same_cards_and_ids(request):
    seed = f"{os.environ.get('TEST_SEED', '')} {request.node.nodeid}"
    # Apart, so that code which draws one more id changes no test's cards.
    cards, texts, deals = (Random(f"{seed} {use}") for use in ("cards", "texts", "deals"))
    seeds = SimpleNamespace(token_hex=lambda size: cards.randbytes(size).hex())
    letters = SimpleNamespace(
        choice=texts.choice,
        randbits=lambda bits: sum(texts.randrange(32) << at for at in range(0, bits, 5)),
    )
    with (
        patch("players.models.secrets", seeds),
        patch("config.http.values.secrets", letters),
        patch("games.challenges.actions.randbelow", deals.randrange),
    ):
        yield


@pytest.fixture(autouse=True)
def _same_examples():
    """Even with `derandomize`, Hypothesis draws on the constants of whatever has been imported."""
    with patch.object(providers, "_get_local_constants", providers.Constants):
        yield
