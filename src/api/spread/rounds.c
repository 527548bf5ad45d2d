/* The checkpoints of `generate`. */
#include "api/spread/resume.h"

#include "api/spread/checkpoint.h"

/* One long string, since millions of JSON values would take ten times the memory. */
static json_t *store_seen(const cx_hash_set *seen)
{
    cx_buffer text = {0};
    for (size_t i = 0; i < seen->capacity; i++) {
        char *digits = seen->slots[i] != 0 ? cx_buffer_extend(&text, CX_HASH_DIGITS) : NULL;
        for (int d = 0; digits && d < CX_HASH_DIGITS; d++)
            digits[d] = "0123456789abcdef"[seen->slots[i] >> 4 * (CX_HASH_DIGITS - 1 - d) & 15];
    }
    json_t *stored =
        text.failed ? NULL : json_stringn_nocheck(cx_buffer_view(&text).data, text.size);
    cx_buffer_free(&text);
    return stored;
}

void cx_save_rounds(cruxel_job *job, const cx_rounds *rounds)
{
    cx_milestone reached = cx_job_milestone(job);
    cx_checkpoint_save(
        job, &reached,
        json_pack("{ss so so so so}", "kind", rounds->kind->name, "seed",
                  cx_store_count(rounds->seed), "rounds", cx_store_count(rounds->done), "barren",
                  cx_store_count(rounds->barren), "seen", store_seen(&rounds->seen)));
}

static bool load_seen(const json_t *stored, cx_hash_set *seen)
{
    const char *digits = json_string_value(stored);
    size_t count = json_string_length(stored) / CX_HASH_DIGITS;
    /* They come in the order of their slots, which would pile up in a table that had to grow. */
    cx_hash_set_reserve(seen, count);
    for (size_t i = 0; i < count; i++) {
        uint64_t hash;
        if (!cx_read_hex((cx_span){digits + i * CX_HASH_DIGITS, CX_HASH_DIGITS}, &hash) ||
            !cx_hash_set_add(seen, hash))
            return false;
    }
    return digits != NULL;
}

bool cx_resume_rounds(const cruxel_job *job, cx_rounds *rounds, cx_error *error)
{
    const char *kind = json_string_value(cx_resumed(job, "kind"));
    if (!kind || !cx_load_count(cx_resumed(job, "seed"), &rounds->seed) ||
        !cx_load_count(cx_resumed(job, "rounds"), &rounds->done) ||
        !cx_load_count(cx_resumed(job, "barren"), &rounds->barren) ||
        !load_seen(cx_resumed(job, "seen"), &rounds->seen))
        return rounds->seen.failed ? cx_fail_memory(error) : cx_fail_damaged_checkpoint(error);
    const cx_options *options = job->engine.options;
    if (options->given.seed && (uint64_t)options->seed != rounds->seed)
        return cx_fail_other_job(error, "another seed");
    return strcmp(kind, rounds->kind->name) == 0 ||
           cx_fail_other_job(error, "another kind of puzzle");
}
