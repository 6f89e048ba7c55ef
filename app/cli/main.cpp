#include "cli/program.h"

int main(int argc, char** argv) {
    using namespace bitqueens::cli;
    const Console console = connectConsole();
    const ExitStatus status = runProgram(argumentsOf(argc, argv), console);
    console.out.flush();
    if (status == ExitStatus::Interrupted) endAsInterrupted();
    return static_cast<int>(status);
}
