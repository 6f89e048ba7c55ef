#include <iostream>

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
    std::cin >> n;
    all = (1 << n) - 1;
    for (int i = 0; i < n * n && std::cin >> square; ++i) {
        if (square == '.') blocked[i / n] |= 1 << i % n;
    }
    std::cout << place(0, 0, 0, 0) << std::endl;
}
