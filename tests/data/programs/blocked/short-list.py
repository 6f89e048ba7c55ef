n = int(input())
board = [input() for _ in range(n)]
col, plus, minus = [0] * n, [0] * n, [0] * 2 * n
count = 0

def dfs(r):
    global count
    if r == n:
        count += 1
        return
    for c in range(n):
        if board[r][c] == "*" and not (col[c] or plus[r + c] or minus[r - c]):
            col[c] = plus[r + c] = minus[r - c] = 1
            dfs(r + 1)
            col[c] = plus[r + c] = minus[r - c] = 0

dfs(0)
print(count)
