"""Playing out Canasta's moves in its trainer's simulator."""

import numpy as np

from benchmarks.training.expert_canasta import compiled, table
from engine import Take
from engine.bots.expert._canasta_family import places as at
from engine.bots.expert._canasta_family.moves import after_move
from engine.bots.expert._canasta_family.reading import seats_of, sides_of, sight_of
from engine.bots.expert._canasta_family.terms import KIND, terms_of
from engine.bots.expert.network import model

_NO_LESSONS = np.empty((0, 0), np.float32), np.empty((0, 0)), np.empty((0, 0), np.float32)


class Simulator:
    """The other seats keep what they were seen to take. All other unseen cards are shuffled."""

    def __init__(self, key, moments, chance):
        self.network, self.chance = compiled.prepared(model(key)), chance

    def leads(self, position, moves, count):
        """Return the side's lead after each move (a column), on each shuffle (a row)."""
        sight, team = sight_of(position), position.me.team
        before, dealt = np.array(sight), _table(position)
        starts = [_start(position, sight, move) for move in moves]
        leads = np.empty((count, len(moves)))
        for row in leads:
            hands, stock = self._hidden(before, dealt.seats, position.seat)
            for column, start in enumerate(starts):
                fresh = [np.copy(each) for each in dealt._replace(hands=hands, stock=stock)[:-4]]
                each = table.Table(*fresh, *dealt[-4:])
                points = compiled.resume(each, self.network, before, *start)
                row[column] = points[team] - np.delete(points, team).mean()
        return leads

    def _hidden(self, sight, seats, seat):
        """Deal the unseen cards again. A red three would have been laid out, so none is in hand."""
        unseen = np.repeat(np.arange(at.KINDS), sight[at.UNSEEN : at.UNSEEN + at.KINDS])
        cards = self.chance.permutation(unseen[unseen != at.RED_THREE])
        hands = seats[:, at.KNOWN : at.KNOWN + at.KINDS].copy()
        hands[seat] = sight[at.HAND : at.HAND + at.KINDS]
        for hand, held in zip(hands, seats[:, at.CARDS], strict=True):
            dealt, cards = np.split(cards, [held - hand.sum()])
            hand += np.bincount(dealt, minlength=at.KINDS)
        return hands, self.chance.permutation(np.append(cards, unseen[unseen == at.RED_THREE]))


def _table(position):
    """Return the table with no hidden cards."""
    seats, variant = np.array(seats_of(position)), position.variant
    pile, counters = np.zeros(len(variant.pack()), np.int64), np.zeros(table.COUNTERS, np.int64)
    pile[: len(position.pile)] = [KIND[card] for card in position.pile]
    counters[table.DEPTH], counters[table.TURNS] = len(position.pile), position.seat
    feet = np.zeros((len(seats), at.KINDS), np.int64)
    shown = np.array(terms_of(variant)), np.array(sides_of(position)), seats
    styles = np.zeros(len(seats)), np.zeros(len(seats), np.bool_)
    return table.Table(*shown, None, feet, None, pile, counters, *styles, False, *_NO_LESSONS)


def _start(position, sight, move):
    if position.starting and not isinstance(move[0], Take):
        return table.LEAVES, np.array(sight)
    stage = table.TAKES if position.starting else table.ENDS
    return stage, np.array(after_move(position, sight, move))
