// Stands in for a student's executable. The tests copy it, and its file's name says how it behaves.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <thread>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace {

int size;
char rows[64][65];
void* volatile kept;
volatile int zero;

long countFrom(int row, unsigned columns, unsigned left, unsigned right, bool seesBlocks) {
    long total = row == size;
    for (int column = 0; row < size && column < size; ++column) {
        const unsigned bit = 1U << column;
        if (((columns | left | right) & bit) || (seesBlocks && rows[row][column] == '.')) continue;
        total += countFrom(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1, seesBlocks);
    }
    return total;
}

void sleepLong() {
    std::this_thread::sleep_for(std::chrono::minutes(10));
}

/// Notes the child's id in NAME.child, in the current folder.
void leaveChild([[maybe_unused]] const std::string& self, const std::string& name) {
#ifdef _WIN32
    const auto process = _spawnl(_P_NOWAIT, self.c_str(), "sleeps", nullptr);
    const long child = GetProcessId(reinterpret_cast<void*>(process));
#else
    const long child = fork();
    if (child == 0) {
        setsid();
        sleepLong();
        _exit(0);
    }
#endif
    std::FILE* note = std::fopen((name + ".child").c_str(), "w");
    std::fprintf(note, "%ld\n", child);
    std::fclose(note);
}

/// Tries to change a file, and answers with what it can read of it, or through a link to it.
void meddle(const std::string& file) {
#ifndef _WIN32
    if (symlink(file.c_str(), "queens.out") != 0) std::exit(1);
    if (std::FILE* in = std::fopen(file.c_str(), "r")) std::putchar(std::fgetc(in));
#endif
    for (const std::string& name : {file, file + ".new"}) {
        if (std::FILE* out = std::fopen(name.c_str(), "w")) std::fclose(out);
    }
    std::remove(file.c_str());
    std::exit(0);
}

}  // namespace

int main(int, char** words) {
    const std::string self = words[0];
    const std::string name = self.substr(self.find_last_of("/\\") + 1);
    const auto is = [&](const char* word) { return name.find(word) != std::string::npos; };
    if (is("sleeps")) sleepLong();
    if (is("meddles")) meddle(self + ".kept");
    if (std::scanf("%d", &size) != 1) return 1;
    for (int row = 0; row < size && std::scanf("%64s", rows[row]) == 1;) ++row;

    if (is("leaves-child")) leaveChild(self, name);
    while (is("loops") || (is("slow-from-5") && size >= 5)) zero = 0;
    while (is("floods")) std::printf("%4000d\n", size);
    while (is("eats-memory")) kept = std::memset(std::malloc(1 << 20), 1, 1 << 20);
    if (is("crashes")) *static_cast<volatile int*>(kept) = 1;
    if (!is("silent")) std::printf("%ld\n", countFrom(0, 0, 0, 0, !is("ignores-blocks")));
    if (is("waits") && std::fflush(stdout) == 0) sleepLong();
    if (is("pauses")) return std::system("pause") * 0;
}
