#include <stdexcept>

#include "bench/process.h"

#if __has_include(<sys/wait.h>)
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>

namespace bitqueens::bench {
namespace {

double secondsOf(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

std::string readAll(int file) {
    std::string text;
    std::array<char, 256> buffer{};
    for (ssize_t got = 0; (got = read(file, buffer.data(), buffer.size())) > 0;) {
        text.append(buffer.data(), got);
    }
    return text;
}

}  // namespace

Timed timeProcess(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe for " + command.front());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    std::array<char*, 1> noEnvironment{};

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    const int error = posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(),
                                  noEnvironment.data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    const std::string output = readAll(ends[0]);
    close(ends[0]);
    int status = 0;
    rusage usage{};
    if (error != 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error(command.front() + " failed");
    }
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
    return {output, secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime), wall.count()};
}

}  // namespace bitqueens::bench

#else

bitqueens::bench::Timed bitqueens::bench::timeProcess(std::vector<std::string> /*command*/) {
    throw std::runtime_error("timing a process needs a POSIX system");
}

#endif
