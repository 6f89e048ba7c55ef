#include <stdio.h>
#include <stdlib.h>
int n, col[40], sum[40], dif[40];
char b[20][20];
int put(int r) {
    int ways = 0;
    if (r == n) return 1;
    for (int c = 0; c < n; c++) {
        if (b[r][c] == '.' || col[c] || sum[r + c] || dif[abs(r - c)]) continue;
        col[c]++, sum[r + c]++, dif[abs(r - c)]++;
        ways += put(r + 1);
        col[c]--, sum[r + c]--, dif[abs(r - c)]--;
    }
    return ways;
}
int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++) scanf("%s", b[r]);
    printf("%d\n", put(0));
}
