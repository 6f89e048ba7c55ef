#include <cstdio>
long upperlim;
long test(long row, long ld, long rd, long only) {
    if (row == upperlim) return 1;
    long sum = 0;
    for (long pos = only & ~(row | ld | rd), p; (p = pos & -pos); pos -= p)
        sum += test(row + p, ld + p << 1, rd + p >> 1, upperlim);
    return sum;
}
int main() {
    int n;
    freopen("mathgame.in", "r", stdin);
    freopen("mathgame.out", "w", stdout);
    scanf("%d", &n);
    upperlim = (1L << n) - 1;
    printf("%ld\n", 2 * test(0, 0, 0, (1L << n / 2) - 1) + test(0, 0, 0, (n & 1L) << n / 2));
}
