"""The CFR pass, slowly: dense matrices in place of sweeps, and one end at a time."""

from collections import defaultdict
from math import prod

import numpy as np

from holdem_desktop.kernel.cfr import BUCKETS, EQUITY_TERMS, Sums, Turn

UNREACHED = 0.02


def matched(regrets, allowed=1):
    positive = (np.maximum(regrets, 0) + 1e-30) * allowed
    return positive / positive.sum(axis=0)


class Twin:
    def __init__(self, game, schedule):
        self.game, self.schedule = game, schedule
        _, self.players, rows = game.deals.weights.shape
        size = len(game.tree) + self.players
        self.regrets, self.predicted, *sums = np.zeros((5, size, rows))
        self.sums, self.later_regrets = Sums(*sums), defaultdict(lambda: 0)
        self.ends = {
            end: (each, lane) for each in game.continuations for lane, end in enumerate(each.ends)
        }

    def run(self):
        for iteration in range(len(self.schedule.regret_weights)):
            self.iteration = iteration
            self.deal(self.iteration % len(self.game.deals.weights))
            reach = dict(enumerate(self.weights))
            for player, value in self.present(0, reach).items():
                row, weight = len(self.game.tree) + player, self.average * self.weights[player]
                self.sums.values[row] += weight * value
                self.sums.chances[row] += weight * self.meeting(reach, player)
        return self.sums

    def deal(self, number):
        deals = self.game.deals
        self.weights, self.buckets = deals.weights[number].astype(float), deals.buckets[number]
        cards, ranks = deals.cards[number], deals.ranks[number].astype(int)
        shared = (cards[:, None, :, None] == cards[None, :, None, :]).sum(axis=(2, 3))
        self.apart = 1 - deals.card_share * shared + np.diag(deals.same_row)
        self.beats = self.apart * (ranks[:, None] > ranks)
        self.ties = self.apart * (ranks[:, None] == ranks)
        self.on_board = ranks > 0
        self.average = self.schedule.average_weights[self.iteration]
        self.weight = self.schedule.regret_weights[self.iteration]

    def meeting(self, reach, own):
        return prod(self.apart @ each for player, each in reach.items() if player != own)

    def present(self, index, reach):
        game, node = self.game, self.game.tree[index]
        if node.actor < 0:
            continuation, lane = self.ends[index]
            players = continuation.players[:, lane].tolist()
            by_slot = {slot: reach[player] for slot, player in enumerate(players)}
            values = self.later(index, 0, by_slot)
            return {player: values[slot] for slot, player in enumerate(players)}
        actor, children = node.actor, slice(node.first_child, node.first_child + node.children)
        allowed = 1 if game.allowed is None else game.allowed[children]
        chosen, own = matched(self.predicted[children], allowed), self.weights[actor]
        played = chosen + game.habit_shares[actor] * (game.habits[children] - chosen)
        values, by_action = defaultdict(lambda: 0), []
        for action, chances in enumerate(played):
            child, below = node.first_child + action, reach | {actor: reach[actor] * chances}
            folded = below.pop(actor) if node.may_fold and not action else None
            found = self.present(child, below)
            if folded is not None:
                found = {player: value * (self.apart @ folded) for player, value in found.items()}
                found[actor] = (
                    game.fold_values[child] * self.meeting(reach, actor) * np.ones(len(own))
                )
            by_action.append(found.pop(actor))
            for player, value in found.items():
                values[player] += value
        self.sums.strategy[children] += self.average * chosen * (reach[actor] + UNREACHED * own)
        self.sums.values[children] += self.average * own * by_action
        self.sums.chances[index] += self.average * own * self.meeting(reach, actor)
        first = actor == game.tree[0].actor
        if not (self.schedule.alternates and first == self.iteration % 2):
            gain = self.weight * own * (by_action - (chosen * by_action).sum(axis=0))
            self.regrets[children] += gain
            if self.schedule.predicts:
                self.regrets[children] = np.maximum(self.regrets[children], 0)
            self.predicted[children] = self.regrets[children] + self.schedule.predicts * gain
        return {**values, actor: (played * by_action).sum(axis=0)}

    def later(self, end, index, reach):
        continuation, lane = self.ends[end]
        node = continuation.nodes[index]
        if not isinstance(node, Turn):
            return self.ending(node.contenders, node.payoffs[:, lane], reach)
        bucket, actor = self.buckets[node.street], node.slot
        children = range(node.first_child, node.first_child + node.children)
        chosen = matched(self.later_regrets[end, index] + np.zeros((len(children), BUCKETS)))
        habit_share = self.game.habit_shares[continuation.players[actor, lane]]
        played = chosen + habit_share * (continuation.habits[children, lane] - chosen)
        found = np.array([
            self.later(end, child, reach | {actor: reach[actor] * chances[bucket]})
            for child, chances in zip(children, played, strict=True)
        ])  # fmt: skip
        own = (reach[actor] + UNREACHED * self.weights.mean(axis=0)) * self.on_board
        sums = np.array([np.bincount(bucket, each * own, BUCKETS) for each in found[:, actor]])
        self.later_regrets[end, index] += self.weight * (sums - (chosen * sums).sum(axis=0))
        values = found.sum(axis=0)
        values[actor] = (played[:, bucket] * found[:, actor]).sum(axis=0)
        return values

    def ending(self, pots, payoffs, reach):
        slots = len(reach)
        values = np.ones((slots, len(self.apart)))
        for own in reach:
            values[own] *= payoffs[own] * self.meeting(reach, own)
        for number, mask in enumerate(pots, start=1):
            inside = [slot for slot in reach if mask >> slot & 1]
            if self.game.flops:
                coefficients = payoffs[(1 + len(pots)) * slots :].reshape(slots, -1)
                shares = self.flop_shares(inside, coefficients, reach)
            else:
                shares = [self.showdown_share(own, inside, reach) for own in inside]
            for own, share in zip(inside, shares, strict=True):
                values[own] += payoffs[number * slots + own] * share
        return values

    def showdown_share(self, own, inside, reach):
        """By the number of rivals who tie, the chance that nobody is better."""
        chances = [prod(self.apart @ each for slot, each in reach.items() if slot not in inside)]
        for rival in set(inside) - {own}:
            beaten, tied = self.beats @ reach[rival], self.ties @ reach[rival]
            chances = [
                a * beaten + b * tied for a, b in zip([*chances, 0], [0, *chances], strict=True)
            ]
        return sum(chance / (1 + ties) for ties, chance in enumerate(chances))

    def flop_shares(self, inside, coefficients, reach):
        wins, features = self.game.flops
        shares, total = [], 1e-6
        for own in inside:
            rivals = [reach[slot] for slot in inside if slot != own]
            equity = 1 / (1 + sum((self.apart @ each) / (each @ wins) - 1 for each in rivals))
            chance = self.meeting(reach, own)
            whole = np.average(equity, weights=reach[own] * chance)
            terms = np.column_stack([features, equity, equity * 0 + whole, equity * whole])
            assert terms.shape[1] == features.shape[1] + EQUITY_TERMS
            share = equity * np.maximum(terms @ coefficients[own], 0)
            shares.append(share * chance)
            total += np.average(share, weights=reach[own] * chance)
        return [share / total for share in shares]
