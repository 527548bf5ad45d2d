#include "api/spread/subtrees.h"

#include <stdlib.h>

#include "base/bits.h"

void cx_subtree_free(cx_subtree *subtree)
{
    free((void *)subtree->position.decisions);
    *subtree = (cx_subtree){0};
}

void cx_subtrees_push(cx_subtrees *frontier, cx_subtree *subtree)
{
    cx_subtree *place = CX_BUFFER_PUSH(&frontier->subtrees, cx_subtree);
    if (place) {
        *place = *subtree;
        subtree->position.decisions = NULL;
    }
    cx_subtree_free(subtree);
}

cx_subtree cx_subtrees_pop(cx_subtrees *frontier)
{
    frontier->subtrees.size -= sizeof(cx_subtree);
    return *cx_subtrees_at(frontier, cx_subtrees_size(frontier));
}

/* `last` is a further decision, or NULL. */
static void add_subtree(cx_subtrees *frontier, cx_position position, const cx_decision *last,
                        double share)
{
    cx_decision *decisions = malloc((position.count + 1) * sizeof *decisions);
    frontier->subtrees.failed |= !decisions;
    if (!decisions)
        return;
    for (size_t i = 0; i < position.count; i++)
        decisions[i] = position.decisions[i];
    if (last)
        decisions[position.count++] = *last;
    cx_subtrees_push(frontier, &(cx_subtree){{decisions, position.count}, share, false});
}

void cx_subtrees_add(cx_subtrees *frontier, cx_positions positions, double share)
{
    for (size_t i = 0; i < positions.count; i++)
        add_subtree(frontier, positions.items[i], NULL, share / (double)positions.count);
}

/* Moves the subtree at `index` to the back of the queue, as its children if it has any. */
static bool expand(cx_subtrees *queue, size_t index, cx_subtrees *leaves, const cx_puzzle *puzzle,
                   cx_context *context)
{
    cx_subtree parent = *cx_subtrees_at(queue, index);
    cx_decision branch = {0};
    if (!parent.is_leaf && puzzle->kind->branch &&
        !puzzle->kind->branch(puzzle, parent.position, &branch, context))
        return false;
    *cx_subtrees_at(queue, index) = (cx_subtree){0};
    for (uint64_t values = branch.values; values != 0; values &= values - 1)
        add_subtree(queue, parent.position,
                    &(cx_decision){branch.variable, cx_bit(cx_bits_first(values))},
                    parent.share / cx_bits_count(branch.values));
    parent.is_leaf = branch.values == 0;
    if (parent.is_leaf)
        cx_subtrees_push(leaves, &parent);
    cx_subtree_free(&parent);
    return true;
}

bool cx_subtrees_cut(cx_subtrees *frontier, const cx_puzzle *puzzle, size_t wanted,
                     cx_budget *budget, cx_context *context)
{
    cx_subtrees queue = *frontier;
    *frontier = (cx_subtrees){0};
    size_t head = 0;
    bool sound = true;
    /* Dead ends do not count towards what is wanted, so the number of tries is bounded too. */
    for (; sound && head < CX_MIN(cx_subtrees_size(&queue), 4 * wanted) &&
           cx_subtrees_size(&queue) - head < wanted;
         head++)
        sound = cx_budget_poll(budget) ? expand(&queue, head, frontier, puzzle, context)
                                       : cx_fail_timeout(&context->error);
    while (sound && cx_subtrees_size(&queue) > head) {
        cx_subtree subtree = cx_subtrees_pop(&queue);
        cx_subtrees_push(frontier, &subtree);
    }
    if (queue.subtrees.failed || frontier->subtrees.failed)
        sound = cx_fail_memory(&context->error);
    cx_subtrees_free(&queue);
    return sound;
}

bool cx_subtrees_push_pieces(cx_subtrees *frontier, const cx_subtree *subtree,
                             const cx_puzzle *puzzle, size_t wanted, cx_budget *budget,
                             cx_context *context)
{
    cx_subtrees pieces = {0};
    add_subtree(&pieces, subtree->position, NULL, subtree->share);
    bool is_cut = cx_subtrees_cut(&pieces, puzzle, wanted, budget, context);
    for (size_t i = 0; is_cut && i < cx_subtrees_size(&pieces); i++)
        cx_subtrees_push(frontier, cx_subtrees_at(&pieces, i));
    cx_subtrees_free(&pieces);
    return frontier->subtrees.failed ? cx_fail_memory(&context->error) : is_cut;
}

void cx_subtrees_free(cx_subtrees *frontier)
{
    for (size_t i = 0; i < cx_subtrees_size(frontier); i++)
        cx_subtree_free(cx_subtrees_at(frontier, i));
    cx_buffer_free(&frontier->subtrees);
}
