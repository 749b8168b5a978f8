"""A bot that knows no rules: it plays from `legal` and `arrangement` alone."""

from random import Random

from engine import View, parse_move
from engine.actions import Action

_PREFERRED = ("declare", "knock", "meld", "lay_off", "draw", "pass", "take")


def play(view: View, rng: Random, careless: bool) -> tuple[Action, ...]:
    assert view.you is not None
    legal = view.you.legal
    for kind in _PREFERRED:
        for entry in legal:
            if entry.type == kind:
                return parse_move(entry.text)
    deadwood = [e for e in legal if e.card in view.you.arrangement.deadwood] or list(legal)
    if careless:
        return parse_move(rng.choice(deadwood).text)
    return parse_move(max(deadwood, key=lambda e: "XA23456789TJQK".index((e.card or "X")[0])).text)
