n = int(input("请输入 n（1 到 14）："))
grid = [input(f"第 {i + 1} 行：") for i in range(n)]
partial = [()]
for r, line in enumerate(grid):
    partial = [p + (c,) for p in partial for c in range(n)
               if line[c] == "*" and c not in p and all(abs(c - q) != r - i for i, q in enumerate(p))]
print(f"共有{len(partial)}种方案")
input("按回车键退出")
