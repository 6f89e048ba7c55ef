#include <cstdio>
unsigned long long holes[32];
int n;
int count(int c, unsigned long long r, unsigned long long u, unsigned long long d) {
    if (c == n) return 1;
    int sum = 0;
    for (int i = 0; i < n; i++)
        if (!((r | holes[c]) >> i & 1) && !(u >> (i + c) & 1) && !(d >> (i - c + n) & 1))
            sum += count(c + 1, r | 1ull << i, u | 1ull << (i + c), d | 1ull << (i - c + n));
    return sum;
}
int main() {
    FILE *in = fopen("queens.in", "r"), *out = fopen("queen.out", "w");
    char s[40];
    fscanf(in, "%d", &n);
    for (int i = 0; i < n; i++) {
        fscanf(in, "%s", s);
        for (int j = 0; j < n; j++) holes[j] |= (unsigned long long)(s[j] == '.') << i;
    }
    fprintf(out, "%d\n", count(0, 0, 0, 0));
}
