"""A match is told as one thing."""

import pytest
from django.utils import timezone

from games.actions.timeouts import ring_next_alarm
from players.notifications import outbox
from players.notifications.models import Delivery
from tests.client import ok
from tests.games.tables import move, pass_turn, start, stored
from tests.games.test_notices import _everyone_can_be_reached, hold_everything, told  # noqa: F401


def start_match(*players, variant="gin", boards=4, **request):
    first = start(*players, variant=variant, boards=boards, **request)
    return [f"/games/{each.id}" for each in stored(first).all_boards]


def waiting(player, boards):
    return [path for path in boards if stored(path).turn_player == player.player]


def visit(player, boards):
    for path in waiting(player, boards):
        pass_turn(player, path)


def knock(player, path):
    drawn = ok(move(player, path, "draw"))["you"]["drawn"][0]
    assert ok(move(player, path, f"knock {drawn}"))["status"] == "finished"


def next_push(player):
    """Return what the player's latest notice would say if it were sent now."""
    outbox.address_notices()
    delivery = Delivery.objects.filter(notice__player=player.player).latest("created_at")
    return next(outbox.clear_for_sending([delivery], now=timezone.now()))[1].push


def kinds(player):
    return [kind for kind, _ in told(player)]


def test_boards_that_come_one_by_one_give_one_call_until_all_are_played(ada, ben):
    boards = start_match(ada, ben)
    assert told(ada) == [("your_turn", "It is your turn on 2 boards of Gin Rummy with Ben.")]
    visit(ben, boards)
    assert (kinds(ada), kinds(ben)) == (["your_turn"], [])
    visit(ada, boards)
    assert (kinds(ada), kinds(ben)) == (["your_turn"], ["your_turn"])
    visit(ben, boards)
    assert (kinds(ada), kinds(ben)) == (["your_turn"] * 2, ["your_turn"])


def test_the_call_counts_the_boards_as_it_goes_out_and_leads_to_the_most_urgent(ada, ben, settings):
    settings.PUBLIC_URL = "https://cards.example"
    boards = start_match(ada, ben)
    played, urgent = waiting(ada, boards)
    visit(ben, boards)
    pass_turn(ada, played)
    push = next_push(ada)
    assert push.text == "It is your turn on 3 boards of Gin Rummy with Ben."
    assert (push.game, push.tag) == (stored(urgent).id, stored(boards[0]).id)
    assert push.url == f"https://cards.example/#{urgent}"


def test_a_held_call_is_withdrawn_only_when_no_board_waits(ada, ben):
    boards = start_match(ada, ben)
    hold_everything()
    fates = []
    for path in waiting(ada, boards):
        pass_turn(ada, path)
        fates.append(Delivery.objects.get().status)
    assert fates == ["held", "cancelled"]


@pytest.mark.parametrize("bank", [0, 7200])
def test_boards_that_run_low_together_give_one_warning(ada, ben, bank):
    boards = start_match(ada, ben, clock={"turn_seconds": 90_000, "bank_seconds": bank})
    now = max(stored(path).alarm for path in boards)
    while ring_next_alarm(now=now):
        pass
    warning = "You have 5 hours left to move in Gin Rummy with Ada."
    assert (kinds(ada), told(ben)) == (["your_turn", "time_low"], [("time_low", warning)])


def test_a_warning_leads_to_a_board_that_is_still_low(ada, ben):
    boards = start_match(ada, ben)
    now = max(stored(path).alarm for path in boards)
    while ring_next_alarm(now=now):
        pass
    played, left = waiting(ada, boards)
    pass_turn(ada, played)
    push = next_push(ada)
    assert (push.kind, push.game) == ("time_low", stored(left).id)


def test_an_invitation_is_one_notice_which_goes_with_the_match(ada, ben):
    boards = start_match(ada, invite=[ben.player.id])
    hold_everything()
    ok(ada.post(f"{boards[2]}/resign"))
    assert told(ben) == [("invited", "You are invited to Gin Rummy with Ada.")]
    assert Delivery.objects.get().status == "cancelled"


def test_only_the_last_boards_end_is_told_and_by_who_won_the_match(ada, ben):
    first, second = start_match(ada, ben, variant="knock", boards=2)
    for path in (first, second):
        assert "game_over" not in kinds(ada) + kinds(ben)
        knock(ada if stored(path).turn_player == ada.player else ben, path)
    winners = ok(ada.get(first.replace("games", "matches")))["winners"]
    for seat, (player, other) in enumerate([(ada, "Ben"), (ben, "Ada")]):
        words = "You won the match" if seat in winners else "The match is over"
        endings = [text for kind, text in told(player) if kind == "game_over"]
        assert endings == [f"{words}: Knock Rummy with {other}."]


def test_whoever_won_the_first_board_and_then_resigns_is_not_told_that_they_won(ada, ben):
    first, second = start_match(ada, ben, variant="knock", boards=2)
    knock(ada if stored(first).turn_player == ada.player else ben, first)
    leaver, stayer = (ada, ben) if stored(first).roster[0].won else (ben, ada)
    ok(leaver.post(f"{second}/resign"))
    assert told(leaver)[-1][1].startswith("The match is over")
    assert told(stayer)[-1][1].startswith("You won the match")
