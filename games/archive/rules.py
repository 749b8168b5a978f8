"""A game's rules, as the JSON that was stored, compressed."""

from games.archive import coding

# Texts that rules are likely to hold, and that then cost two or three bytes. Any other text is kept
# just as well, only longer. This is part of format 1, and must not follow changes of options.
_USUAL = (
    b'"clean_books":2,"dirty_books":2,"pile_cards":7,"red_three_penalty":300}'
    b'{"target":5000,"deals":null,"cards_drawn":2,"canastas_needed":2,"more_naturals":false}'
    b'{"deals":7,"reshuffles":2,"swap_wilds":false,"card_values":"pips","last_deal":"whole_hand",'
    b'"contract_wins":false,"contracts":null,"cards_dealt":null,"wilds":"deal","buys":0,'
    b'"buy_cards":1}'
    b'{"deals":2,"reshuffles":2,"pool":null,"wrong_declaration":"refuse","both_runs_needed":false}'
    b'{"target":500,"deals":null,"decks":1,"jokers":1,"free_top_card":true,"card_values":"pips",'
    b'"must_discard":false,"partners":false}'
    b'{"target":100,"deals":null,"knock_limit":10,"gin_bonus":25,"undercut_bonus":25,'
    b'"big_gin_bonus":31,"oklahoma":false,"game_bonus":0,"box_bonus":0}'
    b'{"target":100,"deals":null,"reshuffles":2,"scoring":"winner","one_meld_per_turn":false,'
    b'"lay_off_needs_meld":false,"ace_high":false,"decks":1,"jokers":0,"swap_wilds":false}'
    b',"teams":[0,1,2,3],"revision":2},"teams":[0,1],"revision":2,"board":1,"first":0,'
    b'"match_options":{"variant":"","seats":2,"options":{"target":null,"deals":1,'
)


def write(stored_rules: str) -> bytes:
    return coding.deflate(stored_rules.encode(), usual=_USUAL)


def read(data: bytes) -> str:
    return coding.inflate(data, usual=_USUAL).decode()
