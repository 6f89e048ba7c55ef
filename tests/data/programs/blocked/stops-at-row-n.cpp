#include <cstdio>
int n, ans;
bool hang[30], zhu[60], fu[60];
char a[30][30];
void dfs(int i) {
    if (i == n) { ans++; return; }
    for (int j = 1; j <= n; j++)
        if (a[i][j] == '*' && !hang[j] && !zhu[i - j + n] && !fu[i + j]) {
            hang[j] = zhu[i - j + n] = fu[i + j] = true;
            dfs(i + 1);
            hang[j] = zhu[i - j + n] = fu[i + j] = false;
        }
}
int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%s", a[i] + 1);
    dfs(1);
    printf("%d", ans);
}
