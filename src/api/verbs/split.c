/*
 * Cuts a search into many more subtrees than parts, and deals them out in turn. Subtrees differ
 * widely in size, but neighbours are alike, so the parts come out much the same.
 */
#include <inttypes.h>

#include "api/result.h"
#include "api/spread/part.h"
#include "api/spread/spread.h"
#include "api/spread/subtrees.h"
#include "api/verbs/verbs.h"

enum {
    SUBTREES_A_PART = 512,
    MOST_SUBTREES = 1 << 18,
};

/* Tells this cut from that of another search, and from another cut of the same one. */
static uint64_t hash_of_cut(uint64_t search_hash, const cx_subtrees *subtrees, size_t parts)
{
    uint64_t hash = cx_scramble(search_hash + parts);
    for (size_t i = 0; i < cx_subtrees_size(subtrees); i++) {
        cx_position position = cx_subtrees_at(subtrees, i)->position;
        hash = cx_scramble(hash + position.count);
        for (size_t d = 0; d < position.count; d++)
            hash = cx_scramble(cx_scramble(hash + position.decisions[d].variable) +
                               position.decisions[d].values);
    }
    return hash;
}

/* The path of the puzzle's own part, with room for one more piece. */
static bool extend_path(const cx_puzzle *puzzle, cx_path *path, cx_context *context)
{
    cx_path above = puzzle->labels->part ? puzzle->labels->part->path : (cx_path){NULL, 0};
    if (above.count == CX_MOST_CUTS)
        return cx_fail_limit(&context->error, CX_NOWHERE,
                             "this part has been cut the limit of %d times", CX_MOST_CUTS);
    *path = (cx_path){CX_NEW(context->arena, cx_piece, above.count + 1), above.count + 1};
    for (size_t i = 0; path->pieces && i < above.count; i++)
        path->pieces[i] = above.pieces[i];
    return path->pieces || cx_fail_memory(&context->error);
}

static bool deal_out(cx_item item, const cx_subtrees *subtrees, size_t parts, cx_part *part)
{
    cx_context *context = cx_item_context(item);
    size_t count = cx_subtrees_size(subtrees);
    cx_position *share = CX_NEW(context->arena, cx_position, count / parts + 1);
    uint64_t search_hash;
    if (!share || !cx_search_hash(cx_item_puzzle(item), &part->terms, &search_hash))
        return cx_fail_memory(&context->error);
    cx_piece *piece = &part->path.pieces[part->path.count - 1];
    *piece = (cx_piece){1, (uint32_t)parts, hash_of_cut(search_hash, subtrees, parts)};
    if (count < parts)
        cx_remark(&context->warnings, CRUXEL_SOLVED, CRUXEL_CODE_REMARK, "parts",
                  "the search is so small that %zu of the %zu parts have nothing to do",
                  parts - count, parts);
    for (; piece->number <= parts; piece->number++) {
        part->positions = (cx_positions){share, 0};
        for (size_t i = piece->number - 1; i < count; i += parts)
            share[part->positions.count++] = cx_subtrees_at(subtrees, i)->position;
        cx_part_write(part, cx_item_puzzle(item), &item.worker->chunk->out);
        cx_worker_flush(item.worker);
    }
    return true;
}

static bool split(cx_item item, cx_subtrees *subtrees)
{
    cx_context *context = cx_item_context(item);
    size_t parts = (size_t)context->options->parts;
    size_t wanted = CX_MIN(parts * SUBTREES_A_PART, MOST_SUBTREES);
    cx_part part;
    if (!extend_path(cx_item_puzzle(item), &part.path, context) ||
        !cx_terms_of(cx_item_puzzle(item), &part.terms, context))
        return false;
    cx_budget budget = cx_budget_start(&context->limits);
    cx_subtrees_add(subtrees, cx_whole_search(cx_item_puzzle(item)).positions, 1);
    return cx_subtrees_cut(subtrees, cx_item_puzzle(item), wanted, &budget, context) &&
           deal_out(item, subtrees, parts, &part);
}

void cx_split_item(cx_item item)
{
    cx_subtrees subtrees = {0};
    if (cx_item_number(item) > 1) {
        (void)cx_fail_usage(
            &cx_item_context(item)->error,
            "split cuts the search of one puzzle, but a second starts on line %" PRIu64,
            cx_batch_line(&item.worker->batch, item.record));
        cx_worker_fail(item.worker);
    } else if (split(item, &subtrees)) {
        cx_tally_item(item, CRUXEL_OK);
    } else {
        cx_conclude_failure(item, NULL);
    }
    cx_subtrees_free(&subtrees);
}
