// Expected prizes when each player has a clock that rings after an exponential time, at the rate
// of their stack, and places go in the order of the rings. That order is Malmuth-Harville's.
// Every array is [...][MOMENTS]: one call works on that many moments of an integral over time.
#include <math.h>
#include <string.h>

#include "kernel.h"

enum { MOMENTS = 8 };
typedef double Moments[MOMENTS];

static void chances_rung(double stack, const double *times, double *rung) {
    for (int m = 0; m < MOMENTS; m++) rung[m] = 1 - exp(-stack * times[m]);
}

// `before[k]` is the expected prize with k players ahead. `after` allows for one more rival.
static inline void add_rival(const double *restrict rung, const Moments *restrict before,
                             Moments *restrict after, int places) {
    for (int k = 0; k < places; k++)
        for (int m = 0; m < MOMENTS; m++)
            after[k][m] = before[k][m] + rung[m] * (before[k + 1][m] - before[k][m]);
}

// Turns `prizes`, [places + 1] with zeros last, into those expected once `stacks` have had their
// chance to be ahead. `spare` is as large, and holds zeros.
EXPORT void allow_for_rivals(const double *stacks, int count, const double *times, int places,
                             Moments *prizes, Moments *spare) {
    for (int rival = 0; rival < count; rival++) {
        Moments rung;
        chances_rung(stacks[rival], times, rung);
        add_rival(rung, prizes, spare, places);
        memcpy(prizes, spare, (size_t)places * sizeof(Moments));
    }
}

// Adds these moments' part of the integral to `equities`, which like `stacks` is [rows][seats].
// `prizes` is [places + 1]. `work` is [seats + (seats + 1) * (places + 1)], and holds zeros.
EXPORT void add_prize_equities(const double *stacks, int64_t rows, int seats, const double *times,
                               const double *widths, int places, const Moments *prizes,
                               Moments *work, double *equities) {
    const size_t stride = (size_t)places + 1;
    Moments *rung = work, *ahead = rung + seats, *expected = ahead + stride;
    memcpy(expected + (size_t)(seats - 1) * stride, prizes, stride * sizeof(Moments));
    for (int64_t row = 0; row < rows; row++, stacks += seats, equities += seats) {
        // For each seat, `expected` allows for the seats after it, and `ahead` for those before.
        for (int seat = seats - 1; seat >= 0; seat--) {
            Moments *own = expected + (size_t)seat * stride;
            chances_rung(stacks[seat], times, rung[seat]);
            if (seat) add_rival(rung[seat], own, own - stride, seat < places ? seat : places);
        }
        for (int m = 0; m < MOMENTS; m++) ahead[0][m] = 1;
        for (int seat = 0; seat < seats; seat++) {
            const Moments *own = expected + (size_t)seat * stride;
            const int counts = seat < places ? seat + 1 : places;
            Moments prize = {0}, moved = {0}, chance;
            memcpy(chance, rung[seat], sizeof chance);
            for (int k = 0; k < counts; k++) {
                Moments was;
                memcpy(was, ahead[k], sizeof was);
                for (int m = 0; m < MOMENTS; m++) prize[m] += was[m] * own[k][m];
                for (int m = 0; m < MOMENTS; m++) {
                    ahead[k][m] = was[m] * (1 - chance[m]) + moved[m];
                    moved[m] = was[m] * chance[m];
                }
            }
            memcpy(ahead[counts], moved, sizeof moved);
            double sum = 0;
            for (int m = 0; m < MOMENTS; m++) sum += widths[m] * (1 - chance[m]) * prize[m];
            equities[seat] += stacks[seat] * sum;
        }
    }
}
