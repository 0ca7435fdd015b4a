// Where each holding stands among all those that a board leaves.
#include "ranking.h"

enum { BEST_RANK = 7462 };

// Writes HOLDINGS numbers for each board: the share of holdings that this one beats or ties.
EXPORT void holding_percentiles(const uint8_t *boards, int64_t count, int size, double *shares) {
    const int possible = (CARDS - size) * (CARDS - size - 1) / 2;
    for (int64_t row = 0; row < count; row++) {
        uint16_t ranks[HOLDINGS], up_to[BEST_RANK + 1] = {0}, sum = 0;
        rank_holdings(boards + row * size, 1, size, ranks);
        for (int holding = 0; holding < HOLDINGS; holding++) up_to[ranks[holding]]++;
        up_to[0] = 0;
        for (int rank = 1; rank <= BEST_RANK; rank++) up_to[rank] = sum += up_to[rank];
        for (int holding = 0; holding < HOLDINGS; holding++)
            *shares++ = (double)up_to[ranks[holding]] / possible;
    }
}
