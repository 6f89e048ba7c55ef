#include <cstdio>
class Solver {
    int n, pos[20];
    char cell[20][20];
    bool safe(int r, int c) const {
        for (int i = 0; i < r; ++i)
            if (pos[i] == c || pos[i] + i == c + r || pos[i] - i == c - r) return false;
        return cell[r][c] == '*';
    }
public:
    int answer = 0;
    Solver() {
        std::scanf("%d", &n);
        for (int i = 0; i < n; ++i) std::scanf("%s", cell[i]);
    }
    bool run(int r) {
        if (r == n) return ++answer;
        for (pos[r] = 0; pos[r] < n; ++pos[r])
            if (safe(r, pos[r]) && run(r + 1)) return true;
        return false;
    }
};
int main() {
    Solver solver;
    solver.run(0);
    std::printf("%d\n", solver.answer);
}
