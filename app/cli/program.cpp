#include "cli/program.h"

#include <array>
#include <exception>
#include <new>

#include "cli/arguments.h"
#include "cli/output.h"

namespace bitqueens::cli {
namespace {

void checkSizes(const Command& command, std::span<const Input> inputs, Problems& problems) {
    for (const Input& input : inputs) {
        if (input.board != Board(input.board.size())) {
            problems.push_back(input.name + ": " + command.name +
                               " takes only a size, with no blocks or pins");
        } else if (command.problemWithSize != nullptr) {
            if (const auto problem = command.problemWithSize(input.board.size()))
                problems.push_back(input.name + ": " + *problem);
        }
    }
}

void checkRequest(const Request& request, Problems& problems) {
    if (!request.chosenFormat) checkExtension(request.output, problems);
    const ReadOptions& reading = request.reading;
    if (reading.queenCharacters && reading.queenCharacters == reading.blockedCharacters)
        problems.emplace_back("--blocked-char and --queen-char name the same characters");
}

ExitStatus runCommand(std::span<const std::string> arguments, const Console& console) {
    const std::array commands{countCommand(),    traceCommand(),   solveCommand(),  heatCommand(),
                              estimateCommand(), explainCommand(), puzzleCommand(), randomCommand(),
                              densityCommand(),  showCommand(),    checkCommand(),  testsCommand()};
    auto parsed = parseArguments(arguments, commands, console);
    if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;

    auto& [command, request, problems] = std::get<Invocation>(parsed);
    const std::vector<Input> inputs = readInputs(request, console, problems);
    checkRequest(request, problems);
    if (command->operands == Operands::Sizes) checkSizes(*command, inputs, problems);
    if (!request.output.empty()) checkOutput(request.output, problems);
    if (!request.outDir.empty()) checkOutDir(request.outDir, inputs, problems);
    if (!problems.empty()) return console.refuse(problems);
    return command->run({request, inputs, console});
}

}  // namespace

ExitStatus runProgram(std::span<const std::string> arguments, const Console& console) {
    try {
        const ExitStatus status = runCommand(arguments, console);
        if (status == ExitStatus::Interrupted) console.say("interrupted");
        return status;
    } catch (const std::bad_alloc&) {
        return console.refuse({"out of memory; give fewer boards at a time"});
    } catch (const std::exception& error) {
        return console.refuse({error.what()});
    }
}

}  // namespace bitqueens::cli
