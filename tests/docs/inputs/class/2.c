#include <stdio.h>

int n, all, blocked[32];

long place(int row, int ld, int rd, int k) {
    long count = row == all;
    for (int pos = all & ~(row | ld | rd | blocked[k]); pos != 0; pos &= pos - 1) {
        int p = pos & -pos;
        count += place(row | p, (ld | p) << 1, (rd | p) >> 1, k + 1);
    }
    return count;
}

int main() {
    char square;
    scanf("%d", &n);
    all = (1 << n) - 1;
    for (int i = 0; i < n * n && scanf(" %c", &square) == 1; ++i) {
        if (square == '.') blocked[i / n] = 1 << i % n;
    }
    printf("%ld\n", place(0, 0, 0, 0));
}
