// Builds the tables of ranking.h.
#include "ranking.h"

uint16_t next_state[OPEN_STATES][RANKS];
uint16_t unsuited_ranks[BOARD_STATES][RANK_PAIRS];
uint16_t flush_ranks[RANK_SETS];
uint8_t rank_pairs[RANKS][RANKS];
CardMask card_masks[CARDS];
Pocket holding_pockets[HOLDINGS];

// The lowest rank of each category.
enum {
    HIGH_CARD = 1,
    PAIR = HIGH_CARD + 1277,
    TWO_PAIR = PAIR + 13 * 220,
    THREE_OF_A_KIND = TWO_PAIR + 78 * 11,
    STRAIGHT = THREE_OF_A_KIND + 13 * 66,
    FLUSH = STRAIGHT + 10,
    FULL_HOUSE = FLUSH + 1277,
    FOUR_OF_A_KIND = FULL_HOUSE + 13 * 12,
    STRAIGHT_FLUSH = FOUR_OF_A_KIND + 13 * 12,
};

// The sets of ranks that are held at least once, twice, three and four times.
typedef struct {
    unsigned once, twice, thrice, four;
} RankCounts;

// A board of up to four cards: the state `parent`, with the rank `top` added.
typedef struct {
    RankCounts held;
    int size, parent, top;
} OpenState;

// By set of ranks: its best straight, from 1 (five high) to 10, or 0.
static uint8_t straights[RANK_SETS];
// By set of ranks: how many sets of its size are lower, straights aside.
static uint16_t places[RANK_SETS];

static RankCounts with_rank(RankCounts held, int rank) {
    unsigned bit = 1u << rank;
    return (RankCounts){held.once | bit, held.twice | (held.once & bit),
                        held.thrice | (held.twice & bit), held.four | (held.thrice & bit)};
}

static unsigned highest(unsigned set, int count) {
    unsigned kept = 0;
    while (count--) kept |= 1u << (31 - __builtin_clz(set ^ kept));
    return kept;
}

// The place of the best `count` of `set`, among the ranks that `made` leaves.
static int kickers(unsigned set, unsigned made, int count) {
    while (made) {
        unsigned bit = highest(made, 1), below = bit - 1;
        set = (set & below) | (set >> 1 & ~below);
        made ^= bit;
    }
    return places[highest(set, count)];
}

static int unsuited_rank(RankCounts held) {
    if (held.four)
        return FOUR_OF_A_KIND + places[held.four] * 12 + kickers(held.once, held.four, 1);
    unsigned three = held.thrice ? highest(held.thrice, 1) : 0;
    if (three && held.twice != three)
        return FULL_HOUSE + places[three] * 12 + kickers(held.twice, three, 1);
    if (straights[held.once]) return STRAIGHT + straights[held.once] - 1;
    if (three) return THREE_OF_A_KIND + places[three] * 66 + kickers(held.once, three, 2);
    if (held.twice & (held.twice - 1)) {
        unsigned pairs = highest(held.twice, 2);
        return TWO_PAIR + places[pairs] * 11 + kickers(held.once, pairs, 1);
    }
    if (held.twice) return PAIR + places[held.twice] * 220 + kickers(held.once, held.twice, 3);
    return HIGH_CARD + places[highest(held.once, 5)];
}

static void build_rank_sets(void) {
    uint16_t seen[RANKS + 1] = {0};
    for (unsigned set = 0; set < RANK_SETS; set++) {
        unsigned ace_low = set << 1 | set >> (RANKS - 1);
        for (int low = 0; low < 10; low++)
            if ((ace_low >> low & 31) == 31) straights[set] = (uint8_t)(low + 1);
        int size = __builtin_popcount(set);
        if (straights[set]) {
            flush_ranks[set] = (uint16_t)(STRAIGHT_FLUSH + straights[set] - 1);
            continue;
        }
        places[set] = seen[size]++;
        if (size >= 5) flush_ranks[set] = (uint16_t)(FLUSH + places[highest(set, 5)]);
    }
}

static void build_pockets(void) {
    uint8_t pair = 0;
    for (int high = 0; high < RANKS; high++)
        for (int low = 0; low <= high; low++)
            rank_pairs[high][low] = rank_pairs[low][high] = pair++;
    for (int card = 0; card < CARDS; card++)
        card_masks[card] = (CardMask)1 << (card % SUITS * 16 + card / SUITS);
    Pocket *pocket = holding_pockets;
    for (unsigned first = 0; first < CARDS; first++)
        for (unsigned second = first + 1; second < CARDS; second++)
            *pocket++ = pocket_of(first, second);
}

static void rank_pockets(int state, RankCounts board) {
    for (int high = 0; high < RANKS; high++)
        for (int low = 0; low <= high; low++) {
            RankCounts held = with_rank(with_rank(board, high), low);
            // Five of a kind cannot be dealt, and has no kicker to rank.
            if (held.once == held.four) continue;
            unsuited_ranks[state][rank_pairs[high][low]] = (uint16_t)unsuited_rank(held);
        }
}

// Each state is made once, from a smaller one and a rank no lower than any in that.
static void build_boards(void) {
    static OpenState states[OPEN_STATES];
    uint16_t made = 1;
    for (int state = 0; state < OPEN_STATES; state++)
        for (int rank = states[state].top; rank < RANKS; rank++, made++) {
            RankCounts held = with_rank(states[state].held, rank);
            int size = states[state].size + 1;
            next_state[state][rank] = made;
            if (size >= 3) rank_pockets(made, held);
            if (size < 5) states[made] = (OpenState){held, size, state, rank};
        }
    // Order makes no difference, so a lower rank leads where it would if added before the top one.
    for (int state = 0; state < OPEN_STATES; state++)
        for (int rank = 0; rank < states[state].top; rank++) {
            int without_top = next_state[states[state].parent][rank];
            next_state[state][rank] = next_state[without_top][states[state].top];
        }
}

EXPORT void build_tables(void) {
    if (card_masks[0]) return;
    build_rank_sets();
    build_pockets();
    build_boards();
}

EXPORT void rank_holdings(const uint8_t *boards, int64_t count, int size, uint16_t *ranks) {
    for (int64_t row = 0; row < count; row++) {
        Board board = board_of(boards + row * size, size);
        Ranker ranker = ranker_of(board);
        for (int holding = 0; holding < HOLDINGS; holding++) {
            Pocket pocket = holding_pockets[holding];
            *ranks++ = pocket.mask & board.mask ? 0 : rank_of(ranker, pocket);
        }
    }
}
