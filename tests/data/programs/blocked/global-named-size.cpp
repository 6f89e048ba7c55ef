// Under C++17, std::size makes this name ambiguous.
#include <cstdio>
#include <vector>
using namespace std;
int size;
struct State { int depth; unsigned col, a, b; };
int main() {
    scanf("%d", &size);
    vector<unsigned> ok(size);
    for (auto& mask : ok)
        for (int j = 0; j < size; j++) {
            char c;
            scanf(" %c", &c);
            mask = mask * 2 + (c == '*');
        }
    long long found = 0;
    for (vector<State> todo{{0, 0, 0, 0}}; !todo.empty();) {
        State s = todo.back();
        todo.pop_back();
        if (s.depth == size) { found++; continue; }
        for (unsigned m = ok[s.depth] & ~(s.col | s.a | s.b); m; m &= m - 1) {
            unsigned p = m & (~m + 1);
            todo.push_back({s.depth + 1, s.col + p, (s.a + p) * 2, (s.b + p) / 2});
        }
    }
    printf("%lld\n", found);
}
