// What exact and sampled equity share.
#ifndef EQUITY_H
#define EQUITY_H

#include "ranking.h"

enum { MOST_SEATS = 10, WINNER_SETS = 1 << MOST_SEATS };

// As _Question in equity.py.
typedef struct {
    const double *weights;  // [seats][HOLDINGS], each from 0 to 1.
    const uint8_t *seen;    // The board, and then the dead cards.
    int seats, board_size, seen_size;
} Question;

static inline CardMask mask_of(const uint8_t *cards, int count) {
    CardMask mask = 0;
    for (int i = 0; i < count; i++) mask |= card_masks[cards[i]];
    return mask;
}

// Lists the cards that are not `gone`, and returns their number.
static inline int fill_deck(uint8_t *deck, CardMask gone) {
    int size = 0;
    for (uint8_t card = 0; card < CARDS; card++)
        if (!(card_masks[card] & gone)) deck[size++] = card;
    return size;
}

// Lists the holdings that have weight and no card that is `gone`, and returns their number.
static inline int list_holdings(uint16_t *list, const double *weights, CardMask gone) {
    int count = 0;
    for (uint16_t holding = 0; holding < HOLDINGS; holding++)
        if (weights[holding] > 0 && !(holding_pockets[holding].mask & gone))
            list[count++] = holding;
    return count;
}

// A bit for each seat that has the best hand. It has no branch to mispredict.
static inline unsigned winners_of(Ranker board, const Pocket *pockets, int seats) {
    unsigned best = 0, winners = 0;
    for (int seat = 0; seat < seats; seat++) {
        unsigned rank = rank_of(board, pockets[seat]);
        winners = (winners & -(unsigned)(rank <= best)) | (unsigned)(rank >= best) << seat;
        best = rank > best ? rank : best;
    }
    return winners;
}

// Turns what each set of winners took into each seat's share of it, and adds that to `won`.
static inline void share_out(const double *by_winners, int seats, double *won) {
    for (unsigned winners = 1; winners < 1u << seats; winners++) {
        if (by_winners[winners] == 0) continue;
        double share = by_winners[winners] / __builtin_popcount(winners);
        for (int seat = 0; seat < seats; seat++)
            if (winners >> seat & 1) won[seat] += share;
    }
}

#endif
