"""Reads a printed reason as a sceptical reader would, and checks each claim against its diagram.

It imports nothing from the project. A sentence that it does not know is a failure.
"""

import re
from collections import Counter

SQUARE = r"[A-H]\d"
CLUE = r"[\d?]{4}(?: \([A-H]\d–[A-H]\d\))?"
PLACES = {
    "square": SQUARE,
    "squares": rf"{SQUARE}(?:(?:, | and | or ){SQUARE})*",
    "n": r"\d",
    "numbers": r"\d(?:(?:, | and | or )\d)*",
    "count": r"\d+",
    "clue": CLUE,
    "clues": rf"{CLUE}(?:(?:, | and ){CLUE})*",
}
CLAIMS = []


def claim(template):
    kinds = re.findall(r"\{(\w+)\}", template)
    pattern = re.compile(re.sub(r"\{(\w+)\}", lambda it: f"({PLACES[it[1]]})", template) + r"\.")
    return lambda check: CLAIMS.append((pattern, kinds, check)) or check


class Position:
    """Squares are (column, row), and a clue is its top-left square and its printed digits."""

    def __init__(self, size, region_count, clues, numbers, crosses):
        self.size, self.region_count, self.clues = size, region_count, clues
        self.area = size * size // region_count
        self.numbers, self.crosses = dict(numbers), set(crosses)
        self.regions = range(1, region_count + 1)
        self.squares = {(x, y) for x in range(size) for y in range(size)}

    def with_number(self, square, n):
        numbers = {**self.numbers, square: n}
        return Position(self.size, self.region_count, self.clues, numbers, self.crosses)

    def block(self, clue):
        x, y = clue[0]
        return [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]

    def own(self, n):
        return {square for square, it in self.numbers.items() if it == n}

    def is_full(self, n):
        return len(self.own(n)) >= self.area

    def still_needs(self, clue, n):
        return clue[1].count(str(n)) - sum(self.numbers.get(it) == n for it in self.block(clue))

    def allows(self, clue, n):
        """How many more."""
        held = Counter(self.numbers[it] for it in self.block(clue) if it in self.numbers)
        hidden = sum(max(0, count - clue[1].count(str(it))) for it, count in held.items())
        return max(0, self.still_needs(clue, n)) + clue[1].count("?") - hidden

    def clues_on(self, square):
        x, y = square
        return [it for it in self.clues if 0 <= x - it[0][0] <= 1 and 0 <= y - it[0][1] <= 1]

    def fits(self, square, n):
        return (
            square not in self.numbers
            and (square, n) not in self.crosses
            and all(self.allows(clue, n) > 0 for clue in self.clues_on(square))
            and not self.is_full(n)
        )

    def beside(self, squares):
        steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
        return {(x + a, y + b) for x, y in squares for a, b in steps} & self.squares - set(squares)

    def spread(self, start, may_enter):
        reached, seen = set(start), set(start)
        while new := self.beside(reached) - seen:
            seen |= new
            reached |= set(filter(may_enter, new))
        return reached

    def piece(self, square):
        return self.spread([square], lambda it: self.numbers.get(it) == self.numbers[square])

    def room(self, start, n, without=None):
        return self.spread(
            start, lambda it: it != without and (self.numbers.get(it) == n or self.fits(it, n))
        )

    def places(self, clue, n):
        return {square for square in self.block(clue) if self.fits(square, n)}

    def exits(self, square):
        return {it for it in self.beside(self.piece(square)) if self.fits(it, self.numbers[square])}

    def reachers(self, square):
        """The regions that written numbers do not wall off from an empty square."""
        wall = self.beside(self.spread([square], lambda it: it not in self.numbers))
        near = {self.numbers[it] for it in wall}
        return [n for n in self.regions if not self.is_full(n) and (n in near or not self.own(n))]

    def is_easy(self, square, n):
        """Whether one of the four easy techniques writes it."""
        return self.fits(square, n) and (
            any(len(self.places(it, n)) == self.still_needs(it, n) for it in self.clues_on(square))
            or not any(self.fits(square, other) for other in self.regions if other != n)
            or any(self.exits(it) == {square} for it in self.own(n))
            or self.reachers(square) == [n]
        )


class Reader:
    """`shaded` and `cited` are the diagram's. It ends with what the reason has proved."""

    def __init__(self, position, shaded, cited):
        self.start = self.now = position
        self.shaded, self.cited = set(shaded), cited
        self.written, self.crossed, self.tried, self.recalled = {}, set(), {}, set()
        self.forced, self.supposed, self.stated, self.named = set(), None, set(), []

    def read(self, text):
        for sentence in re.split(r"(?<=\.) ", text):
            found = [(it.fullmatch(sentence), kinds, check) for it, kinds, check in CLAIMS]
            [(match, kinds, check)] = [it for it in found if it[0]]
            assert check(self, *map(self._value, kinds, match.groups())), sentence
        assert self.supposed is None, "a what-if never ended"

    def _value(self, kind, text):
        if kind in ("clue", "clues"):
            values = [self._clue(it) for it in re.findall(CLUE, text)]
        elif kind in ("square", "squares"):
            values = [square_at(it) for it in re.findall(SQUARE, text)]
        else:
            values = [int(it) for it in re.findall(r"\d+", text)]
        return values if kind.endswith("s") else values[0]

    def _clue(self, name):
        [clue] = [
            (corner, digits)
            for corner, digits in self.now.clues
            if digits == name[:4] and (len(name) == 4 or corner == square_at(name[6:8]))
        ]
        assert clue in self.cited, name
        return clue

    def write(self, squares, n):
        for square in squares:
            assert self.now.fits(square, n), square
            (self.tried if self.supposed else self.written)[square] = n
            self.now = self.now.with_number(square, n)
        return True

    def cross(self, squares, n):
        self.named = squares
        self.crossed |= {(square, n) for square in squares}
        self.now = Position(
            *(self.now.size, self.now.region_count, self.now.clues),
            *(self.now.numbers, self.now.crosses | self.crossed),
        )
        return True

    def refute(self):
        (square, n), self.supposed, self.now = self.supposed, None, self.start
        return self.cross([square], n)

    def counts(self, count):
        return len(self.shaded) == count


def square_at(name):
    return ord(name[0]) - ord("A"), int(name[1]) - 1


@claim("Fill in clue {clue}")
def _fill(it, clue):
    [digit] = set(clue[1])
    return it.write([at for at in it.now.block(clue) if at not in it.now.numbers], int(digit))


@claim("Clues? {clues} keeps? {numbers} out of {squares}")
def _keeps_out(it, clues, numbers, squares):
    def bars(clue, square, n):
        return square in it.now.block(clue) and it.now.allows(clue, n) <= 0

    pairs = [(square, n) for square in squares for n in numbers]
    it.stated |= set(pairs)
    return all(any(bars(clue, *pair) for clue in clues) for pair in pairs) and all(
        any(bars(clue, *pair) for pair in pairs) for clue in clues
    )


@claim("{numbers} (?:was|were) crossed out at {squares}")
def _crossed(it, numbers, squares):
    pairs = {(square, n) for square in squares for n in numbers}
    it.recalled |= pairs
    it.stated |= pairs
    return pairs <= it.now.crosses


@claim("Regions? {numbers} (?:is|are) full")
def _full(it, numbers):
    it.stated |= {(square, n) for square in it.now.squares for n in numbers}
    return all(map(it.now.is_full, numbers))


@claim("Clue {clue} puts {n} in {squares}")
def _puts(it, clue, n, squares):
    places = it.now.places(clue, n)
    has_no_choice = len(places) == it.now.still_needs(clue, n) and set(squares) <= places
    return (has_no_choice or {(at, n) for at in squares} <= it.forced) and it.write(squares, n)


@claim("So {squares} (?:is|are) {n}")
def _so(it, squares, n):
    """Each other number must be excluded in words."""
    for square in squares:
        others = {(square, other) for other in it.now.regions if other != n}
        assert (square, n) in it.forced or others <= it.stated, square
    return it.write(squares, n)


@claim("Only {n} remains for {squares}")
def _remains(it, n, squares):
    """Each other number is crossed out, is full, or is kept out by a black clue."""
    for square in squares:
        for other in set(it.now.regions) - {n}:
            black = (clue for clue in it.now.clues_on(square) if clue in it.cited)
            is_barred = any(it.now.allows(clue, other) <= 0 for clue in black)
            assert is_barred or it.now.is_full(other) or (square, other) in it.now.crosses, square
    return it.write(squares, n)


@claim("Only {n} remains")
def _remains_there(it, n):
    return it.named and _remains(it, n, it.named)


@claim("Cross out {numbers} there")
def _cross_out(it, numbers):
    return it.named and all(_so_not(it, it.named, n) for n in numbers)


@claim("So {squares} (?:is|are) not {n}")
def _so_not(it, squares, n):
    return {(square, n) for square in squares} <= it.crossed


@claim("{square}’s region must take {squares}")
def _grows(it, start, path):
    n = it.now.numbers[start]
    return all(it.now.exits(start) == {square} and it.write([square], n) for square in path)


@claim("From {square}, region {n} must grow through {squares}")
def _region_grows(it, start, n, path):
    is_shown = it.now.numbers[start] == n and it.now.piece(start) == it.shaded
    walls = it.now.beside(it.shaded | set(path[:-1])) - set(path)
    return is_shown and not any(it.now.fits(at, n) for at in walls) and _grows(it, start, path)


@claim("Only region {n} can reach {squares}")
def _walled_off(it, n, squares):
    return all(it.now.reachers(square) == [n] for square in squares) and it.write(squares, n)


def _shows(it, clue, n):
    return any(it.now.numbers.get(square) == n for square in it.now.block(clue))


@claim("Clue {clue} needs a {n} in {squares}, and clue {clue} allows only one")
def _allows_one(it, first, n, shared, second):
    return not _shows(it, second, n) and _overlap(it, first, n, shared, second)


@claim("Clue {clue} needs a {n} in {squares}, and clue {clue} allows one more")
def _allows_one_more(it, first, n, shared, second):
    return _shows(it, second, n) and _overlap(it, first, n, shared, second)


def _overlap(it, first, n, shared, second):
    own, others = it.now.places(first, n) - set(shared), it.now.places(second, n) - set(shared)
    spare = len(own) - it.now.still_needs(first, n)
    is_shared = set(shared) == it.shaded <= set(it.now.block(first)) & set(it.now.block(second))
    it.forced = {(square, n) for square in own} if spare == -1 else set()
    return is_shared and spare < 0 and it.now.allows(second, n) == 1 and it.cross(others, n)


@claim("The pocket at {squares} is too small for region {numbers}")
def _pocket(it, squares, numbers):
    is_shut = all(it.now.room(squares, n) <= it.shaded for n in numbers)
    return is_shut and len(it.shaded) < it.now.area and all(it.cross(squares, n) for n in numbers)


@claim("With {count} squares? placed, region {n} cannot link {square} to {squares}")
def _too_far(it, count, n, start, targets):
    is_shown = it.counts(count) and it.now.own(n) == it.shaded
    return is_shown and _too_few_left(it, n, start, targets)


@claim("Region {n} has too few squares left to link {square} to {squares}")
def _too_few_left(it, n, start, targets):
    now, reach = it.now, it.now.piece(start)
    for _ in range(now.area - len(now.own(n))):
        reach |= {square for square in now.beside(reach) if now.fits(square, n)}
        reach = now.spread(reach, lambda square: now.numbers.get(square) == n)
    is_shown = start in it.shaded <= now.own(n)
    return is_shown and not reach & set(targets) and it.cross(targets, n)


@claim("Region {n} has no way from {square} to {squares}")
def _no_way(it, n, start, targets):
    room = it.now.room([start], n)
    is_shown = start in it.now.own(n) and it.shaded in (room, it.now.room(targets, n))
    return is_shown and not room & set(targets) and it.cross(targets, n)


@claim("Region {n} can reach only {count} squares?")
def _just_room(it, n, count):
    it.forced = {(square, n) for square in it.shaded}
    return it.counts(count) and count == it.now.area and it.now.room(it.now.own(n), n) == it.shaded


@claim("Region {n} needs {squares} to join {square} to {square}")
def _joins(it, n, necks, first, second):
    is_own = {first, second} <= it.now.own(n)
    is_cut = all(second not in it.now.room([first], n, neck) for neck in necks)
    return is_own and is_cut and it.write(necks, n)


@claim("Region {n} needs {squares} to get beyond {count} squares?")
def _grows_beyond(it, n, necks, count):
    rooms = set().union(*(it.now.room(it.now.own(n), n, neck) for neck in necks))
    return it.counts(count) and count < it.now.area and rooms == it.shaded and it.write(necks, n)


@claim("Clues? {clues} (?:allows|each allow) only one more {n}")
def _one_more(it, clues, n):
    return all(it.now.allows(clue, n) == 1 for clue in clues)


@claim("Clues? {clues} (?:allows|each allow) only one {n}")
def _only_one(it, clues, n):
    has_none = all(it.now.own(n).isdisjoint(it.now.block(clue)) for clue in clues)
    return has_none and _one_more(it, clues, n)


@claim("Try each alone")
def _each_alone(it):
    return not it.supposed


@claim("Region {n} needs only one more square")
def _nearly_full(it, n):
    return len(it.now.own(n)) == it.now.area - 1


@claim("A {n} at {squares} could not join {square}")
def _cut_off(it, n, squares, anchor):
    rooms = (it.now.with_number(square, n).room([square], n) for square in squares)
    return anchor in it.now.own(n) and anchor not in set().union(*rooms) and it.cross(squares, n)


@claim("A {n} at {squares} would (?:be shut in|leave its region too small)")
def _shut_in(it, n, squares):
    rooms = [it.now.with_number(square, n).room([square], n) for square in squares]
    is_small = all(len(room) < it.now.area for room in rooms)
    return is_small and set().union(*rooms) == it.shaded and it.cross(squares, n)


@claim("Suppose {square} is {n}")
def _suppose(it, square, n):
    it.supposed = square, n
    return it.write([square], n)


@claim("Now no number fits {square}")
def _nothing_fits(it, square):
    is_stuck = not any(it.now.fits(square, n) for n in it.now.regions)
    return square not in it.now.numbers and is_stuck and it.refute()


@claim("Now clue {clue} lacks room for a {n}")
def _lacks_room_for_one(it, clue, n):
    return not _shows(it, clue, n) and _lacks_room(it, clue, n)


@claim("Now clue {clue} lacks room for another {n}")
def _lacks_room_for_another(it, clue, n):
    return _shows(it, clue, n) and _lacks_room(it, clue, n)


def _lacks_room(it, clue, n):
    return len(it.now.places(clue, n)) < it.now.still_needs(clue, n) and it.refute()


@claim("Now region {n} stops at {count} squares?")
def _cramped(it, n, count):
    is_shut = it.now.room(it.now.own(n), n) == it.shaded
    return it.counts(count) and count < it.now.area and is_shut and it.refute()


@claim("Now region {n} cannot join {square} to {square}")
def _split(it, n, first, second):
    one, other = it.now.room([first], n), it.now.room([second], n)
    is_shown = {first, second} <= it.now.own(n) and it.shaded in (one, other)
    return is_shown and not one & other and it.refute()
