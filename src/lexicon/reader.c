#include "lexicon/reader.h"

#include <stdio.h>

#include "lexicon/lost_letters.h"

/* How many skipped lines a warning shows. */
#define MOST_SHOWN 5

void cx_list_start(cx_list_reader *reader, cx_span text, const cx_folding *folding,
                   size_t max_length)
{
    *reader = (cx_list_reader){cx_table_of(text, NULL), .text = text, .folding = folding,
                               .max_length = max_length};
}

/* Returns why the row is no entry, or NULL. */
static const char *read_entry(cx_list_reader *reader, cx_entry *entry)
{
    const cx_table_row *row = &reader->row;
    cx_span score = row->fields[CX_FIELD_SCORE].text;
    *entry = (cx_entry){row->fields[CX_FIELD_WORD].text, reader->letters, .score = CX_DEFAULT_SCORE,
                        .line = row->line};
    if (row->is_title)
        return row->text.data < reader->table.layout.body
                   ? "looks like a title; if it is a word, move it further down"
                   : "looks like a heading; if it is a word, write it as the others are, or give "
                     "it a score";
    if (score.size > 0 &&
        (!cx_field_number(score, &entry->score) || entry->score < 0 || entry->score > CX_MAX_SCORE))
        return "has a score that is not a number from 0 to 100";
    entry->length = cx_fold_remembering(reader->folding, &reader->memo, entry->spelling,
                                        reader->letters, reader->max_length);
    if (entry->length == 0)
        return "has no letters in the place of the word";
    return entry->length > reader->max_length ? "has more letters than a word may have" : NULL;
}

/* The first has its cause, and the others are named while there is room. */
static void note_skipped(cx_list_reader *reader, const char *cause)
{
    cx_span text = cx_shown_line(reader->row.text);
    char *message = reader->first_skip.message;
    if (reader->skipped++ == 0)
        cx_error_format(&reader->first_skip, CRUXEL_INVALID, (cx_place){reader->row.line, 1},
                        "'%.*s' %s", CX_SPAN_ARGS(text), cause);
    else if (reader->skipped <= MOST_SHOWN)
        (void)snprintf(strchr(message, '\0'), sizeof reader->first_skip.message - strlen(message),
                       "%s '%.*s'", reader->skipped == 2 ? ". Then come" : ",", CX_SPAN_ARGS(text));
}

bool cx_list_next(cx_list_reader *reader, cx_entry *entry)
{
    while (cx_table_next(&reader->table, &reader->row)) {
        const char *cause = read_entry(reader, entry);
        if (!cause)
            return true;
        note_skipped(reader, cause);
    }
    return false;
}

/* A list that is nearly all ASCII is spared the second reading. */
static void warn_of_lost_letters(const cx_list_reader *reader, const char *file_name,
                                 const cx_warnings *warnings)
{
    if (!warnings || !cx_folding_is_default(reader->folding) ||
        reader->memo.wide_count * CX_RAREST_LOSS < reader->table.line)
        return;
    cx_loss_survey survey = {.folding = reader->folding};
    cx_table table = cx_table_of(reader->text, NULL);
    for (cx_table_row row; survey.word_count < CX_LOSS_SAMPLE && cx_table_next(&table, &row);)
        if (!row.is_title)
            cx_loss_survey_add(&survey, row.fields[CX_FIELD_WORD].text, row.line);
    cx_loss_survey_end(&survey, file_name, warnings);
}

void cx_list_finish(const cx_list_reader *reader, const char *file_name,
                    const cx_warnings *warnings)
{
    cx_table_warn(&reader->table, NULL, file_name, warnings);
    warn_of_lost_letters(reader, file_name, warnings);
    if (reader->skipped == 0)
        return;
    const cx_error *first = &reader->first_skip;
    cx_warn(warnings, file_name, (cx_place){first->line, first->column},
            "skipped %llu line%s of the word list%s: %s", (unsigned long long)reader->skipped,
            cx_plural(reader->skipped), reader->skipped > 1 ? ", of which this is the first" : "",
            first->message);
}

bool cx_list_fail_empty(cx_files files, cx_error *error)
{
    cx_error_format(error, CRUXEL_INVALID, CX_NOWHERE,
                    "the word list has no words; write one WORD, WORD;SCORE or WORD;SCORE;CLUE a "
                    "line, with scores from 0 to 100");
    return files.count > 0 && cx_blame_file(error, files.items[0]);
}

bool cx_list_fail_too_many(cx_error *error)
{
    return cx_fail_limit(error, CX_NOWHERE,
                         "there are more words than the limit of 20 million; take some out");
}

bool cx_list_check_size(cx_span text, cx_error *error)
{
    if (text.size <= 2 * (size_t)CX_MAX_WORDS)
        return true;
    /* Titles and a header are lines too, and a list just over the limit is refused on reading. */
    size_t most = CX_MAX_WORDS + CX_MAX_WORDS / 1000, lines = 0;
    for (size_t i = 1; i < text.size && lines <= most; i++)
        lines += text.data[i - 1] == '\n' && (uint8_t)text.data[i] >= '0';
    return lines <= most || cx_list_fail_too_many(error);
}
