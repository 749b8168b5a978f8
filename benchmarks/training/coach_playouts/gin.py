"""Playing out moves of gin and Knock Rummy in their trainer's simulator, at a level score."""

from dataclasses import astuple

import numpy as np

from benchmarks.training import expert_knock
from benchmarks.training.expert_gin import course
from benchmarks.training.expert_gin.deals import Deals
from benchmarks.training.expert_gin.games import Games, showdowns
from benchmarks.training.expert_gin.moves import FINISH, NOBODY, OFFER, START, Seat, Table
from engine import Knock, Take
from engine.bots.expert._gin_duel.clues import HAND, clues, progress
from engine.bots.expert._gin_duel.trails import recall
from engine.bots.expert._gin_duel.weighing import chances
from engine.bots.expert.network import model
from engine.cards import JOKER
from engine.solver import least_deadwood, mask_of
from engine.solver.one_deck import cards_of

COURSES = {"gin": course.COURSE, "knock": expert_knock.COURSE}
_HANDS_TRIED = 20_000
_ALIKE = 40  # real hands, whose deadwood the rival's may have


class Simulator:
    """A rival's hand is far better than a random one, and what it threw tells of what it holds.

    So its cards are drawn by the odds of the expert's reader. Of many such hands, one is chosen
    with the deadwood that a real rival had after about as many turns and takes.
    """

    def __init__(self, key, moments, chance):
        usual = COURSES[key]
        experts = [(Seat(), 1)]
        self.course = usual._replace(rules=usual.rules[:1], learners=experts, field=experts)
        self.reader, self.judge, self.chance = model(f"{key}_reader"), model(key), chance
        self.real = np.array([_rivals_progress(moment) for moment in moments])

    def leads(self, position, moves, count):
        """Return the seat's lead after each move (a column), on each shuffle (a row)."""
        sight, own, rival = recall(position, self.course.rules[0][0].limit, 0.0)
        hands, decks = self._hidden(sight, own, rival, count)
        deals = Deals(Games(self.course, count * len(moves), self.chance))
        deals.games.seats["hand"][:, 0] = mask_of(position.hand)
        deals.games.seats["hand"][:, 1] = np.repeat(hands, len(moves))
        deals.trails[:, 0], deals.trails[:, 1] = astuple(own), astuple(rival)
        for column, move in enumerate(moves):
            deals.tables[column :: len(moves)] = astuple(self._table(position, sight, move[0]))
        leads = deals.resume(np.repeat(decks, len(moves), axis=0), self.reader, self.judge)
        return leads.reshape(count, len(moves))

    def _table(self, position, sight, action):
        top = position.pile[-1] if position.pile else JOKER
        if position.starting:
            phase, card = OFFER if sight.offered else START, JOKER if type(action) is Take else top
        else:
            phase, card = FINISH, action.card
        pile, wall = mask_of(position.pile), max(self.course.duel.wall, 0)
        shown = sight.stock, pile, top, sight.stays, sight.limit, wall
        return Table(0, phase, *shown, NOBODY, 0, card, isinstance(action, Knock))

    def _hidden(self, sight, own, rival, count):
        """Return hands for the rival, and for each a deck that begins with its stock."""
        unseen, deal = np.array(cards_of(sight.unseen)), progress(sight, rival)
        rows = [clues(card, sight, own, rival) + deal for card in unseen.tolist()]
        held = chances(self.reader(np.array(rows, np.float32)))[:, 0].clip(1e-4, 1 - 1e-4)
        # Pareto sampling: each card is among the lowest keys with nearly its own chance.
        keys = self.chance.logistic(size=(_HANDS_TRIED, len(unseen))) - np.log(held / (1 - held))
        unknown, cards = HAND - rival.taken.bit_count(), unseen[keys.argsort(axis=1)]
        hands = (1 << cards[:, :unknown]).sum(axis=1) | rival.taken
        deadwoods = showdowns(self.course._replace(is_gin=False), hands, hands)[1][:, 0]
        apart = np.abs(self.real[:, :2] - (rival.turns, rival.takes)).sum(axis=1)
        alike = self.real[apart <= np.sort(apart)[:_ALIKE][-1], 2]
        targets, picked = self.chance.choice(alike, count), np.empty(count, int)
        for target in np.unique(targets):
            misses, wanted = np.abs(deadwoods - target), targets == target
            picked[wanted] = self.chance.choice(
                np.flatnonzero(misses == misses.min()), wanted.sum()
            )
        decks = np.zeros((count, JOKER), np.int64)
        decks[:, : sight.stock] = self.chance.permuted(cards[picked, unknown:], axis=1)
        return hands[picked], decks


def _rivals_progress(moment):
    """Return how often the rival has discarded and taken, and its deadwood."""
    rival = 1 - moment.seat
    done = [event.type for event in moment.seen if event.seat == rival]
    deadwood = least_deadwood(mask_of(moment.before.table.hands[rival]))
    return done.count("discarded"), done.count("took"), deadwood
