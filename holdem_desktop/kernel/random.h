// Random numbers for dealing, by Steele, Lea and Flood's SplitMix64.
#ifndef RANDOM_H
#define RANDOM_H

#include "kernel.h"

static inline uint64_t random_word(uint64_t *state) {
    uint64_t word = *state += 0x9e3779b97f4a7c15;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return word ^ word >> 31;
}

// A number below `bound`, leaving the unused randomness in `word` for another draw. The bias is
// at most the product of a word's bounds over 2^64.
static inline unsigned draw_below(uint64_t *word, unsigned bound) {
    __uint128_t product = (__uint128_t)*word * bound;
    *word = (uint64_t)product;
    return (unsigned)(product >> 64);
}

#endif
