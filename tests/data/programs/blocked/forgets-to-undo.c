#include <stdio.h>
int n, t, a[50], b[50], c[50];
char g[20][20];
void f(int i) {
    for (int j = 0; j < n; j++)
        if (g[i][j] == '*' && !a[j] && !b[i + j] && !c[n + i - j]) {
            a[j] = b[i + j] = c[n + i - j] = 1;
            if (i == n - 1) t++; else f(i + 1);
            a[j] = b[i + j] = 0;
        }
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%s", g[i]);
    f(0);
    printf("%d\n", t);
}
