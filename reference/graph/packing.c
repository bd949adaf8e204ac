#include "graph/packing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool take_the_same(const struct option *a, const struct option *b, size_t width) {
    for (size_t i = 0; i < width; i++)
        if (a->shares[i].amount != b->shares[i].amount || strcmp(a->shares[i].room->name, b->shares[i].room->name) != 0)
            return false;
    return true;
}

bool lots_are_alike(const struct lot *a, const struct lot *b) {
    bool alike = a->option_count == b->option_count && a->width == b->width;
    for (size_t i = 0; alike && i < a->option_count; i++)
        alike = a->options[i].bin == b->options[i].bin && take_the_same(&a->options[i], &b->options[i], a->width);
    return alike;
}

static bool bins_are_alike(const struct bin *a, const struct bin *b) {
    bool alike = a->users.count == b->users.count;
    for (size_t i = 0; alike && i < a->users.count; i++) {
        const struct option *one = a->users.items[i], *other = b->users.items[i];
        alike = one->lot == other->lot && take_the_same(one, other, one->lot->width);
    }
    return alike;
}

/* Marks the options whose bins are alike. Each bin is compared once, for its first user, whose mark the others share if
 * they have the same bin before it. */
static void mark_alike(struct lot *lot) {
    for (struct option *option = lot->options + 1; option < lot->options + lot->option_count; option++) {
        const struct option *first = option->bin->users.items[0];
        option->is_like_previous = first == option ? bins_are_alike(option->bin, option[-1].bin)
                                                   : first->is_like_previous && first[-1].bin == option[-1].bin;
    }
}

static void reach_rivals(struct run *run, struct list *rivals, struct bin *bin) {
    if (bin->is_reached)
        return;
    bin->is_reached = true;
    LIST_EACH(const struct option, user, &bin->users) {
        if (!user->lot->is_reached)
            list_add(run->arena, rivals, user->lot);
        user->lot->is_reached = true;
    }
}

struct list packing_split(struct run *run, const struct list *lots) {
    LIST_EACH(struct lot, lot, lots) {
        lot->number = lot_i;
        for (struct option *option = lot->options; option < lot->options + lot->option_count; option++) {
            option->lot = lot;
            list_add(run->arena, &option->bin->users, option);
        }
    }
    struct list parts = {0};
    LIST_EACH(struct lot, first, lots) {
        mark_alike(first);
        if (first->is_reached)
            continue;
        struct list *rivals = ARENA_NEW(run->arena, struct list);
        reach_rivals(run, rivals, first->options->bin);
        LIST_EACH(const struct lot, lot, rivals) {
            for (size_t i = 0; i < lot->option_count; i++)
                reach_rivals(run, rivals, lot->options[i].bin);
        }
        list_add(run->arena, &parts, rivals);
    }
    return parts;
}

static quantity *sum_of(struct run *run, struct table *sums, const char *name) {
    if (!table_get(sums, name))
        table_put(run->arena, sums, name, ARENA_NEW(run->arena, quantity));
    return table_get(sums, name);
}

/* Whether, in each dimension, the bins together have room for the least that the items together take. */
static bool totals_fit(struct run *run, const struct list *lots) {
    struct table spare = {0};
    LIST_EACH(const struct lot, lot, lots) {
        for (size_t i = 0; i < lot->width; i++) {
            quantity least = INFINITY;
            for (size_t j = 0; j < lot->option_count; j++)
                least = fminl(least, lot->options[j].shares[i].amount);
            *sum_of(run, &spare, lot->options->shares[i].room->name) -= least * (quantity)lot->item_count;
        }
        for (const struct option *option = lot->options; option < lot->options + lot->option_count; option++) {
            const struct table *rooms = &option->bin->rooms;
            for (size_t i = 0; option == option->bin->users.items[0] && i < rooms->count; i++) {
                const struct room *room = rooms->items[i];
                *sum_of(run, &spare, room->name) += fmaxl(room->left, 0);
            }
        }
    }
    TABLE_EACH(const quantity, sum, &spare) {
        if (*sum < 0)
            return false;
    }
    return true;
}

/* How many items of its lot the option has room for, up to all of them. */
static size_t room_for(const struct option *option) {
    quantity count = (quantity)option->lot->item_count;
    for (const struct share *share = option->shares; share < option->shares + option->lot->width; share++) {
        if (share->amount > share->room->left)
            return 0;
        if (share->amount * count > share->room->left)
            count = share->room->left / share->amount;
    }
    return (size_t)count;
}

static bool lot_fits(struct run *run, const struct lot *lot, const struct value *at) {
    size_t count = 0;
    for (size_t i = 0; count < lot->item_count && i < lot->option_count && run_spend(run, 1, at); i++)
        count += room_for(&lot->options[i]);
    return count >= lot->item_count;
}

/* Whether taking this option would only repeat what the one before it has led to. */
static bool repeats_previous(const struct option *option) {
    if (!option->is_like_previous)
        return false;
    TABLE_EACH(const struct room, room, &option->bin->rooms) {
        const struct room *other = table_get(&option[-1].bin->rooms, room->name);
        if (!other || room->left != other->left)
            return false;
    }
    return true;
}

static void take(const struct option *option, quantity times) {
    for (size_t i = 0; i < option->lot->width; i++)
        option->shares[i].room->left -= times * option->shares[i].amount;
}

/* The lots with the least choice come first, and among them the largest items. */
static int compare_lots(const void *first, const void *second) {
    const struct lot *a = *(void *const *)first, *b = *(void *const *)second;
    quantity size_a = a->width ? a->options->shares->amount : 0, size_b = b->width ? b->options->shares->amount : 0;
    if (a->option_count != b->option_count)
        return a->option_count < b->option_count ? -1 : 1;
    if (size_a != size_b)
        return size_a > size_b ? -1 : 1;
    return a->number < b->number ? -1 : a->number > b->number;
}

/* Moves the items of a lot to their first arrangement, or from the one that they have to the next. They are alike, so
 * none takes an earlier option than the one before it. False, with all of them taken out, if there is none. */
static bool arrange(struct run *run, struct lot *lot, bool is_packed, const struct value *at) {
    size_t item = is_packed ? lot->item_count : 0, next = is_packed ? lot->option_count : 0;
    if (!is_packed && !lot_fits(run, lot, at))
        return false;
    while (run_spend(run, 1, at)) {
        if (next == lot->option_count) {
            if (item == 0)
                return false;
            take(&lot->options[lot->choices[--item]], -1);
            next = lot->choices[item] + 1;
            continue;
        }
        const struct option *option = &lot->options[next];
        if (room_for(option) == 0 || (next > (item > 0 ? lot->choices[item - 1] : 0) && repeats_previous(option))) {
            next++;
            continue;
        }
        take(option, 1);
        lot->choices[item++] = next;
        if (item == lot->item_count)
            return true;
    }
    return false;
}

bool packing_solve(struct run *run, struct list *lots, const struct value *at) {
    if (!totals_fit(run, lots))
        return false;
    LIST_EACH(struct lot, lot, lots) {
        lot->choices = arena_alloc(run->arena, lot->item_count * sizeof *lot->choices);
    }
    qsort(lots->items, lots->count, sizeof *lots->items, compare_lots);
    size_t depth = 0;
    for (bool is_packed = false; depth < lots->count;) {
        is_packed = !arrange(run, lots->items[depth], is_packed, at);
        if (is_packed && (depth == 0 || run->stopped))
            return false;
        depth = is_packed ? depth - 1 : depth + 1;
    }
    return true;
}
