// What every file of the kernel shares. C trusts its arguments: the Python bindings check them.
#ifndef KERNEL_H
#define KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Marks a function that Python calls. All others are hidden.
#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// A card is rank * 4 + suit, as in engine/cards.py, with ranks from 0 (a two) to 12 (an ace).
enum { RANKS = 13, SUITS = 4, CARDS = 52, HOLDINGS = 1326 };

#endif
