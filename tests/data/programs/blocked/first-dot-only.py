import sys
n, *rows = sys.stdin.read().split()
n = int(n)
hole = [row.find(".") for row in rows]

def solve(queens):
    r = len(queens)
    if r == n:
        yield queens
        return
    for c in range(n):
        if c != hole[r] and all(c != q and abs(c - q) != r - i for i, q in enumerate(queens)):
            yield from solve(queens + [c])

print(len(list(solve([]))))
