/*
 * The search for sums in large bases. The whole-number solutions of a sum form a lattice, and any
 * assignment of distinct digits lies in a known ball. A sum with many columns leaves the lattice so
 * sparse that the few points in the ball can be listed, where the assignments never could be.
 */
#include "kinds/alphametic/solve/methods.h"
#include "kinds/alphametic/solve/sum/basis.h"

#define LARGEST_COEFFICIENT 0x1p30

struct cx_lattice {
    cx_basis basis;
    const cx_sum_columns *columns;
    const uint64_t *domains;
    double limit; /* on the squared distance as the search works it out */

    cx_digit_sink *sink;
    cx_budget *budget;
    double coefficients[CX_BASIS_ROOM];

    /* sums[k][j] is what rows j and up add along row k's own part. It is valid past stale[k]. */
    double sums[CX_BASIS_ROOM][CX_BASIS_ROOM];
    int stale[CX_BASIS_ROOM];
};

/* At least the square root. From above, Newton's method never passes it but by rounding. */
static double root_above(double square)
{
    double root = CX_MAX(square, 1);
    for (int round = 0; round < 200 && root * root > square * (1 + 0x1p-20); round++)
        root = (root + square / root) / 2;
    return root * (1 + 0x1p-40);
}

/* ---- The proof that rounding loses no point ---- */

/*
 * The search uses the form Q' that `squares` and `mu` define, in place of the true form Q. This is
 * a bound e such that their entries differ by at most e * lengths[i] * lengths[j].
 */
static double form_error(const cx_basis *basis, const double *lengths)
{
    double error = 0;
    for (int i = 0; i <= basis->size; i++) {
        for (int j = 0; j <= i; j++) {
            double difference = cx_basis_product(basis, i, j);
            double bulk = __builtin_fabs(difference);
            for (int k = 0; k <= j; k++) {
                double term = (k == i ? 1 : basis->mu[i][k]) * (k == j ? 1 : basis->mu[j][k]) *
                              basis->squares[k];
                difference -= term;
                bulk += __builtin_fabs(term);
            }
            double bound = __builtin_fabs(difference) + bulk * (j + 4) * 0x1p-52;
            bound /= lengths[i] * lengths[j];
            error = bound <= error ? error : bound;
        }
    }
    return error;
}

/*
 * Take a true solution, with coefficients z, and let M be the sum of |z[i]| * lengths[i]. Then
 * Q'(z) <= Q(z) + e M^2, so the root of Q'(z) is at most r = radius + M sqrt(e). Each term of Q' is
 * at most r^2, which bounds the coefficients from the last to the first, and gives M <= A r + B.
 * If A sqrt(e) is small, that bounds M, and with it both Q'(z) and the search's own rounding, which
 * moves the root by less than M / 2^43. The factors of 2 and 4 cover the rounding in this function.
 */
static bool prove_limit(cx_lattice *lattice)
{
    const cx_basis *basis = &lattice->basis;
    int size = basis->size;
    double lengths[CX_BASIS_ROOM];
    double slopes[CX_BASIS_ROOM];
    double offsets[CX_BASIS_ROOM];
    lengths[size] = root_above(cx_basis_product(basis, size, size) + 1);
    double slope = 0;
    double offset = lengths[size];
    for (int k = size - 1; k >= 0; k--) {
        if (!(basis->squares[k] > 0x1p-20))
            return false;
        lengths[k] = root_above(cx_basis_product(basis, k, k));
        slopes[k] = root_above(1 / basis->squares[k]);
        offsets[k] = __builtin_fabs(basis->mu[size][k]);
        for (int j = k + 1; j < size; j++) {
            slopes[k] += __builtin_fabs(basis->mu[j][k]) * slopes[j];
            offsets[k] += __builtin_fabs(basis->mu[j][k]) * offsets[j];
        }
        slope += lengths[k] * slopes[k];
        offset += lengths[k] * offsets[k];
    }
    double error = 2 * form_error(basis, lengths);
    double squared_radius = cx_basis_squared_radius(basis);
    double fixed = basis->squares[size]; /* the origin's own part, which no coefficient changes */
    double bulk = 2 * (slope * root_above(squared_radius + CX_MAX(-fixed, 0)) + offset);
    if (!(slope * root_above(error) < 0.25 && bulk < LARGEST_COEFFICIENT && fixed > -0.25))
        return false;
    double squared_reach = squared_radius + error * bulk * bulk;
    double drift = bulk * 0x1p-43;
    double room = squared_reach + (2 * root_above(squared_reach + 1) + drift) * drift;
    lattice->limit = room * (1 + 0x1p-40) - fixed;
    return room < 1.1 * squared_radius + 1;
}

cx_lattice *cx_lattice_new(const cx_sum_columns *columns, const uint64_t *domains, cx_arena *arena)
{
    cx_lattice *lattice = cx_arena_alloc(arena, sizeof *lattice);
    if (!lattice)
        return NULL;
    lattice->columns = columns;
    lattice->domains = domains;
    cx_basis *basis = &lattice->basis;
    cx_basis_build(basis, columns, domains);
    bool usable =
        basis->state == CX_BASIS_SOUND ? prove_limit(lattice) : basis->state == CX_BASIS_EMPTY;
    return usable ? lattice : NULL;
}

/* A level has about as many nodes as cells of the lattice fit in a ball of its dimension. */
uint64_t cx_lattice_work(const cx_lattice *lattice)
{
    const cx_basis *basis = &lattice->basis;
    if (basis->state == CX_BASIS_EMPTY || lattice->limit <= 0)
        return 0;
    double total = 0;
    double nodes = 1;
    double growth = 2; /* from the volume of one unit ball to that of the next */
    for (int k = basis->size - 1, dimension = 1; k >= 0; k--) {
        double factor = growth * root_above(lattice->limit / basis->squares[k]);
        if (dimension > 1 || factor > 1) {
            nodes *= factor;
            growth = 2 * 3.14159 / (++dimension * growth);
        }
        total += nodes;
    }
    return total < 0x1p60 ? (uint64_t)total : (uint64_t)1 << 60;
}

/* ---- Searching ---- */

static cx_outcome take_point(cx_lattice *lattice)
{
    const cx_basis *basis = &lattice->basis;
    uint8_t digits[CX_ALPHA_MAX_BASE];
    uint64_t taken = 0;
    for (int letter = 0; letter < basis->letter_count; letter++) {
        int64_t digit = basis->rows[basis->size].digits[letter];
        for (int row = 0; row < basis->size; row++)
            digit += (int64_t)lattice->coefficients[row] * basis->rows[row].digits[letter];
        if (digit < 0 || digit >= basis->base ||
            !(lattice->domains[letter] & ~taken & cx_bit((int)digit)))
            return CX_EXHAUSTED;
        taken |= cx_bit((int)digit);
        digits[letter] = (uint8_t)digit;
    }
    if (!cx_columns_hold(lattice->columns, digits) || lattice->sink->take(lattice->sink, digits))
        return CX_EXHAUSTED;
    return CX_ENOUGH;
}

/* The coefficient of row `level` that would add nothing to the distance. */
static inline double centre_of(cx_lattice *lattice, int level)
{
    double *sums = lattice->sums[level];
    int from = lattice->stale[level];
    for (int j = from; j > level; j--)
        sums[j] = sums[j + 1] + lattice->coefficients[j] * lattice->basis.mu[j][level];
    lattice->stale[level] = level;
    if (level > 0)
        lattice->stale[level - 1] = CX_MAX(lattice->stale[level - 1], from);
    return -sums[level + 1];
}

/* Schnorr-Euchner enumeration: tries a row's coefficients from the centre out. */
static cx_outcome descend(cx_lattice *lattice, int level, double used)
{
    if (level < 0)
        return take_point(lattice);
    lattice->sink->nodes++;
    if (!cx_budget_spend(lattice->budget, 1))
        return CX_STOPPED;
    double centre = centre_of(lattice, level);
    double square = lattice->basis.squares[level];
    double nearest = (double)(int64_t)(centre + __builtin_copysign(0.5, centre));
    double step = __builtin_copysign(1, centre - nearest);
    /* Rounding may swap the first two, so only two misses in a row end the level. */
    for (double coefficient = nearest, misses = 0; misses < 2;) {
        double distance = used + (coefficient - centre) * (coefficient - centre) * square;
        misses += distance > lattice->limit;
        if (distance <= lattice->limit) {
            lattice->coefficients[level] = coefficient;
            if (level > 0)
                lattice->stale[level - 1] = CX_MAX(lattice->stale[level - 1], level);
            cx_outcome outcome = descend(lattice, level - 1, distance);
            if (outcome != CX_EXHAUSTED)
                return outcome;
            misses = 0;
        }
        coefficient += step;
        step = -step - __builtin_copysign(1, step);
    }
    return CX_EXHAUSTED;
}

cx_outcome cx_lattice_search(cx_lattice *lattice, cx_digit_sink *sink, cx_budget *budget)
{
    const cx_basis *basis = &lattice->basis;
    lattice->sink = sink;
    lattice->budget = budget;
    if (basis->state == CX_BASIS_EMPTY)
        return CX_EXHAUSTED;
    for (int level = 0; level < basis->size; level++) {
        lattice->sums[level][basis->size] = basis->mu[basis->size][level];
        lattice->stale[level] = basis->size - 1;
    }
    return descend(lattice, basis->size - 1, 0);
}
