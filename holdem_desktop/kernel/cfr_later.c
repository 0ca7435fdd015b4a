// The streets after the present one, where holdings are played by bucket.

#include <string.h>

#include "cfr.h"

typedef struct {
    const Game *game;
    const Deal *deal;
    const Group *group;
    float regret_weight;
    lanes habit_shares[MOST_PLAYERS];
} Pass;

// `chosen` is regret matching; `played` mixes the player's habit into it.
static void match_regrets(const lanes *regrets, const lanes *habits, const lanes *habit_share,
                          int actions, lanes *chosen, lanes *played) {
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        lanes total = {0};
        for (int at = bucket; at < actions * BUCKETS; at += BUCKETS)
            total += chosen[at] = POSITIVE_PART(regrets[at]) + TINY;
        lanes scale = 1.0f / total;
        for (int at = bucket; at < actions * BUCKETS; at += BUCKETS) {
            chosen[at] *= scale;
            played[at] = chosen[at] + *habit_share * (habits[at] - chosen[at]);
        }
    }
}

static void walk(const Pass *pass, int index, const lanes *const *reach, lanes *values,
                 lanes *scratch) {
    const Game *game = pass->game;
    const Deal *deal = pass->deal;
    const LaterNode *node = game->later_tree + pass->group->first_node + index;
    if (node->actor < 0) {
        value_ending(game, deal, pass->group, node, reach, values, scratch);
        return;
    }
    int actor = node->actor, actions = node->children, slots = pass->group->slots;
    int count = deal->count;
    const uint8_t *bucket = deal->bucket[node->street];
    size_t first = (size_t)(pass->group->first_strategy + node->first_child) * BUCKETS;
    lanes *regrets = game->later_regrets + first;

    lanes *chosen = scratch, *played = chosen + actions * BUCKETS;
    lanes *sums = played + actions * BUCKETS, *own_reach = sums + actions * BUCKETS;
    lanes *below = own_reach + count;
    match_regrets(regrets, game->later_habits + first, &pass->habit_shares[actor], actions, chosen,
                  played);
    memset(sums, 0, sizeof(lanes) * (size_t)(actions * BUCKETS));

    const lanes *next_reach[MOST_PLAYERS];
    for (int slot = 0; slot < slots; slot++) next_reach[slot] = reach[slot];
    next_reach[actor] = own_reach;

    for (int action = 0; action < actions; action++) {
        const lanes *chance = played + action * BUCKETS;
        lanes *sum = sums + action * BUCKETS, *own = values + actor * count;
        for (int i = 0; i < count; i++) own_reach[i] = reach[actor][i] * chance[bucket[i]];
        // The first action's values go straight to their place, and the others are added to them.
        lanes *child = action ? below : values;
        walk(pass, node->first_child + action, next_reach, child, below + slots * count);
        for (int i = 0; i < count; i++) {
            lanes value = child[actor * count + i];
            sum[bucket[i]] += value * (reach[actor][i] + UNREACHED * deal->pooled[i]);
            own[i] = action ? own[i] + value * chance[bucket[i]] : value * chance[bucket[i]];
        }
        for (int slot = 0; action && slot < slots; slot++)
            if (slot != actor)
                for (int at = slot * count; at < (slot + 1) * count; at++) values[at] += below[at];
    }

    for (int each = 0; each < BUCKETS; each++) {
        lanes mean = {0};
        for (int at = each; at < actions * BUCKETS; at += BUCKETS) mean += chosen[at] * sums[at];
        for (int at = each; at < actions * BUCKETS; at += BUCKETS)
            regrets[at] += pass->regret_weight * (sums[at] - mean);
    }
}

void value_group(const Game *game, const Deal *deal, const Group *group, float regret_weight,
                 const lanes *const *reach, lanes *values, lanes *scratch) {
    Pass pass = {game, deal, group, regret_weight, {{0}}};
    for (int slot = 0; slot < group->slots; slot++)
        for (int lane = 0; lane < LANES; lane++)
            pass.habit_shares[slot][lane] = game->habit_shares[group->players[slot][lane]];
    walk(&pass, 0, reach, values, scratch);
}
