#include <stdio.h>
#include <stdlib.h>
int n, p[20];
int arrange(int k) {
    int total = k == n;
    for (int i = k; i < n; i++) {
        int ok = 1, kept = p[i];
        p[i] = p[k], p[k] = kept;
        for (int j = 0; j < k; j++) ok &= abs(p[j] - kept) != k - j;
        if (ok) total += arrange(k + 1);
        p[k] = p[i], p[i] = kept;
    }
    return total;
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) p[i] = i;
    printf("%d solutions for n = %d\n", arrange(0), n);
}
