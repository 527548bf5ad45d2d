#include "base/hash_set.h"

#include <stdlib.h>

#include "base/compiler.h"

enum {
    FIRST_CAPACITY = 64
};

static uint64_t *slot_for(const cx_hash_set *set, uint64_t hash)
{
    size_t index = hash & (set->capacity - 1);
    while (set->slots[index] != 0 && set->slots[index] != hash)
        index = (index + 1) & (set->capacity - 1);
    return &set->slots[index];
}

bool cx_hash_set_reserve(cx_hash_set *set, size_t count)
{
    cx_hash_set larger = *set;
    while (4 * count > 3 * larger.capacity)
        larger.capacity = CX_MAX(2 * larger.capacity, FIRST_CAPACITY);
    if (larger.capacity == set->capacity)
        return true;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) {
        set->failed = true;
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i] != 0)
            *slot_for(&larger, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = larger;
    return true;
}

bool cx_hash_set_add(cx_hash_set *set, uint64_t hash)
{
    if (!cx_hash_set_reserve(set, set->count + 1))
        return false;
    hash += hash == 0; /* zero marks an empty slot */
    uint64_t *slot = slot_for(set, hash);
    if (*slot == hash)
        return false;
    *slot = hash;
    set->count++;
    return true;
}

void cx_hash_set_free(cx_hash_set *set)
{
    free(set->slots);
    *set = (cx_hash_set){0};
}

bool cx_hash_set_has(const cx_hash_set *set, uint64_t hash)
{
    return set->count > 0 && *slot_for(set, hash + (hash == 0)) != 0;
}
