"""Kakuro by plain backtracking, and random grids to try it on. Shares nothing with the engine."""

DOWN, ACROSS = (1, 0), (0, 1)


def rows_of(text):
    return [line.split() for line in text.splitlines() if line.strip() and ":" not in line]


def text_of(rows):
    return "kind: kakuro\n" + "".join(" ".join(row) + "\n" for row in rows)


def whites_of(rows):
    return [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row)
            if cell == "." or cell.isdigit()]


def run_after(whites, place, way):
    after = (place[0] + way[0], place[1] + way[1])
    return [after, *run_after(whites, after, way)] if after in whites else []


def runs_of(rows):
    """Each sum with its cells."""
    whites = set(whites_of(rows))
    return [(int(total), run_after(whites, (r, c), way))
            for r, row in enumerate(rows) for c, cell in enumerate(row) if "\\" in cell
            for total, way in zip(cell.split("\\"), (DOWN, ACROSS)) if total]


def solutions(rows):
    """Yields each, in the notation of a solution."""
    whites, runs, values = whites_of(rows), runs_of(rows), {}
    through = {place: [run for run in runs if place in run[1]] for place in whites}

    def may_hold(total, cells):
        used = [values[place] for place in cells if place in values]
        free, blanks = [d for d in range(1, 10) if d not in used], len(cells) - len(used)
        return len(set(used)) == len(used) and \
            sum(free[:blanks]) <= total - sum(used) <= sum(free[::-1][:blanks])

    def fill(index):
        if index == len(whites):
            yield "/".join("".join(str(values.get((r, c), "#")) for c in range(len(row)))
                           for r, row in enumerate(rows))
            return
        r, c = place = whites[index]
        for values[place] in range(1, 10) if rows[r][c] == "." else [int(rows[r][c])]:
            if all(may_hold(*run) for run in through[place]):
                yield from fill(index + 1)
        del values[place]

    return fill(0)


def random_rows(random):
    """Some have givens, runs of one cell with a sum or without, or sums that have been moved."""
    height, width = random.randint(2, 5), random.randint(2, 5)
    whites = {(r, c) for r in range(1, height) for c in range(1, width) if random.random() < 0.7}
    whites.add((1, 1))
    values = {}
    for r, c in sorted(whites):
        seen = {value for (row, column), value in values.items() if row == r or column == c}
        values[r, c] = random.choice(sorted(set(range(1, 10)) - seen))
    shift = random.choice([0, 0, 0, 1])

    def cell(place):
        if place in whites:
            return str(values[place]) if random.random() < 0.15 else "."
        down, across = (run_after(whites, place, way) for way in (DOWN, ACROSS))
        if len(down) == 1 and random.random() < 0.5:
            down = []
        sums = [str(sum(map(values.get, run)) + shift * ((1, 1) in run)) if run else ""
                for run in (down, across)]
        return "\\".join(sums) if any(sums) else "#"

    return [[cell((r, c)) for c in range(width)] for r in range(height)]
