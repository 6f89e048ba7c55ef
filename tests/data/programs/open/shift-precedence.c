#include <stdio.h>
int all, ans;
void q(int a, int b, int c) {
    int s = all & ~(a | b | c);
    if (a == all) ans++;
    while (s) {
        int t = s & -s;
        s ^= t;
        q(a | t, (b | t) << 1, (c | t) >> 1);
    }
}
int main(void) {
    int n;
    scanf("%d", &n);
    all = 1 << n - 1;
    q(0, 0, 0);
    printf("%d\n", ans);
}
