// How each holding stands against a range, on each of many boards.

#include "kernel.h"

enum { LEVELS = 7463 };  // The ranks of hands, and 0.

// The share of `weights` that each holding beats, ties halved. The holding's own cards are not
// taken out of the range. A rank of 0 is a holding that the board blocks, and stands at 0.
EXPORT void find_standings(const uint16_t *ranks, size_t boards, const float *weights,
                           float *standings) {
    float at_rank[LEVELS] = {0}, share[LEVELS];
    for (; boards--; ranks += HOLDINGS, standings += HOLDINGS) {
        // A board has few distinct ranks, so a bit for each finds them in order quickly.
        uint64_t present[LEVELS / 64 + 1] = {0};
        float total = 1e-30f, below = 0;
        for (int i = 0; i < HOLDINGS; i++) {
            if (!ranks[i]) continue;
            present[ranks[i] / 64] |= (uint64_t)1 << ranks[i] % 64;
            at_rank[ranks[i]] += weights[i];
            total += weights[i];
        }
        share[0] = 0;
        for (int word = 0; word <= LEVELS / 64; word++)
            for (uint64_t bits = present[word]; bits; bits &= bits - 1) {
                int rank = 64 * word + __builtin_ctzll(bits);
                share[rank] = (below + at_rank[rank] / 2) / total;
                below += at_rank[rank];
                at_rank[rank] = 0;
            }
        for (int i = 0; i < HOLDINGS; i++) standings[i] = share[ranks[i]];
    }
}
