// The present betting round: reach goes down the tree, its ends are valued, and values come back.

#include "cfr.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

typedef struct {
    const float *reach[MOST_PLAYERS];  // By row. NULL once the player has folded.
    const float *met[MOST_PLAYERS];    // How much of that reach each row can meet.
} Ranges;

typedef struct {
    const Game *game;
    size_t rows;
    const float *weights;
    const uint8_t *cards;
    float regret_weight, average_weight;
    int iteration;
    Deal deal;
    // By node and row, for the action that leads to the node. The players' roots follow the nodes.
    float *chosen, *played, *reach, *met, *predicted;
    const float **end_reach;  // By group, lane and slot.
    size_t *first_value;      // By group.
    float *end_values, *stack;
    lanes *lane_scratch;
} Solver;

static void meet(const Solver *s, const float *reach, float *restrict met) {
    float by_card[2][CARDS] = {{0}}, total = 0;  // Two sums, so that one store need not wait.
    for (size_t row = 0; row < s->rows; row++) {
        by_card[0][s->cards[2 * row]] += reach[row];
        by_card[1][s->cards[2 * row + 1]] += reach[row];
    }
    for (int card = 0; card < CARDS; card++) {
        total += by_card[0][card];
        by_card[0][card] = s->game->card_share * (by_card[0][card] + by_card[1][card]);
    }
    for (size_t row = 0; row < s->rows; row++)
        met[row] = total - by_card[0][s->cards[2 * row]] - by_card[0][s->cards[2 * row + 1]] +
                   s->game->same_row[row] * reach[row];
}

static void match_regrets(Solver *s, const Node *node, const float *reach) {
    size_t rows = s->rows, first = (size_t)node->first_child * rows;
    size_t end = first + (size_t)node->children * rows;
    const float *weights = s->weights + (size_t)node->actor * rows;
    float *restrict total = s->stack, habit_share = s->game->habit_shares[node->actor];
    memset(total, 0, rows * sizeof(float));
    for (size_t at = first; at < end; at += rows) {
        const float *regrets = s->predicted + at, *allowed = s->game->allowed + at;
        float *restrict chosen = s->chosen + at;
        for (size_t row = 0; row < rows; row++)
            total[row] += chosen[row] =
                ((regrets[row] > 0 ? regrets[row] : 0) + TINY) * allowed[row];
    }
    for (size_t at = first; at < end; at += rows) {
        const float *habit = s->game->habits + at;
        float *restrict chosen = s->chosen + at, *restrict played = s->played + at;
        float *restrict next = s->reach + at, *restrict sums = s->game->strategy_sums + at;
        float weight = s->average_weight;
        for (size_t row = 0; row < rows; row++) {
            chosen[row] /= total[row];
            played[row] = chosen[row] + habit_share * (habit[row] - chosen[row]);
            next[row] = reach[row] * played[row];
            sums[row] += weight * chosen[row] * (reach[row] + UNREACHED * weights[row]);
        }
        meet(s, next, s->met + at);
    }
}

static Ranges after(const Solver *s, const Node *node, int action, Ranges ranges) {
    size_t at = (size_t)(node->first_child + action) * s->rows;
    ranges.reach[node->actor] = node->may_fold && !action ? NULL : s->reach + at;
    ranges.met[node->actor] = s->met + at;
    return ranges;
}

static void descend(Solver *s, const Node *node, Ranges ranges) {
    if (node->actor < 0) {
        const Group *group = s->game->group_list + node->lane / LANES;
        for (int slot = 0; slot < group->slots; slot++)
            s->end_reach[node->lane * MOST_PLAYERS + slot] =
                ranges.reach[group->players[slot][node->lane % LANES]];
        return;
    }
    match_regrets(s, node, ranges.reach[node->actor]);
    for (int action = 0; action < node->children; action++)
        descend(s, s->game->tree + node->first_child + action, after(s, node, action, ranges));
}

static float *end_values(const Solver *s, int lane, int slot) {
    size_t slots = (size_t)s->game->group_list[lane / LANES].slots;
    size_t place = s->first_value[lane / LANES] + (size_t)(lane % LANES) * slots + (size_t)slot;
    return s->end_values + place * s->rows;
}

static void value_ends(Solver *s, int index) {
    const Group *group = s->game->group_list + index;
    const Deal *deal = &s->deal;
    int slots = group->slots, count = deal->count;
    lanes *gathered = s->lane_scratch, *values = gathered + slots * count;
    const lanes *reach[MOST_PLAYERS];
    for (int slot = 0; slot < slots; slot++) {
        const float *from[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            int used = group->ends[lane] < 0 ? 0 : lane;
            from[lane] = s->end_reach[(index * LANES + used) * MOST_PLAYERS + slot];
        }
        reach[slot] = gathered + slot * count;
        for (int i = 0; i < count; i++)
            for (int lane = 0; lane < LANES; lane++)
                gathered[slot * count + i][lane] = from[lane][deal->row[i]];
    }
    value_group(s->game, deal, group, s->regret_weight, reach, values, values + slots * count);
    for (int lane = 0; lane < LANES && group->ends[lane] >= 0; lane++)
        for (int slot = 0; slot < slots; slot++) {
            float *to = end_values(s, index * LANES + lane, slot);
            const float *from = (const float *)(values + slot * count) + lane;
            for (int i = 0; i < count; i++) to[deal->row[i]] = from[i * LANES];
        }
}

static void update(const Solver *s, const Node *node, const float *by_action, const float *chance,
                   float *restrict value, float *restrict mean) {
    const Game *game = s->game;
    size_t rows = s->rows, first = (size_t)node->first_child * rows;
    size_t size = (size_t)node->children * rows;
    const float *weights = s->weights + (size_t)node->actor * rows;
    float regret_weight = s->regret_weight, average_weight = s->average_weight;
    float least = game->predicts ? 0 : -FLT_MAX, prediction = game->predicts ? 1 : 0;
    float *restrict chance_sums = game->chance_sums + (size_t)(node - game->tree) * rows;
    for (size_t row = 0; row < rows; row++) {
        chance_sums[row] += average_weight * weights[row] * chance[row];
        value[row] = mean[row] = 0;
    }
    for (size_t at = 0; at < size; at += rows)
        for (size_t row = 0; row < rows; row++) {
            mean[row] += s->chosen[first + at + row] * by_action[at + row];
            value[row] += s->played[first + at + row] * by_action[at + row];
        }
    int waits = game->alternates && (node->actor == game->tree->actor) == s->iteration % 2;
    for (size_t at = 0; at < size; at += rows) {
        float *restrict regrets = game->regrets + first + at;
        float *restrict predicted = s->predicted + first + at;
        float *restrict value_sums = game->value_sums + first + at;
        for (size_t row = 0; row < rows; row++)
            value_sums[row] += average_weight * weights[row] * by_action[at + row];
        for (size_t row = 0; !waits && row < rows; row++) {
            float gain = regret_weight * weights[row] * (by_action[at + row] - mean[row]);
            float regret = regrets[row] + gain;
            regrets[row] = regret = regret < least ? least : regret;
            predicted[row] = regret + prediction * gain;
        }
    }
}

// Fills `values`, by player and row, for those who are still in. A value leaves out the chance
// that others have folded; that is multiplied in where they fold.
static void ascend(const Solver *s, const Node *node, Ranges ranges, float *values, float *stack) {
    size_t rows = s->rows, players = (size_t)s->game->players;
    if (node->actor < 0) {
        const Group *group = s->game->group_list + node->lane / LANES;
        for (int slot = 0; slot < group->slots; slot++)
            memcpy(values + (size_t)group->players[slot][node->lane % LANES] * rows,
                   end_values(s, node->lane, slot), rows * sizeof(float));
        return;
    }
    size_t actor = (size_t)node->actor;
    float *restrict chance = stack, *by_action = chance + rows;
    float *below = by_action + (size_t)node->children * rows;
    for (size_t row = 0; row < rows; row++) chance[row] = 1;
    for (size_t player = 0; player < players; player++)
        if (player != actor && ranges.reach[player]) {
            for (size_t row = 0; row < rows; row++) chance[row] *= ranges.met[player][row];
            memset(values + player * rows, 0, rows * sizeof(float));
        }

    for (int action = 0; action < node->children; action++) {
        int child = node->first_child + action;
        Ranges next = after(s, node, action, ranges);
        int folds = !next.reach[actor];
        ascend(s, s->game->tree + child, next, below, below + players * rows);
        float *restrict own = by_action + (size_t)action * rows;
        if (folds) {
            float fold_value = s->game->fold_values[child];
            for (size_t row = 0; row < rows; row++) own[row] = fold_value * chance[row];
        } else {
            memcpy(own, below + actor * rows, rows * sizeof(float));
        }
        for (size_t player = 0; player < players; player++) {
            if (player == actor || !ranges.reach[player]) continue;
            float *restrict sum = values + player * rows;
            const float *part = below + player * rows, *folded = next.met[actor];
            for (size_t row = 0; row < rows; row++)
                sum[row] += folds ? part[row] * folded[row] : part[row];
        }
    }
    update(s, node, by_action, chance, values + actor * rows, below);
}

static void take_deal(Solver *s, size_t number) {
    const Game *game = s->game;
    size_t rows = s->rows;
    const uint16_t *order = game->order + number * rows, *ranks = game->ranks + number * rows;
    Deal *deal = &s->deal;
    s->weights = game->weights + number * (size_t)game->players * rows;
    s->cards = game->cards + number * rows * 2;
    deal->count = 0;
    for (size_t place = 0; place < rows; place++) {
        size_t row = order[place];
        if (!ranks[row]) continue;
        int i = deal->count++;
        deal->row[i] = (uint16_t)row;
        memcpy(deal->cards[i], s->cards + 2 * row, 2);
        for (size_t street = 0; street < LATER_STREETS; street++)
            deal->bucket[street][i] = game->buckets[(number * LATER_STREETS + street) * rows + row];
        deal->same_row[i] = game->same_row[row];
        deal->pooled[i] = 0;
        for (size_t player = 0; player < (size_t)game->players; player++)
            deal->pooled[i] += s->weights[player * rows + row] / (float)game->players;
    }
    for (int i = deal->count - 1; i >= 0; i--) {
        int ties = i + 1 < deal->count && ranks[deal->row[i]] == ranks[deal->row[i + 1]];
        deal->tie_end[i] = ties ? deal->tie_end[i + 1] : (uint16_t)(i + 1);
    }
}

// `s->stack` starts with each player's values at the root.
static void add_up_root(const Solver *s, const Ranges *ranges, size_t player) {
    size_t rows = s->rows, at = ((size_t)s->game->nodes + player) * rows;
    for (size_t row = 0; row < rows; row++) {
        float weight = s->average_weight * ranges->reach[player][row], chance = weight;
        for (size_t other = 0; other < (size_t)s->game->players; other++)
            if (other != player) chance *= ranges->met[other][row];
        s->game->value_sums[at + row] += weight * s->stack[player * rows + row];
        s->game->chance_sums[at + row] += chance;
    }
}

static void iterate(Solver *s, int iteration) {
    const Game *game = s->game;
    take_deal(s, (size_t)(iteration % game->deals));
    s->iteration = iteration;
    s->regret_weight = game->regret_weights[iteration];
    s->average_weight = game->average_weights[iteration];
    Ranges ranges = {{0}, {0}};
    for (int player = 0; player < game->players; player++) {
        float *met = s->met + (size_t)(game->nodes + player) * s->rows;
        ranges.reach[player] = s->weights + (size_t)player * s->rows;
        ranges.met[player] = met;
        meet(s, ranges.reach[player], met);
    }
    descend(s, game->tree, ranges);
    for (int group = 0; group < game->groups; group++) value_ends(s, group);
    ascend(s, game->tree, ranges, s->stack, s->stack + (size_t)game->players * s->rows);
    for (int player = 0; player < game->players; player++) add_up_root(s, &ranges, (size_t)player);
}

// Sums that fade to nothing would be many times slower as denormal numbers on x86.
static unsigned set_denormals(unsigned mode) {
#if defined(__x86_64__)
    const unsigned flush_to_zero = 0x8040, before = _mm_getcsr();
    _mm_setcsr((before & ~flush_to_zero) | (mode & flush_to_zero));
    return before;
#else
    return mode;
#endif
}

// Returns 0, or 1 if there is not enough memory.
EXPORT int run_cfr(const Game *game) {
    size_t rows = (size_t)game->rows, players = (size_t)game->players;
    size_t groups = (size_t)game->groups, by_node = ((size_t)game->nodes + players) * rows;
    size_t ends = 0;
    for (size_t group = 0; group < groups; group++)
        ends += LANES * (size_t)game->group_list[group].slots;
    size_t stack = ((size_t)game->depth + 1) * (players + MOST_ACTIONS + 1) * rows;
    size_t level = (players + 1) * rows + 3 * MOST_ACTIONS * BUCKETS;
    size_t lane_room = (size_t)game->later_depth * level + 5 * players * rows;

    Solver *s = calloc(1, sizeof(Solver));
    float *floats = calloc(5 * by_node + ends * rows + stack, sizeof(float));
    const float **end_reach = calloc(groups * LANES * MOST_PLAYERS, sizeof(float *));
    size_t *first_value = calloc(groups + 1, sizeof(size_t));
    char *lane_bytes = calloc(lane_room + 1, sizeof(lanes));
    int failed = !(s && floats && end_reach && first_value && lane_bytes);
    if (!failed) {
        s->game = game;
        s->rows = rows;
        s->chosen = floats;
        s->played = s->chosen + by_node;
        s->reach = s->played + by_node;
        s->met = s->reach + by_node;
        s->predicted = s->met + by_node;
        s->end_values = s->predicted + by_node;
        s->stack = s->end_values + ends * rows;
        s->end_reach = end_reach;
        s->first_value = first_value;
        // Aligned, so that no vector lies across two cache lines.
        s->lane_scratch = (lanes *)(lane_bytes + (-(uintptr_t)lane_bytes % sizeof(lanes)));
        for (size_t group = 0; group < groups; group++)
            first_value[group + 1] =
                first_value[group] + LANES * (size_t)game->group_list[group].slots;
        unsigned mode = set_denormals(~0u);
        for (int iteration = 0; iteration < game->iterations; iteration++) iterate(s, iteration);
        set_denormals(mode);
    }
    free(lane_bytes);
    free(first_value);
    free(end_reach);
    free(floats);
    free(s);
    return failed;
}
