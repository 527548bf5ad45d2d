/* The checkpoints of `generate`. */
#include "api/spread/resume.h"

#include "api/spread/checkpoint.h"

void cx_save_rounds(cruxel_job *job, const cx_rounds *rounds)
{
    cx_json json = cx_begin_checkpoint(job, cx_job_milestone(job));
    cx_json_string(&json, "kind", rounds->kind->name);
    cx_json_count(&json, "seed", rounds->seed);
    cx_json_count(&json, "rounds", rounds->done);
    cx_json_count(&json, "barren", rounds->barren);
    /* One long string, since millions of JSON values would take ten times the memory. */
    cx_buffer_text(json.out, ",\"seen\":\"");
    const uint64_t *slots = rounds->seen.slots;
    for (size_t i = 0; i < rounds->seen.capacity; i++)
        for (int digit = CX_HASH_DIGITS - 1; slots[i] != 0 && digit >= 0; digit--)
            cx_buffer_char(json.out, "0123456789abcdef"[slots[i] >> 4 * digit & 15]);
    cx_buffer_char(json.out, '"');
    cx_end_checkpoint(job, &json);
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
