// Equity over random deals.
#include <stdlib.h>
#include <string.h>

#include "equity.h"
#include "random.h"

enum {
    DRAWS_A_WORD = 6,  // Of cards. The bias is then below one in a billion.
    BATCH = 64,        // Each step is done for this many deals, so that their look-ups overlap.
};

// A range as Walker's alias table: pick a slot, and then one of its two holdings.
typedef struct {
    uint32_t threshold;
    uint16_t holdings[2];
} Slot;

typedef struct {
    Slot slots[HOLDINGS];
    int size, seat;
} AliasTable;

typedef struct {
    Pocket pockets[BATCH][MOST_SEATS];  // Those of known hands never change.
    CardMask ranged_cards[BATCH];       // The cards that the ranges took.
    uint8_t decks[BATCH][CARDS];        // From the top: the rest of the board, then random hands.
    AliasTable ranges[MOST_SEATS];
    int random_seats[MOST_SEATS];  // These take any two cards, straight from the deck.
    int range_count, random_count, deck_size;
} Dealer;

static void fill_slots(Slot *slots, const uint16_t *holdings, int size, const double *weights) {
    double total = 0, fill[HOLDINGS];
    int order[HOLDINGS], under = 0, over = size;  // Underfull slots first, and the rest last.
    for (int i = 0; i < size; i++) total += weights[holdings[i]];
    for (int i = 0; i < size; i++) {
        fill[i] = weights[holdings[i]] / total * size;
        slots[i] = (Slot){0, {holdings[i], holdings[i]}};
        order[fill[i] < 1 ? under++ : --over] = i;
    }
    for (int next = 0; next < over && over < size; next++) {
        int taker = order[next], giver = order[over];
        slots[taker].threshold = (uint32_t)(fill[taker] * UINT32_MAX);
        slots[taker].holdings[1] = holdings[giver];
        fill[giver] = (fill[giver] - 1) + fill[taker];
        if (fill[giver] < 1) over++;
    }
}

static bool all_alike(const uint16_t *holdings, int size, const double *weights) {
    for (int i = 1; i < size; i++)
        if (weights[holdings[i]] != weights[holdings[0]]) return false;
    return true;
}

// Sorts the seats into known hands, random hands and ranges. False if one has no holding left.
static bool prepare(Dealer *dealer, const Question *question) {
    uint16_t holdings[HOLDINGS];
    CardMask gone = mask_of(question->seen, question->seen_size);
    for (int seat = 0; seat < question->seats; seat++)
        if (list_holdings(holdings, question->weights + seat * HOLDINGS, gone) == 1) {
            Pocket pocket = holding_pockets[holdings[0]];
            for (int deal = 0; deal < BATCH; deal++) dealer->pockets[deal][seat] = pocket;
            gone |= pocket.mask;
        }
    const int cards = dealer->deck_size = fill_deck(dealer->decks[0], gone);
    for (int deal = 1; deal < BATCH; deal++) memcpy(dealer->decks[deal], dealer->decks[0], CARDS);
    for (int seat = 0; seat < question->seats; seat++) {
        if (dealer->pockets[0][seat].mask) continue;
        const double *weights = question->weights + seat * HOLDINGS;
        int size = list_holdings(holdings, weights, gone);
        if (size == 0) return false;
        if (size == cards * (cards - 1) / 2 && all_alike(holdings, size, weights)) {
            dealer->random_seats[dealer->random_count++] = seat;
            continue;
        }
        AliasTable *range = &dealer->ranges[dealer->range_count++];
        range->size = size;
        range->seat = seat;
        fill_slots(range->slots, holdings, size, weights);
    }
    return true;
}

// A clash drops the whole deal: drawing one hand again would bias the rest.
static inline bool deal_ranges(Dealer *dealer, int deal, uint64_t *state) {
    CardMask used = 0;
    for (int i = 0; i < dealer->range_count; i++) {
        const AliasTable *range = &dealer->ranges[i];
        uint64_t word = random_word(state);
        const Slot *slot = &range->slots[draw_below(&word, (unsigned)range->size)];
        Pocket pocket = holding_pockets[slot->holdings[word >> 32 >= slot->threshold]];
        if (pocket.mask & used) return false;
        used |= pocket.mask;
        dealer->pockets[deal][range->seat] = pocket;
    }
    dealer->ranged_cards[deal] = used;
    return true;
}

static inline void swap(uint8_t *deck, unsigned one, unsigned other) {
    uint8_t card = deck[one];
    deck[one] = deck[other];
    deck[other] = card;
}

// The first `count` steps of a Fisher-Yates shuffle, for each deck.
static void shuffle_tops(Dealer *dealer, int deals, unsigned count, uint64_t state) {
    const unsigned size = (unsigned)dealer->deck_size;
    for (unsigned first = 0; first < count; first += DRAWS_A_WORD) {
        const unsigned end = first + DRAWS_A_WORD < count ? first + DRAWS_A_WORD : count;
        for (int deal = 0; deal < deals; deal++) {
            uint64_t word = random_word(&state);
            for (unsigned top = first; top < end; top++)
                swap(dealer->decks[deal], top, top + draw_below(&word, size - top));
        }
    }
}

// Swaps each of the top `count` cards that a range has taken for one from lower down.
static void replace_taken(Dealer *dealer, int deals, unsigned count, uint64_t state) {
    const unsigned lower = (unsigned)dealer->deck_size - count;
    for (int deal = 0; deal < deals; deal++)
        for (unsigned top = 0; top < count; top++)
            while (card_masks[dealer->decks[deal][top]] & dealer->ranged_cards[deal]) {
                uint64_t word = random_word(&state);
                swap(dealer->decks[deal], top, count + draw_below(&word, lower));
            }
}

static void play_batch(Dealer *dealer, const Question *question, int deals, double *by_winners) {
    const Board start = board_of(question->seen, question->board_size);
    const int to_come = 5 - question->board_size;
    Ranker boards[BATCH];
    unsigned winners[BATCH];
    for (int deal = 0; deal < deals; deal++) {
        Board board = start;
        for (int card = 0; card < to_come; card++)
            board = with_card(board, dealer->decks[deal][card]);
        boards[deal] = ranker_of(board);
    }
    for (int i = 0; i < dealer->random_count; i++) {
        const int seat = dealer->random_seats[i], card = to_come + 2 * i;
        for (int deal = 0; deal < deals; deal++) {
            const uint8_t *cards = dealer->decks[deal];
            dealer->pockets[deal][seat] = pocket_of(cards[card], cards[card + 1]);
        }
    }
    for (int deal = 0; deal < deals; deal++)
        winners[deal] = winners_of(boards[deal], dealer->pockets[deal], question->seats);
    for (int deal = 0; deal < deals; deal++) by_winners[winners[deal]]++;
}

// Plays `trials` deals, or as many as come of `tries`, and adds each seat's pots to `won`.
// Returns how many it played, or -1 if memory ran out.
EXPORT int64_t play_random_deals(const Question *question, int64_t trials, int64_t tries,
                                 uint64_t seed, double *won) {
    Dealer *dealer = calloc(1, sizeof *dealer);  // Too large for the stack of a small thread.
    if (!dealer) return -1;
    if (!prepare(dealer, question)) tries = 0;
    const unsigned cards = (unsigned)(5 - question->board_size + 2 * dealer->random_count);
    double by_winners[WINNER_SETS] = {0};
    int64_t played = 0;
    while (played < trials && tries > 0) {
        int deals = 0;
        while (deals < BATCH && played + deals < trials && tries-- > 0)
            deals += deal_ranges(dealer, deals, &seed);
        shuffle_tops(dealer, deals, cards, random_word(&seed));
        if (dealer->range_count) replace_taken(dealer, deals, cards, random_word(&seed));
        play_batch(dealer, question, deals, by_winners);
        played += deals;
    }
    share_out(by_winners, question->seats, won);
    free(dealer);
    return played;
}
