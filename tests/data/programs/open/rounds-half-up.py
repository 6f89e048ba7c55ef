n = int(input())

def ways(queens):
    if len(queens) == n:
        return 1
    attacked = {q + way * far for far, q in enumerate(reversed(queens), 1) for way in (-1, 0, 1)}
    return sum(ways(queens + [c]) for c in range(n) if c not in attacked)

print(2 * sum(ways([c]) for c in range((n + 1) // 2)))
