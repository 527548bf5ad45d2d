#include "digits/outside.h"

#include <stdlib.h>

#include "base/phrase.h"

/* In cells. */
#define FRAME_SIZE 0.74
#define FRAME_PEN 0.025

/* The way that a clue looks. Along the diagonal of one corner cell, it looks down or up. */
static cx_move heading_of(const cx_constraint *clue, const cx_board *board)
{
    int first = clue->cells[0];
    if (clue->cell_count > 1)
        return cx_board_step(board, first, clue->cells[1]);
    return (cx_move){first < board->width ? 1 : -1, first % board->width == 0 ? -1 : 1};
}

/* Whether the cells run from edge to edge, a step at a time. */
static bool crosses_grid(const cx_constraint *clue, const cx_board *board, cx_move heading)
{
    for (int i = 0; i < clue->cell_count; i++)
        if (cx_board_move(board, clue->cells[i], heading) !=
            (i + 1 < clue->cell_count ? clue->cells[i + 1] : -1))
            return false;
    return cx_board_move(board, clue->cells[0], (cx_move){-heading.down, -heading.right}) < 0;
}

bool cx_validate_row_or_column(const cx_constraint *clue, const cx_board *board, cx_place place,
                               cx_error *error)
{
    cx_move heading = heading_of(clue, board);
    return (abs(heading.down) + abs(heading.right) == 1 && crosses_grid(clue, board, heading)) ||
           cx_fail(error, place,
                   "this %s must look along a whole row or column, such as r1c1-r1c%d",
                   clue->type->noun, board->width);
}

bool cx_validate_diagonal(const cx_constraint *clue, const cx_board *board, cx_place place,
                          cx_error *error)
{
    cx_move heading = heading_of(clue, board);
    return (abs(heading.down) == 1 && abs(heading.right) == 1 &&
            crosses_grid(clue, board, heading)) ||
           cx_fail(error, place,
                   "this %s must look along a diagonal from edge to edge, such as r1c3-r3c1; for "
                   "other cells, write sum %d:",
                   clue->type->noun, clue->number);
}

/* ---- Frames, which tell one type of clue from another where a board has several ---- */

typedef enum frame {
    PLAIN,
    CIRCLE,
    SQUARE,
    UNDERLINE,
} frame;

/* A little killer has its arrow instead. */
static frame frame_of(const cx_constraint_type *type, const cx_board *board)
{
    int earlier = 0;
    for (cx_constraints rest = board->constraints, some;
         cx_next_type(&rest, &some) && some.items->type != type;)
        earlier += some.items->type->validate == cx_validate_row_or_column;
    return type->validate == cx_validate_row_or_column ? (frame)CX_MIN(earlier, UNDERLINE) : PLAIN;
}

void cx_describe_outside_clues(cx_constraints clues, const cx_board *board, cx_prose *out)
{
    static const char *const openings[] = {
        CX_PRINTED("A plain number"), CX_PRINTED("A circled number"), CX_PRINTED("A boxed number"),
        CX_PRINTED("An underlined number")};
    const cx_constraint_type *type = clues.items->type;
    bool is_alone = true;
    for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);)
        is_alone &= some.items->type == type || !(some.items->type->traits & CX_HAS_OUTSIDE_CLUES);

    /* In every language, such a sentence starts with its words for "A number". */
    const char *sentence = cx_prose_part(out, type->sentence);
    const char *bare = cx_prose_part(out, "A number");
    if (is_alone || !cx_span_starts_with(cx_span_of(sentence), bare))
        cx_prose_say(out, type->sentence);
    else
        cx_buffer_printf(&out->text, "%s%s ", cx_prose_part(out, openings[frame_of(type, board)]),
                         sentence + strlen(bare));
}

static void draw_frame(cx_drawing *picture, cx_rectangle spot, frame shape)
{
    if (shape == CIRCLE)
        cx_draw_circle(picture, spot, FRAME_PEN, CX_BLACK);
    else if (shape == SQUARE)
        cx_draw_rectangle(picture, cx_inset(spot, 0.04), FRAME_PEN, CX_BLACK);
    else if (shape == UNDERLINE)
        cx_draw_line(picture, (cx_rectangle){spot.x + 0.1, spot.y + 0.64, spot.width - 0.2, 0},
                     FRAME_PEN, CX_BLACK);
}

/* ---- Places. A clue whose square is taken steps back, until it is too far out to be read. ---- */

enum {
    MAX_DISTANCE = 4,
    SIDE = CX_BOARD_MAX_SIZE + 2 * MAX_DISTANCE,
};

typedef struct surround {
    const cx_board *board;
    bool is_taken[SIDE][SIDE];
} surround;

/* Gives a clue its square, and returns how many steps that is from its first cell; or 0. */
static int take_square(surround *around, const cx_constraint *clue)
{
    cx_move first = cx_board_step(around->board, 0, clue->cells[0]);
    cx_move heading = heading_of(clue, around->board);
    for (int distance = 1; distance <= MAX_DISTANCE; distance++) {
        bool *is_taken = &around->is_taken[MAX_DISTANCE + first.down - distance * heading.down]
                                          [MAX_DISTANCE + first.right - distance * heading.right];
        if (!*is_taken) {
            *is_taken = true;
            return distance;
        }
    }
    return 0;
}

int cx_outside_margin(const cx_board *board)
{
    surround around = {.board = board};
    int margin = 0;
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint *clue = &board->constraints.items[i];
        int distance = clue->type->traits & CX_HAS_OUTSIDE_CLUES ? take_square(&around, clue) : 0;
        margin = CX_MAX(margin, distance);
    }
    return margin;
}

static void draw_clue(cx_drawing *picture, const cx_board *board, const cx_constraint *clue,
                      int distance)
{
    cx_move heading = heading_of(clue, board);
    cx_rectangle first = cx_board_square(board, clue->cells[0]);
    double x = first.x + 0.5 - distance * heading.right,
           y = first.y + 0.5 - distance * heading.down;
    bool slants = heading.down != 0 && heading.right != 0;
    if (slants) {
        double right = heading.right, down = heading.down;
        cx_draw_line(picture,
                     (cx_rectangle){x + 0.2 * right, y + 0.2 * down, 0.2 * right, 0.2 * down}, 0.03,
                     CX_BLACK);
        cx_draw_chevron(
            picture, (cx_rectangle){x + 0.35 * right, y + 0.35 * down, 0.07 * right, 0.07 * down},
            0.03, CX_BLACK);
        x -= 0.08 * right;
        y -= 0.08 * down;
    }
    cx_rectangle spot = cx_square_around(x, y, FRAME_SIZE);
    draw_frame(picture, spot, frame_of(clue->type, board));
    cx_draw_text(picture, cx_inset(spot, 0.08),
                 cx_span_of(cx_phrase(picture->arena, "%d", clue->number)),
                 (cx_type){.size = slants ? 0.4 : 0.46, .align = CRUXEL_ALIGN_CENTER});
}

void cx_draw_outside_clues(cx_constraints clues, const cx_board *board, cx_figure *figure)
{
    surround around = {.board = board};
    for (const cx_constraint *clue = board->constraints.items; clue < clues.items + clues.count;
         clue++) {
        int distance = clue->type->traits & CX_HAS_OUTSIDE_CLUES ? take_square(&around, clue) : 0;
        if (clue < clues.items)
            continue;
        if (distance > 0)
            draw_clue(&figure->picture, board, clue, distance);
        else
            cx_list_clue(figure, board, clue, CX_FIGURE_SAYF(figure, "More %ss", clue->type->noun),
                         cx_phrase(figure->picture.arena, "%d", clue->number));
    }
}
