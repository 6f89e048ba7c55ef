#include <stdio.h>
#define lowbit(x) ((x) & -(x))
int n, sta[20], ans;
void dfs(int now, int l, int r, int d) {
    if (d > n) { ans++; return; }
    for (int p = ((1 << n) - 1) & ~(now | l | r | sta[d]); p; p ^= lowbit(p))
        dfs(now + lowbit(p), (l | lowbit(p)) << 1, 0, d + 1);
}
int main(void) {
    char s[30];
    int mask;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        scanf("%s", s + 1);
        mask = 0;
        for (int j = 1; j <= n; j++)
            if (s[j] == '.') mask |= 1 << (n - j);
        sta[i - 1] = mask;
    }
    dfs(0, 0, 0, 1);
    printf("%d\n", ans);
}
