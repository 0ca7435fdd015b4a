// Counterfactual regret minimisation over whole ranges. cfr.py describes and checks each array.
//
// A "row" is a group of holdings that are played alike. The present betting round is a tree with
// one strategy for each row. Its ends are valued eight at a time, as the lanes of a vector.
#pragma once

#include "kernel.h"

enum { LANES = 8, MOST_PLAYERS = 10, MOST_ACTIONS = 8, BUCKETS = 48, LATER_STREETS = 2 };
enum { STARTING_HANDS = 169, EQUITY_TERMS = 3 };

typedef float lanes __attribute__((vector_size(4 * LANES), aligned(4)));
typedef int32_t lane_masks __attribute__((vector_size(4 * LANES), aligned(4)));

// Macros, since a function that takes a vector has a different ABI without AVX.
#define ALL_LANES(x) ((lanes){0} + (x))
#define POSITIVE_PART(x) ((lanes)((lane_masks)(x) & ((x) > 0)))

// Keeps a sum of regrets above zero, so that no regret at all gives an even mix.
#define TINY 1e-30f
// Hands that do not reach a node still train it a little, in case they come to.
#define UNREACHED 0.02f

typedef struct {
    int32_t actor;  // -1 where the round is over.
    int32_t first_child, children;
    int32_t may_fold;  // The first child is a fold.
    int32_t lane;      // Of an end: its group times LANES, plus its lane.
} Node;

typedef struct {
    int32_t actor;  // A slot of the group, or -1 where the hand is over.
    int32_t first_child, children;
    int32_t street;
    int32_t first_pot, pots;
    int32_t payoffs;  // Counted from the group's first.
} LaterNode;

// Up to eight ends that are followed by the same tree. Each player who is still in has a slot.
typedef struct {
    int32_t first_node, slots;
    int32_t first_payoff, first_strategy;
    int32_t ends[LANES];  // -1 for a lane that is not used.
    int32_t players[MOST_PLAYERS][LANES];
} Group;

typedef struct {
    int32_t players, rows, nodes, groups, deals, iterations, features, depth, later_depth;
    int32_t predicts, alternates;
    float card_share;

    const Node *tree;
    const float *fold_values, *habits, *allowed, *habit_shares, *same_row;
    const Group *group_list;
    const LaterNode *later_tree;
    const int32_t *contenders;
    const lanes *payoffs, *later_habits;

    const float *weights;
    const uint8_t *cards, *buckets;
    const uint16_t *ranks, *order;
    const float *wins, *feature_values;  // Before the flop only.
    const float *regret_weights, *average_weights;

    float *regrets, *strategy_sums, *value_sums, *chance_sums;
    lanes *later_regrets;
} Game;

// One iteration's holdings, weakest first. Those that the board blocks are left out.
typedef struct {
    int count;
    uint16_t row[HOLDINGS], tie_end[HOLDINGS];
    uint8_t cards[HOLDINGS][2], bucket[LATER_STREETS][HOLDINGS];
    float same_row[HOLDINGS], pooled[HOLDINGS];
} Deal;

// The value of each slot's holdings where the hand is over. `scratch` has room for three arrays
// for each slot.
void value_ending(const Game *game, const Deal *deal, const Group *group, const LaterNode *node,
                  const lanes *const *reach, lanes *values, lanes *scratch);

// The same from the root of the group's later streets, whose regrets it updates.
void value_group(const Game *game, const Deal *deal, const Group *group, float regret_weight,
                 const lanes *const *reach, lanes *values, lanes *scratch);
