from tests.client import Api, ok


def test_a_new_account_can_sign_in_again(anyone):
    keys = {"username": "Marta", "password": "plum orchard 9"}
    made = ok(anyone.post("/players", keys))
    again = ok(anyone.post("/tokens", keys | {"username": "MARTA"}))
    assert ok(Api(again["token"]).get("/me"))["id"] == made["player"]["id"]
    assert ok(anyone.post("/guests"))["player"]["name"].startswith("Guest ")
