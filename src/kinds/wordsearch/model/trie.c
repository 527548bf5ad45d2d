#include "kinds/wordsearch/model/trie.h"

#define ROOT UINT32_MAX

typedef struct cx_trie_node {
    uint32_t parent;
    cx_char letter; /* 0 in a free place */
    int word;       /* that ends here, or -1 */
    bool is_palindrome;
} node;

bool cx_trie_init(cx_trie *trie, size_t letters, cx_arena *arena)
{
    size_t capacity = 16;
    while (capacity < 3 * letters)
        capacity *= 2;
    *trie = (cx_trie){CX_NEW(arena, node, capacity), (uint32_t)capacity - 1};
    return trie->nodes != NULL;
}

/* The child, or the free place where it belongs. */
static uint32_t child_of(const cx_trie *trie, uint32_t parent, cx_char letter)
{
    uint32_t at = (uint32_t)((((uint64_t)parent << 21 | letter) * 0x9E3779B97F4A7C15U) >> 36);
    for (;; at++) {
        const node *child = &trie->nodes[at & trie->mask];
        if (!child->letter || (child->letter == letter && child->parent == parent))
            return at & trie->mask;
    }
}

int cx_trie_add(cx_trie *trie, const cx_char *letters, int length, int word)
{
    uint32_t at = ROOT;
    bool is_palindrome = true;
    for (int i = 0; i < length; i++) {
        uint32_t parent = at;
        at = child_of(trie, parent, letters[i]);
        if (!trie->nodes[at].letter)
            trie->nodes[at] = (node){parent, letters[i], -1, false};
        is_palindrome &= letters[i] == letters[length - 1 - i];
    }
    node *end = &trie->nodes[at];
    end->word = end->word < 0 ? word : end->word;
    end->is_palindrome = is_palindrome;
    return end->word;
}

/* Goes on from the node of the ray's one letter. */
static void follow(const cx_trie *trie, const cx_letter_grid *grid, uint32_t at, cx_ray ray,
                   cx_sighting *sight, void *owner)
{
    while (cx_ray_is_within(grid, ray, ray.length)) {
        int cell = cx_ray_cell(grid, ray, ray.length++);
        at = child_of(trie, at, grid->letters[cell]);
        const node *end = &trie->nodes[at];
        if (!end->letter)
            return;
        if (end->word >= 0 && (!end->is_palindrome || cell > cx_ray_cell(grid, ray, 0)))
            sight(owner, end->word, ray);
    }
}

void cx_trie_scan(const cx_trie *trie, const cx_letter_grid *grid, cx_sighting *sight, void *owner)
{
    for (int cell = 0; cell < cx_letter_count(grid); cell++) {
        uint32_t first = child_of(trie, ROOT, grid->letters[cell]);
        if (!trie->nodes[first].letter)
            continue;
        cx_ray ray = {(uint8_t)(cell / grid->width), (uint8_t)(cell % grid->width), CX_EAST, 1};
        if (trie->nodes[first].word >= 0)
            sight(owner, trie->nodes[first].word, ray);
        for (; ray.heading < CX_HEADINGS; ray.heading++)
            follow(trie, grid, first, ray, sight, owner);
    }
}
