#include "kinds/alphametic/solve/sum/basis.h"

#include <assert.h>
#include <stdlib.h>

/* Below these, no step overflows and every product of two rows is exact in a double. */
#define ENTRY_LIMIT ((int64_t)1 << 19)
#define VALUE_LIMIT ((int64_t)1 << 42)
#define MOST_STEPS 100000

/* Once a row is this much longer than the radius, squared, more columns would add little. */
#define SPARSE_ENOUGH 256

/* ---- The measure ---- */

/*
 * Let y be a digit's distance from the middle digit. Over all the digits of the base, y adds up to
 * 0 and y^2 to b(b^2 - 1)/12. If k digits are spare, theirs add up to minus the letters' total S,
 * and their squares to at least S^2/k + k(k^2 - 1)/12. So the letters obey
 *
 *     k * (the sum of y^2) + S^2  <=  k * (b(b^2 - 1) - k(k^2 - 1)) / 12
 *
 * With none spare, S is 0 and the same holds with a factor of 1.
 */
static int spare_factor(const cx_basis *basis)
{
    return CX_MAX(basis->base - basis->letter_count, 1);
}

double cx_basis_squared_radius(const cx_basis *basis)
{
    int base = basis->base;
    int spare = base - basis->letter_count;
    int quadrupled = (base * (base * base - 1) - spare * (spare * spare - 1)) / 3;
    return spare_factor(basis) * quadrupled / 4.0;
}

double cx_basis_product(const cx_basis *basis, int a, int b)
{
    const cx_basis_row *first = &basis->rows[a];
    const cx_basis_row *second = &basis->rows[b];
    int64_t letters = basis->letter_count;
    int64_t dot = 0;
    for (int i = 0; i < letters; i++)
        dot += first->digits[i] * second->digits[i];
    /* The middle digit may be a half, so work with doubled distances. */
    int64_t shift_a = a == basis->size ? basis->base - 1 : 0;
    int64_t shift_b = b == basis->size ? basis->base - 1 : 0;
    dot = 4 * dot - 2 * (shift_a * second->total + shift_b * first->total) +
          letters * shift_a * shift_b;
    int64_t totals =
        (2 * first->total - letters * shift_a) * (2 * second->total - letters * shift_b);
    return (double)(spare_factor(basis) * dot + totals) / 4;
}

/* ---- Exact steps ---- */

static void subtract(cx_basis *basis, int target, int source, int64_t times)
{
    if (basis->state != CX_BASIS_SOUND || llabs(times) >= ENTRY_LIMIT) {
        basis->state = basis->state == CX_BASIS_SOUND ? CX_BASIS_OVERFLOW : basis->state;
        return;
    }
    cx_basis_row *row = &basis->rows[target];
    const cx_basis_row *other = &basis->rows[source];
    uint64_t sizes = 0;
    for (int i = 0; i < basis->letter_count; i++) {
        row->digits[i] -= times * other->digits[i];
        sizes |= (uint64_t)(row->digits[i] + ENTRY_LIMIT);
    }
    row->total -= times * other->total;
    row->value -= times * other->value;
    if (sizes >= 2 * ENTRY_LIMIT || llabs(row->value) >= VALUE_LIMIT)
        basis->state = CX_BASIS_OVERFLOW;
}

static void move_row(cx_basis *basis, int from, int to)
{
    cx_basis_row row = basis->rows[from];
    memmove(&basis->rows[to + 1], &basis->rows[to], (size_t)(from - to) * sizeof row);
    basis->rows[to] = row;
}

/* Adds constant + the sum of weight * letter to the expression. */
static void add_terms(cx_basis *basis, const int32_t *weights, int32_t constant)
{
    basis->rows[basis->size].value += constant;
    for (int r = 0; r <= basis->size && basis->state == CX_BASIS_SOUND; r++) {
        cx_basis_row *row = &basis->rows[r];
        for (int i = 0; i < basis->letter_count; i++)
            row->value += weights[i] * row->digits[i];
        if (llabs(row->value) >= VALUE_LIMIT)
            basis->state = CX_BASIS_OVERFLOW;
    }
}

/* The remainder that is nearest to zero. A modulus of 0 leaves the value as it is. */
static int64_t residue(int64_t value, int64_t modulus)
{
    if (modulus == 0)
        return value;
    int64_t rest = value % modulus;
    return 2 * llabs(rest) <= llabs(modulus) ? rest : rest - (rest > 0 ? 1 : -1) * llabs(modulus);
}

/* Euclid's algorithm on all rows at once. Returns the one whose residue is not then 0, or -1. */
static int isolate(cx_basis *basis, int modulus)
{
    int64_t residues[CX_BASIS_ROOM] = {0};
    for (int r = 0; r < basis->size; r++)
        residues[r] = residue(basis->rows[r].value, modulus);
    for (;;) {
        int pivot = -1;
        for (int r = 0; r < basis->size; r++)
            if (residues[r] != 0 && (pivot < 0 || llabs(residues[r]) < llabs(residues[pivot])))
                pivot = r;
        bool alone = true;
        for (int r = 0; r < basis->size && pivot >= 0; r++) {
            if (r == pivot || residues[r] == 0)
                continue;
            int64_t rest = residue(residues[r], residues[pivot]);
            subtract(basis, r, pivot, (residues[r] - rest) / residues[pivot]);
            residues[r] = rest;
            alone &= rest == 0;
        }
        if (alone)
            return pivot;
    }
}

/* Keeps the points where the expression is a multiple of `modulus`, and divides it by that. */
static void require_multiple(cx_basis *basis, int modulus)
{
    int pivot = isolate(basis, modulus);
    if (basis->state != CX_BASIS_SOUND)
        return;
    int64_t step = pivot < 0 ? 0 : basis->rows[pivot].value % modulus;
    int64_t start = basis->rows[basis->size].value % modulus;
    int period = 1;
    while (period * step % modulus != 0)
        period++;
    int times = 0;
    while (times < period && (start - times * step) % modulus != 0)
        times++;
    if (times == period) {
        basis->state = CX_BASIS_EMPTY;
    } else if (pivot >= 0) {
        subtract(basis, basis->size, pivot, times);
        subtract(basis, pivot, pivot, 1 - period);
    }
    for (int r = 0; r <= basis->size; r++) {
        assert(basis->state != CX_BASIS_SOUND || basis->rows[r].value % modulus == 0);
        basis->rows[r].value /= modulus;
    }
}

static void require_zero(cx_basis *basis)
{
    int pivot = isolate(basis, 0);
    if (basis->state != CX_BASIS_SOUND)
        return;
    int64_t start = basis->rows[basis->size].value;
    if (pivot < 0 ? start != 0 : start % basis->rows[pivot].value != 0) {
        basis->state = CX_BASIS_EMPTY;
    } else if (pivot >= 0) {
        subtract(basis, basis->size, pivot, start / basis->rows[pivot].value);
        assert(basis->state != CX_BASIS_SOUND || basis->rows[basis->size].value == 0);
        memmove(&basis->rows[pivot], &basis->rows[pivot + 1],
                (size_t)(basis->size - pivot) * sizeof *basis->rows);
        basis->size--;
    }
}

/* ---- Reduction ---- */

static void orthogonalise(cx_basis *basis, int row)
{
    double overlaps[CX_BASIS_ROOM];
    basis->squares[row] = cx_basis_product(basis, row, row);
    for (int j = 0; j < row; j++) {
        overlaps[j] = cx_basis_product(basis, row, j);
        for (int k = 0; k < j; k++)
            overlaps[j] -= basis->mu[j][k] * overlaps[k];
        basis->mu[row][j] = overlaps[j] / basis->squares[j];
        basis->squares[row] -= basis->mu[row][j] * overlaps[j];
    }
}

/* Takes from a row the nearest whole multiples of those before it. */
static void size_reduce(cx_basis *basis, int row)
{
    double *mu = basis->mu[row];
    for (int j = row - 1; j >= 0; j--) {
        if (__builtin_fabs(mu[j]) <= 0.51)
            continue;
        bool is_sane = __builtin_fabs(mu[j]) < (double)ENTRY_LIMIT;
        int64_t times = is_sane ? (int64_t)(mu[j] + (mu[j] > 0 ? 0.5 : -0.5)) : ENTRY_LIMIT;
        subtract(basis, row, j, times);
        mu[j] -= (double)times;
        for (int k = 0; k < j; k++)
            mu[k] -= (double)times * basis->mu[j][k];
    }
}

/* The earliest place, from `least` on, where the row's own part would be clearly the shorter. */
static int deep_insertion_place(const cx_basis *basis, int row, int least, double margin)
{
    int place = row;
    double square = basis->squares[row];
    for (int j = row - 1; j >= least; j--) {
        square += basis->mu[row][j] * basis->mu[row][j] * basis->squares[j];
        if (square < margin * basis->squares[j])
            place = j;
    }
    return place;
}

/* LLL reduction with deep insertions. It shortens the rows, and updates `squares` and `mu`. */
static void reduce(cx_basis *basis, bool thoroughly)
{
    for (int row = 0, steps = 0; row < basis->size && basis->state == CX_BASIS_SOUND; steps++) {
        orthogonalise(basis, row);
        size_reduce(basis, row);
        int place = deep_insertion_place(basis, row, thoroughly ? 0 : CX_MAX(row - 3, 0),
                                         thoroughly ? 0.99 : 0.6);
        if (place < row && steps < MOST_STEPS) {
            move_row(basis, row, place);
            row = place;
        } else {
            row++;
        }
    }
    if (basis->state != CX_BASIS_SOUND)
        return;
    orthogonalise(basis, basis->size);
    size_reduce(basis, basis->size);
    for (int row = 0; thoroughly && basis->state == CX_BASIS_SOUND && row <= basis->size; row++)
        orthogonalise(basis, row);
}

/* ---- Building ---- */

static void require_givens(cx_basis *basis, const uint64_t *domains)
{
    int32_t weights[CX_ALPHA_MAX_BASE] = {0};
    for (int letter = 0; letter < basis->letter_count; letter++) {
        if (cx_bits_single(domains[letter])) {
            weights[letter] = 1;
            add_terms(basis, weights, -cx_bits_first(domains[letter]));
            require_zero(basis);
            weights[letter] = 0;
        }
    }
    if (basis->letter_count == basis->base) {
        for (int letter = 0; letter < basis->letter_count; letter++)
            weights[letter] = 1;
        add_terms(basis, weights, -basis->base * (basis->base - 1) / 2);
        require_zero(basis);
    }
}

/* The expression is the carry. Leaving columns out only lets in points that are checked later. */
static void require_columns(cx_basis *basis, const cx_sum_columns *columns)
{
    double sparse = SPARSE_ENOUGH * cx_basis_squared_radius(basis);
    for (uint32_t column = 0; column < columns->count; column++) {
        const int32_t *counts = cx_columns_at(columns, column);
        add_terms(basis, counts, counts[basis->letter_count]);
        if (column + 1 < columns->count)
            require_multiple(basis, basis->base);
        else
            require_zero(basis);
        reduce(basis, false);
        if (basis->state != CX_BASIS_SOUND || basis->size == 0 ||
            basis->squares[basis->size - 1] > sparse)
            return;
    }
}

void cx_basis_build(cx_basis *basis, const cx_sum_columns *columns, const uint64_t *domains)
{
    basis->base = columns->base;
    basis->letter_count = basis->size = columns->variable_count;
    basis->state = CX_BASIS_SOUND;
    memset(basis->rows, 0, (size_t)(basis->size + 1) * sizeof *basis->rows);
    for (int letter = 0; letter < basis->letter_count; letter++)
        basis->rows[letter].digits[letter] = basis->rows[letter].total = 1;
    require_givens(basis, domains);
    require_columns(basis, columns);
    reduce(basis, true);
}
