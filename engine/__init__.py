"""The rules of seven rummy games: pure, immutable, and free of Django. See docs/engine.md."""

from engine.actions import (
    Action,
    Declare,
    Discard,
    Draw,
    Drop,
    Knock,
    LayMelds,
    LayOff,
    Pass,
    Take,
)
from engine.catalog import Options, Rules, VariantInfo, describe_variant, make_rules, variant_for
from engine.events import Event, EventView, event_view
from engine.hands import MAX_CHECKED_CARDS, Arrangement, check_hand
from engine.json_actions import ActionView, parse_actions
from engine.notation import MAX_ACTIONS, MAX_MOVE_CHARS, format_move, parse_move
from engine.options import OptionInfo
from engine.record import (
    RECORD_FORMAT,
    Record,
    RecordedDeal,
    RecordedEnd,
    RecordedMove,
    RecordedPlayer,
    make_record,
    replay,
)
from engine.referee import apply, autoplay, end_game, leave, legal_actions, new_game
from engine.refusal import Refusal
from engine.scoring import MeldView, ScoreItem, ScoreRow, ShownHand
from engine.setup import Setup, parse_setup
from engine.shuffle import commitment
from engine.state import STATE_FORMAT, State, dump_state, load_state
from engine.variant import Contract, Variant
from engine.variants import VARIANTS
from engine.verify import MAX_RECORD_BYTES, verify_record
from engine.views import SeatView, TableView, TurnView, View, YouView, view

__all__ = [
    "MAX_ACTIONS",
    "MAX_CHECKED_CARDS",
    "MAX_MOVE_CHARS",
    "MAX_RECORD_BYTES",
    "RECORD_FORMAT",
    "STATE_FORMAT",
    "VARIANTS",
    "Action",
    "ActionView",
    "Arrangement",
    "Contract",
    "Declare",
    "Discard",
    "Draw",
    "Drop",
    "Event",
    "EventView",
    "Knock",
    "LayMelds",
    "LayOff",
    "MeldView",
    "OptionInfo",
    "Options",
    "Pass",
    "Record",
    "RecordedDeal",
    "RecordedEnd",
    "RecordedMove",
    "RecordedPlayer",
    "Refusal",
    "Rules",
    "ScoreItem",
    "ScoreRow",
    "SeatView",
    "Setup",
    "ShownHand",
    "State",
    "TableView",
    "Take",
    "TurnView",
    "Variant",
    "VariantInfo",
    "View",
    "YouView",
    "apply",
    "autoplay",
    "check_hand",
    "commitment",
    "describe_variant",
    "dump_state",
    "end_game",
    "event_view",
    "format_move",
    "leave",
    "legal_actions",
    "load_state",
    "make_record",
    "make_rules",
    "new_game",
    "parse_actions",
    "parse_move",
    "parse_setup",
    "replay",
    "variant_for",
    "verify_record",
    "view",
]
