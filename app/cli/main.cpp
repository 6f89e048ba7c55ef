#include <csignal>
#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#include "program.h"

namespace {

using bitqueens::cli::ExitStatus;

bitqueens::cli::Interrupt interrupt;
std::atomic<int> caughtSignal = 0;

/// Ctrl-C has its promised status; any other signal ends the process as it would have.
void endBy(int signal) {
    if (signal == SIGINT) std::_Exit(static_cast<int>(ExitStatus::Interrupted));
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void onSignal(int signal) {
    caughtSignal = signal;
    interrupt.requested = true;
    if (interrupt.deferrals == 0) endBy(signal);
}

/// Returns whether standard error is a terminal.
bool prepareProcess() {
    std::signal(SIGINT, onSignal);
    std::signal(SIGTERM, onSignal);
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    return _isatty(2) != 0;
#else
    // Under nohup it is ignored, and has to stay so.
    if (std::signal(SIGHUP, onSignal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    // A limit on file size then fails the write, and the half-written file is removed.
    std::signal(SIGXFSZ, SIG_IGN);
    return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace

int main(int argc, char** argv) {
    const bool terminal = prepareProcess();
    std::ios::sync_with_stdio(false);
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const ExitStatus status = bitqueens::cli::runProgram(
        arguments, {std::cin, std::cout, std::cerr, interrupt, terminal});
    std::cout.flush();
    if (status == ExitStatus::Interrupted) endBy(caughtSignal);
    return static_cast<int>(status);
}
