#include "lexicon/reader.h"

/* How much of a line a warning shows, in bytes. */
#define SHOWN 40

void cx_list_start(cx_list_reader *reader, cx_span text, const cx_folding *folding,
                   size_t max_length)
{
    reader->rest = text;
    reader->line = 0;
    reader->row = (cx_span){NULL, 0};
    reader->dialect = cx_dialect_of(text);
    reader->folding = folding;
    reader->max_length = max_length;
    reader->skipped = 0;
    memset(&reader->memo, 0, sizeof reader->memo);
}

bool cx_list_allows_plain(const cx_list_reader *reader)
{
    const cx_dialect *dialect = &reader->dialect;
    return dialect->word_column == 0 && dialect->score_column == 1 && !dialect->rows_of_words &&
           reader->rest.data >= dialect->body && cx_folding_is_plain(reader->folding);
}

static bool skip(cx_list_reader *reader, cx_span text, const char *cause)
{
    if (reader->skipped++ == 0) {
        cx_span shown = cx_text_clip(cx_span_trim(text), SHOWN);
        cx_error_format(&reader->first_skip, CRUXEL_INVALID, (cx_place){reader->line, 1},
                        "'%.*s' %s", CX_SPAN_ARGS(shown), cause);
    }
    return false;
}

static bool next_row(cx_list_reader *reader, cx_list_row *row, cx_span *line)
{
    const cx_dialect *dialect = &reader->dialect;
    if (!reader->row.data) {
        if (!cx_next_line(&reader->rest, line))
            return false;
        reader->line++;
        if (cx_row_is_aside(cx_span_trim(*line)) ||
            (dialect->columns > 0 && cx_span_equal(*line, dialect->header)))
            return false;
        if (line->data < dialect->body)
            return skip(reader, *line, "looks like a title; if it is a word, move it further down");
        if (!dialect->rows_of_words) {
            reader->line += cx_row_join_quoted(line, &reader->rest, dialect->separator);
            *row = cx_row_split(dialect, *line);
            return true;
        }
        reader->row = *line;
    }
    cx_next_field(&reader->row, dialect->separator, line);
    *row = (cx_list_row){*line, {line->data, 0}, {line->data, 0}, false};
    return line->size > 0;
}

bool cx_list_next(cx_list_reader *reader, cx_entry *entry)
{
    uint64_t number = reader->line + !reader->row.data;
    cx_list_row row;
    cx_span line;
    if (!next_row(reader, &row, &line))
        return false;
    int score = CX_DEFAULT_SCORE;
    if (row.score.size > 0 &&
        (!cx_row_number(row.score, &score) || score < 0 || score > CX_MAX_SCORE))
        return skip(reader, line, "has a score that is not a number from 0 to 100");
    size_t length = cx_fold_remembering(reader->folding, &reader->memo, row.word, reader->letters,
                                        reader->max_length);
    if (length == 0)
        return skip(reader, line, "has no letters in the place of the word");
    if (length > reader->max_length)
        return skip(reader, line, "has more letters than a word may have");
    reader->clue_was_quoted = row.clue_was_quoted;
    *entry = (cx_entry){row.word, reader->letters, length, score, row.clue, number, NULL};
    return true;
}

void cx_list_finish(const cx_list_reader *reader, const char *file_name,
                    const cx_warnings *warnings)
{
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
