#ifndef _WIN32

#include <unistd.h>

#include <csignal>
#include <iostream>

#include "cli/program.h"

namespace bitqueens::cli {
namespace {

Interrupt interrupt;
std::atomic<int> caughtSignal = 0;

void onSignal(int signal) {
    caughtSignal = signal;
    interrupt.requested = true;
    if (interrupt.deferrals == 0) endAsInterrupted();
}

}  // namespace

Console connectConsole() {
    std::signal(SIGINT, onSignal);
    std::signal(SIGTERM, onSignal);
    // Under nohup it is ignored, and has to stay so.
    if (std::signal(SIGHUP, onSignal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    // A limit on file size then fails the write, and the half-written file is removed.
    std::signal(SIGXFSZ, SIG_IGN);
    std::ios::sync_with_stdio(false);
    return {std::cin, std::cout, std::cerr, interrupt, isatty(STDERR_FILENO) != 0};
}

std::vector<std::string> argumentsOf(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

// A shell leaves a loop only if the program dies by the signal, and then reports 130 itself.
void endAsInterrupted() {
    const int signal = caughtSignal;
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace bitqueens::cli

#endif
