#include <cstdio>
int main() {
    int n, q[20], ans = 0;
    scanf("%d", &n);
    auto go = [&](auto& self, int r) -> void {
        if (r > n) { ans++; return; }
        for (q[r] = 0; q[r] <= n; q[r]++) {
            int i = 0;
            while (i < r && q[i] != q[r] && (q[i] - q[r]) * (q[i] - q[r]) != (r - i) * (r - i)) i++;
            if (i == r) self(self, r + 1);
        }
    };
    go(go, 0);
    printf("%d\n", ans);
}
