// Equity over every deal of the holdings, and every way that the board can end.
#include "equity.h"

typedef struct {
    const Question *question;
    uint16_t holdings[MOST_SEATS][HOLDINGS];
    int holding_counts[MOST_SEATS];
    Pocket pockets[MOST_SEATS];
    int64_t tries_left[MOST_SEATS], deals, most_deals, showdowns;
    double *by_winners;  // NULL to count the deals without playing them.
} Walk;

static void finish_board(Walk *walk, Board board, int to_come, const uint8_t *deck, int size,
                         double weight) {
    const int seats = walk->question->seats;
    if (to_come == 0) {
        walk->by_winners[winners_of(ranker_of(board), walk->pockets, seats)] += weight;
        walk->showdowns++;
    } else if (to_come == 1) {  // Spares the innermost loop a call.
        for (int i = 0; i < size; i++) {
            Ranker river = ranker_of(with_card(board, deck[i]));
            walk->by_winners[winners_of(river, walk->pockets, seats)] += weight;
        }
        walk->showdowns += size;
    } else {
        for (int i = to_come - 1; i < size; i++)
            finish_board(walk, with_card(board, deck[i]), to_come - 1, deck, i, weight);
    }
}

static void play_deal(Walk *walk, CardMask gone, double weight) {
    const Question *question = walk->question;
    uint8_t deck[CARDS];
    int to_come = 5 - question->board_size, size = to_come ? fill_deck(deck, gone) : 0;
    finish_board(walk, board_of(question->seen, question->board_size), to_come, deck, size, weight);
}

// Deals to `seat` and those after it. False once a limit is passed.
static bool deal_from(Walk *walk, int seat, CardMask gone, double weight) {
    if (seat == walk->question->seats) {
        if (walk->by_winners) play_deal(walk, gone, weight);
        return ++walk->deals <= walk->most_deals;
    }
    if ((walk->tries_left[seat] -= walk->holding_counts[seat]) < 0) return false;
    const double *weights = walk->question->weights + seat * HOLDINGS;
    for (int i = 0; i < walk->holding_counts[seat]; i++) {
        int holding = walk->holdings[seat][i];
        Pocket pocket = walk->pockets[seat] = holding_pockets[holding];
        if (pocket.mask & gone) continue;
        if (!deal_from(walk, seat + 1, gone | pocket.mask, weight * weights[holding])) return false;
    }
    return true;
}

static bool deal_all(Walk *walk, int64_t most_tries) {
    const Question *question = walk->question;
    CardMask gone = mask_of(question->seen, question->seen_size);
    for (int seat = 0; seat < question->seats; seat++) {
        const double *weights = question->weights + seat * HOLDINGS;
        walk->holding_counts[seat] = list_holdings(walk->holdings[seat], weights, gone);
        walk->tries_left[seat] = most_tries;
    }
    return deal_from(walk, 0, gone, 1);
}

// The ways to deal the holdings: -1 if over `most_deals`, or if a seat takes over `most_tries`.
EXPORT int64_t count_deals(const Question *question, int64_t most_deals, int64_t most_tries) {
    Walk walk = {.question = question, .most_deals = most_deals};
    return deal_all(&walk, most_tries) ? walk.deals : -1;
}

// Adds each seat's weighted pots to `won`, and returns the number of showdowns.
EXPORT int64_t play_every_deal(const Question *question, double *won) {
    double by_winners[WINNER_SETS] = {0};
    Walk walk = {.question = question, .most_deals = INT64_MAX, .by_winners = by_winners};
    deal_all(&walk, INT64_MAX);
    share_out(by_winners, question->seats, won);
    return walk.showdowns;
}
