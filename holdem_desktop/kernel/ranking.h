// Ranks a pocket on a board, from 1 (seven high) to 7,462 (a royal flush), in two look-ups:
// one that ignores suits, and one for the only suit that could make a flush. The greater wins.
#ifndef RANKING_H
#define RANKING_H

#include "kernel.h"

enum {
    RANK_SETS = 1 << RANKS,
    RANK_PAIRS = 91,      // The ranks that a pocket can have.
    OPEN_STATES = 2380,   // The ranks that up to four cards can have.
    BOARD_STATES = 8568,  // The same for up to five.
};

typedef uint64_t CardMask;  // Sixteen bits a suit, and in those one bit a rank.

typedef struct {
    CardMask mask;
    uint32_t ranks;  // Which of the RANK_PAIRS.
} Pocket;

// All zeros is the empty board.
typedef struct {
    CardMask mask;
    uint32_t state;        // Which of the BOARD_STATES.
    uint32_t suit_counts;  // Four bits a suit.
} Board;

// A board of three to five cards, made ready for ranking.
typedef struct {
    const uint16_t *unsuited;
    uint32_t flush_shift, flush_cards;
} Ranker;

// build_tables fills these when the library is loaded.
extern uint16_t next_state[OPEN_STATES][RANKS];
extern uint16_t unsuited_ranks[BOARD_STATES][RANK_PAIRS];
extern uint16_t flush_ranks[RANK_SETS];
extern uint8_t rank_pairs[RANKS][RANKS];
extern CardMask card_masks[CARDS];
extern Pocket holding_pockets[HOLDINGS];  // In the order of analysis.ranges.HOLDINGS.

static inline Pocket pocket_of(unsigned first, unsigned second) {
    return (Pocket){card_masks[first] | card_masks[second],
                    rank_pairs[first / SUITS][second / SUITS]};
}

static inline Board with_card(Board board, unsigned card) {
    return (Board){board.mask | card_masks[card], next_state[board.state][card / SUITS],
                   board.suit_counts + (1u << 4 * (card % SUITS))};
}

static inline Board board_of(const uint8_t *cards, int size) {
    Board board = {0, 0, 0};
    for (int i = 0; i < size; i++) board = with_card(board, cards[i]);
    return board;
}

static inline Ranker ranker_of(Board board) {
    // Adding five sets the top bit of a count of three or more. With no such suit, any will do.
    uint32_t long_suit = ((board.suit_counts + 0x5555) & 0x8888) | 0x8000;
    uint32_t shift = (uint32_t)__builtin_ctz(long_suit) / 4 * 16;
    return (Ranker){unsuited_ranks[board.state], shift, (uint32_t)(board.mask >> shift)};
}

static inline uint16_t rank_of(Ranker board, Pocket pocket) {
    uint32_t suited = (board.flush_cards | (uint32_t)(pocket.mask >> board.flush_shift));
    uint16_t flush = flush_ranks[suited % RANK_SETS], unsuited = board.unsuited[pocket.ranks];
    return flush > unsuited ? flush : unsuited;
}

// Writes HOLDINGS ranks for each board of `size` cards: 0 for a holding that uses a board card.
EXPORT void rank_holdings(const uint8_t *boards, int64_t count, int size, uint16_t *ranks);

#endif
