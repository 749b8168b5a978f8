import random

import pytest
from django.contrib import admin
from django.db import IntegrityError

from players.models import Player
from players.ratings.actions import Placing, rate_game, unrate_game
from players.ratings.models import Rating, RatingChange
from players.ratings.skill import Skill, skills_after
from tests.games.tables import at_once

NEW = Skill(1500, 500)


@pytest.fixture
def ids(db):
    return [Player.objects.create_user(name).pk for name in ("ida", "jon", "kit", "lou")]


def win(game_id, winner, loser, variant="gin"):
    placings = [Placing(winner, 0, 0), Placing(loser, 1, 1)]
    rate_game(game_id=game_id, variant=variant, placings=placings)


def standing(player_id, variant="gin"):
    rating = Rating.objects.get(player_id=player_id, variant=variant)
    return rating.mu, rating.sigma, rating.games


def after(*places):
    """Rate newcomers, each given as (team, rank), and return their new ratings."""
    placings = [Placing(str(index), *place) for index, place in enumerate(places)]
    skills = skills_after(placings, {each.player_id: NEW for each in placings})
    return [skills[each.player_id].mu for each in placings]


def test_a_first_win_moves_both_ratings_as_the_weng_lin_formula_says(ids):
    win("g1", ids[0], ids[1])
    variance = 500**2 + 5**2
    gain = variance / (2 * (variance + 250**2)) ** 0.5 / 2
    assert standing(ids[0])[0] == pytest.approx(1500 + gain)
    assert standing(ids[1])[0] == pytest.approx(1500 - gain)
    assert standing(ids[0])[1] < 500


def test_each_variant_has_its_own_rating(ids):
    win("g1", ids[0], ids[1])
    win("g2", ids[1], ids[0], "canasta")
    assert standing(ids[0]) == standing(ids[1], "canasta")


def test_a_game_rated_twice_counts_once(ids):
    win("g1", ids[0], ids[1])
    once = standing(ids[0])
    win("g1", ids[0], ids[1])
    assert standing(ids[0]) == once


def test_the_database_refuses_a_second_change_for_one_game(ids):
    win("g1", ids[0], ids[1])
    twin = RatingChange.objects.first()
    twin.pk = None
    with pytest.raises(IntegrityError):
        twin.save()


def test_a_game_with_one_side_is_not_rated(ids):
    rate_game(game_id="g1", variant="gin", placings=[Placing(ids[0], 0, 0), Placing(ids[1], 0, 0)])
    assert not Rating.objects.exists()


def test_places_are_rewarded_in_order_and_ties_alike():
    last, first, second, also_second = after((0, 3), (1, 0), (2, 1), (3, 1))
    assert first > second > last
    assert second == pytest.approx(also_second)
    assert after((0, 0), (1, 0)) == pytest.approx([1500, 1500])


def test_partners_win_and_lose_together():
    north, east, south, west = after((0, 0), (1, 1), (0, 0), (1, 1))
    assert north == south > 1500 > east == west


def test_a_leaver_loses_though_their_partner_wins():
    stayed = after((0, 0), (1, 1), (0, 0), (1, 1))
    partner, east, leaver, west = after((0, 0), (1, 1), (0, 2), (1, 1))
    assert (partner, east, west) == (stayed[0], stayed[1], stayed[3])
    assert leaver == pytest.approx(east)


def test_no_leaver_ever_gains():
    chance = random.Random(4)
    for _ in range(200):
        before = {
            name: Skill(chance.uniform(500, 2500), chance.uniform(40, 500)) for name in "nesw"
        }
        placings = [
            Placing("n", 0, 0),
            Placing("e", 1, 1),
            Placing("s", 0, chance.choice([1, 2])),
            Placing("w", 1, 1),
        ]
        assert skills_after(placings, before)["s"].mu <= before["s"].mu


def test_annulling_the_last_game_restores_ratings_exactly(ids):
    win("g1", ids[0], ids[1])
    before = standing(ids[0]), standing(ids[1])
    win("g2", ids[1], ids[0])
    unrate_game(game_id="g2")
    unrate_game(game_id="g2")
    assert (standing(ids[0]), standing(ids[1])) == before


def test_annulling_an_earlier_game_keeps_what_later_games_gave(ids):
    win("g1", ids[0], ids[1])
    middle = standing(ids[0])[0]
    win("g2", ids[0], ids[2])
    later_gain = standing(ids[0])[0] - middle
    unrate_game(game_id="g1")
    mu, sigma, games = standing(ids[0])
    assert (mu, games) == (pytest.approx(1500 + later_gain), 1)
    assert sigma < 500
    assert standing(ids[1]) == (1500, 500, 0)


def test_an_annulled_game_can_be_rated_again(ids):
    win("g1", ids[0], ids[1])
    winner = standing(ids[0])
    unrate_game(game_id="g1")
    win("g1", ids[1], ids[0])
    assert standing(ids[1]) == winner


@pytest.mark.both_databases
@pytest.mark.django_db(transaction=True)
def test_games_that_end_together_are_each_rated_once(ids):
    def end(number):
        return lambda: win(f"g{number}", ids[number % 2], ids[1 - number % 2])

    at_once(*[end(number) for number in range(6) for _twice in range(2)])
    assert standing(ids[0])[2] == standing(ids[1])[2] == 6
    assert RatingChange.objects.count() == 12


def test_staff_can_read_ratings_but_not_change_them(ids, rf):
    win("g1", ids[0], ids[1])
    request = rf.get("/")
    request.user = Player.objects.create_superuser("root")
    for model, shown in ((Rating, "1658"), (RatingChange, "1500 to 1658")):
        page = admin.site.get_model_admin(model)
        assert shown in page.changelist_view(request).rendered_content
        assert not page.has_add_permission(request)
        assert not page.has_change_permission(request)
        assert not page.has_delete_permission(request)
