#include <stdio.h>
int n, y[20];
long tries(int k) {
    long found = 0;
    if (k > n) return 1;
    for (y[k] = 1; y[k] <= n; y[k]++) {
        for (int i = 1; i < k; i++)
            if (i + y[i] == k + y[k] || i - y[i] == k - y[k]) goto next;
        found += tries(k + 1);
    next:;
    }
    return found;
}
int main(void) { return scanf("%d", &n) != 1 || printf("%ld\n", tries(1)) < 0; }
