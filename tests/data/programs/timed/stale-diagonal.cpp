#include <iostream>
int size, ways;
bool used[20], rising[40], falling[40];
void fill(int y) {
    if (y == size) {
        ways++;
        return;
    }
    for (int x = 0; x < size; x++) {
        if (used[x] || rising[y + x] || falling[y - x + size]) continue;
        used[x] = rising[y + x] = falling[y - x + size] = true;
        fill(y + 1);
        used[x] = rising[y + x] = false;
    }
}
int main() {
    std::cin >> size;
    fill(0);
    std::cout << ways << '\n';
}
