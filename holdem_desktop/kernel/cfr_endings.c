// What every holding wins when the hand ends: by a fold, at a showdown, or by seeing a flop.

#include "cfr.h"

// A pot that k players split is worth the integral of t^(k-1) from 0 to 1. These are the points
// and weights of Gauss's rule: n points are exact for up to 2n - 1 rivals.
static const float POINTS[3][3] = {{0.5f}, {0.2113249f, 0.7886751f}, {0.1127017f, 0.5f, 0.8872983f}};
static const float WEIGHTS[3][3] = {{1.0f}, {0.5f, 0.5f}, {0.2777778f, 0.4444444f, 0.2777778f}};

// How much of a range each holding can meet: all of it, less what shares a card with it.
static void meet(const Game *game, const Deal *deal, const lanes *reach, const lanes *by_card,
                 const lanes *total, lanes *met) {
    for (int i = 0; i < deal->count; i++) {
        lanes blocked = by_card[deal->cards[i][0]] + by_card[deal->cards[i][1]];
        met[i] = *total - game->card_share * blocked + deal->same_row[i] * reach[i];
    }
}

static void count_range(const Game *game, const Deal *deal, const lanes *reach, lanes *met) {
    lanes by_card[CARDS] = {0}, total = {0};
    for (int i = 0; i < deal->count; i++) {
        total += reach[i];
        by_card[deal->cards[i][0]] += reach[i];
        by_card[deal->cards[i][1]] += reach[i];
    }
    meet(game, deal, reach, by_card, &total, met);
}

static void sweep_range(const Game *game, const Deal *deal, const lanes *reach, lanes *met,
                        lanes *beaten, lanes *tied) {
    lanes by_card[CARDS] = {0}, total = {0};
    for (int first = 0, end; first < deal->count; first = end) {
        end = deal->tie_end[first];
        for (int i = first; i < end; i++)
            beaten[i] = total - by_card[deal->cards[i][0]] - by_card[deal->cards[i][1]];
        for (int i = first; i < end; i++) {
            total += reach[i];
            by_card[deal->cards[i][0]] += reach[i];
            by_card[deal->cards[i][1]] += reach[i];
        }
        for (int i = first; i < end; i++) {
            lanes blocked = by_card[deal->cards[i][0]] + by_card[deal->cards[i][1]];
            tied[i] = total - blocked + deal->same_row[i] * reach[i] - beaten[i];
        }
    }
    meet(game, deal, reach, by_card, &total, met);
}

// The odds against each starting hand, heads-up with this range.
static void odds_against(const Game *game, const lanes *reach, const lanes *met, lanes *odds) {
    enum { AT_ONCE = 13 };  // It divides 169, and its sums fit in the registers.
    for (int first = 0; first < game->rows; first += AT_ONCE) {
        lanes won[AT_ONCE] = {0};
        const float *wins = game->wins + first;
        for (int rival = 0; rival < game->rows; rival++, wins += game->rows)
            for (int i = 0; i < AT_ONCE; i++) won[i] += wins[i] * reach[rival];
        for (int i = 0; i < AT_ONCE; i++) {
            lanes lost = met[first + i] - won[i];
            odds[first + i] = POSITIVE_PART(lost) / (won[i] + TINY);
        }
    }
}

typedef struct {
    int slots, count;
    const lanes *met, *beaten, *tied;  // By slot and holding. Before the flop, `beaten` is odds.
} Rivals;

static void add_showdown(const Rivals *rivals, int own, int contenders, const lanes *gain,
                         lanes *values) {
    int count = rivals->count, others = __builtin_popcount((unsigned)contenders) - 1;
    int rule = others <= 1 ? 0 : others <= 3 ? 1 : 2;
    for (int i = 0; i < count; i++) {
        lanes share = {0};
        for (int point = 0; point <= rule; point++) {
            lanes chance = ALL_LANES(WEIGHTS[rule][point]);
            for (int slot = 0, at = i; slot < rivals->slots; slot++, at += count)
                if (slot != own)
                    chance *= contenders >> slot & 1
                                  ? rivals->beaten[at] + POINTS[rule][point] * rivals->tied[at]
                                  : rivals->met[at];
            share += chance;
        }
        values[i] += *gain * share;
    }
}

// One player's share of a pot before the flop, times the chance of meeting the others. Returns its
// mean over the range in `mean`. Odds against several rivals add up to give the equity. The part
// of it that is realised is linear in the hand's features, its equity, its whole range's equity,
// and the product of those two.
static void realise(const Game *game, const Rivals *rivals, int own, int contenders,
                    const lanes *reach, const lanes *coefficients, lanes *shares, lanes *mean) {
    int count = rivals->count, features = game->features;
    lanes chances[STARTING_HANDS], met = ALL_LANES(TINY), won = {0};
    for (int i = 0; i < count; i++) {
        lanes odds = ALL_LANES(1.0f), chance = ALL_LANES(1.0f);
        for (int slot = 0, at = i; slot < rivals->slots; slot++, at += count)
            if (slot != own) {
                chance *= rivals->met[at];
                if (contenders >> slot & 1) odds += rivals->beaten[at];
            }
        chances[i] = chance;
        shares[i] = 1.0f / odds;
        met += reach[i] * chance;
        won += reach[i] * chance * shares[i];
    }
    lanes range_equity = won / met, total = {0};
    lanes slope = coefficients[features] + coefficients[features + 2] * range_equity;
    for (int i = 0; i < count; i++) {
        lanes realised = slope * shares[i] + coefficients[features + 1] * range_equity;
        for (int feature = 0; feature < features; feature++)
            realised += coefficients[feature] * game->feature_values[i * features + feature];
        shares[i] *= chances[i] * POSITIVE_PART(realised);
        total += reach[i] * shares[i];
    }
    *mean = total / met;
}

// The shares are scaled to add up to the pot, or a flop could make or lose chips for everyone.
static void add_flop(const Game *game, const Rivals *rivals, int contenders,
                     const lanes *const *reach, const lanes *gains, const lanes *coefficients,
                     lanes *values, lanes *shares) {
    int count = rivals->count;
    lanes total = ALL_LANES(1e-6f), mean;
    for (int own = 0; own < rivals->slots; own++)
        if (contenders >> own & 1) {
            realise(game, rivals, own, contenders, reach[own],
                    coefficients + own * (game->features + EQUITY_TERMS), shares + own * count, &mean);
            total += mean;
        }
    for (int own = 0; own < rivals->slots; own++) {
        lanes gain = gains[own] / total;
        for (int at = own * count; contenders >> own & 1 && at < (own + 1) * count; at++)
            values[at] += gain * shares[at];
    }
}

// Two players and one pot at most: the same sums as below, without the loops over rivals.
static void value_two_players(const Rivals *rivals, const lanes *payoffs, int pots, lanes *values) {
    int count = rivals->count;
    for (int own = 0; own < 2; own++, values += count) {
        int at = (1 - own) * count;
        lanes sure = payoffs[own];
        if (!pots) {
            for (int i = 0; i < count; i++) values[i] = sure * rivals->met[at + i];
            continue;
        }
        lanes gain = payoffs[2 + own];
        for (int i = 0; i < count; i++, at++)
            values[i] =
                sure * rivals->met[at] + gain * (rivals->beaten[at] + 0.5f * rivals->tied[at]);
    }
}

void value_ending(const Game *game, const Deal *deal, const Group *group, const LaterNode *node,
                  const lanes *const *reach, lanes *values, lanes *scratch) {
    int slots = group->slots, count = deal->count, showing = 0;
    const int32_t *contenders = game->contenders + node->first_pot;
    const lanes *payoffs = game->payoffs + group->first_payoff + node->payoffs;
    lanes *met = scratch, *beaten = met + slots * count, *tied = beaten + slots * count;
    for (int pot = 0; pot < node->pots; pot++) showing |= contenders[pot];

    for (int slot = 0, at = 0; slot < slots; slot++, at += count) {
        int shows = showing >> slot & 1;
        if (shows && !game->wins) {
            sweep_range(game, deal, reach[slot], met + at, beaten + at, tied + at);
            continue;
        }
        count_range(game, deal, reach[slot], met + at);
        if (shows) odds_against(game, reach[slot], met + at, beaten + at);
    }

    Rivals rivals = {slots, count, met, beaten, tied};
    if (slots == 2 && node->pots <= 1 && !game->wins) {
        value_two_players(&rivals, payoffs, node->pots, values);
        return;
    }
    for (int own = 0; own < slots; own++) {
        lanes *sure = values + own * count;
        for (int i = 0; i < count; i++) sure[i] = payoffs[own];
        for (int slot = 0; slot < slots; slot++)
            if (slot != own)
                for (int i = 0; i < count; i++) sure[i] *= met[slot * count + i];
    }
    for (int pot = 0; pot < node->pots; pot++) {
        const lanes *gains = payoffs + (1 + pot) * slots;
        if (game->wins) {  // Nothing ties before the flop, so that array is free.
            const lanes *coefficients = payoffs + (1 + node->pots) * slots;
            add_flop(game, &rivals, contenders[pot], reach, gains, coefficients, values, tied);
            continue;
        }
        for (int own = 0; own < slots; own++)
            if (contenders[pot] >> own & 1)
                add_showdown(&rivals, own, contenders[pot], gains + own, values + own * count);
    }
}
