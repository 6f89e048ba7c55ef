#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char map[20][20];
int x[20];
int fits(int k) {
    int i;
    for (i = 0; i < k; i++)
        if (x[i] == x[k] || abs(x[i] - x[k]) == k - i) return 0;
    return map[k][x[k]] != '.';
}
void main() {
    int n, i, k = 0;
    long sum = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%s", map[i]);
    x[0] = -1;
    while (k >= 0) {
        do x[k]++; while (x[k] < n && !fits(k));
        if (x[k] == n) k--;
        else if (k == n - 1) sum++;
        else x[++k] = -1;
    }
    printf("sum=%ld\ntime: %.3f s\n", sum, (double)clock() / CLOCKS_PER_SEC);
}
