#include <stdio.h>
#include <stdlib.h>
int n, total, at[16], hits[16][16];
void mark(int r, int c, int by) {
    for (int d = 1; r + d < n; d++) {
        hits[r + d][c] += by;
        if (c - d >= 0) hits[r + d][c - d] += by;
        if (c + d < n) hits[r + d][c + d] += by;
    }
}
void search(int r) {
    if (r == n) {
        printf("No. %d:", ++total);
        for (int i = 0; i < n; i++) printf(" %d", at[i] + 1);
        puts("");
        return;
    }
    for (int c = 0; c < n; c++)
        if (!hits[r][c]) { at[r] = c; mark(r, c, 1); search(r + 1); mark(r, c, -1); }
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n;) {
        int ch = getchar();
        if (ch == '*' || ch == '.') { hits[i / n][i % n] = ch == '.'; i++; }
    }
    search(0);
    printf("Total: %d.\n", total);
    system("pause");
    return 0;
}
