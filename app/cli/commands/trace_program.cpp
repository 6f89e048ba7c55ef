#include <algorithm>

#include "cli/command.h"
#include "cli/output.h"
#include "grader/check_sentences.h"
#include "grader/follow.h"
#include "io/files.h"

namespace bitqueens::cli {
namespace {

using Analyses = std::vector<std::shared_ptr<const tracer::Analysis>>;

/// From the top row, counted from 1. A program that fills columns leaves rows with none, which are
/// 0.
Numbers columnsOf(const tracer::QueenTree& tree, const Path& path) {
    Numbers columns;
    for (int row = 0; row < std::ssize(path); ++row) {
        const Square square = tree.orientation.onBoard({row, path[row]}, tree.size());
        columns.resize(std::max<std::size_t>(columns.size(), square.row + 1));
        // Two in one row can be told only by the later.
        columns[square.row] = square.column + 1;
    }
    return columns;
}

void addPlacements(const tracer::Analysis& analysis, Results& results) {
    if (!analysis.tree) return;
    for (const tracer::QueenTree::Node& node : analysis.tree->nodes) {
        if (node.path.empty() || !analysis.tree->isOnBoard(node)) continue;
        const Numbers columns = columnsOf(*analysis.tree, node.path);
        if (results.wantsLines()) {
            results.addLine(spaced(columns));
        } else {
            results.addRow(
                {static_cast<Count>(analysis.run.record.stops()[node.site].line), columns});
        }
    }
}

/// Says on standard error what is wrong.
ExitStatus judgeTrace(const tracer::Analysis& analysis, const std::string& name,
                      const Console& console) {
    if (analysis.wrongStep) {
        const Sentence step = describeWrongStep(analysis, false);
        console.say(name + ": line " + std::to_string(analysis.lineToLookAt()) + ": " +
                    step.headline + (step.detail.empty() ? "" : ' ' + step.detail));
    }
    if (!analysis.tree)
        return console.refuse(
            {name + ": its queens could not be found with confidence; it must read the input of "
                    "--task, and place one queen for each recursive call"});
    if (analysis.wrongStep) return ExitStatus::NotAllRight;
    if (!analysis.isWhole()) {
        return console.refuse(
            {name + ": it was followed only as far as the limit on steps; try a smaller board"});
    }
    if (!analysis.tree->showsLastRow)
        return console.refuse({name + ": it counts the last row without placing a queen there"});
    return ExitStatus::Done;
}

Problems problemsOfTrace(const Job& job, std::vector<check::Program>& programs) {
    const Request& request = job.request;
    Problems problems;
    std::vector<check::Problem> found;
    programs = check::findPrograms({&request.tracedProgram, 1}, found);
    for (const check::Problem& problem : found) problems.push_back(describeProblem(problem));
    const std::string name = utf8Of(request.tracedProgram);
    if (programs.size() > 1)
        problems.push_back(name + ": holds several programs; give one of them");
    if (std::error_code ignored;
        std::filesystem::equivalent(request.tracedProgram, request.output, ignored))
        problems.push_back(name + ": is both the program and the output; give -o another file");
    for (const Input& input : job.inputs) {
        const std::string why = check::whyNotAnInput(input.board, request.checking.task);
        if (!why.empty()) problems.push_back(input.name + ": " + why + "; see --task");
    }
    return problems;
}

}  // namespace

ExitStatus runTraceOfProgram(const Job& job) {
    const Console& console = job.console;
    std::vector<check::Program> programs;
    if (const Problems problems = problemsOfTrace(job, programs); !problems.empty())
        return console.refuse(problems);

    const std::string name = utf8Of(job.request.tracedProgram);
    Analyses analyses;
    for (const Input& input : job.inputs) {
        const DeferInterrupt untilProgramEnds(console.interrupt);
        const check::Followed followed = check::followProgram(
            programs.at(0), input.board, job.request.checking, &console.interrupt.requested);
        if (console.interrupted()) return ExitStatus::Interrupted;
        if (const auto* cause = std::get_if<check::Cause>(&followed)) {
            return console.refuse({name + ": cannot be followed: " +
                                   describeCause({.cause = *cause}, job.request.checking)});
        }
        if (const auto* problem = std::get_if<check::Problem>(&followed)) {
            const bool unconfined = problem->kind == check::Problem::Kind::CannotConfine;
            return console.refuse(
                {describeProblem(*problem) +
                 (unconfined ? "; add --unconfined to run it with your own rights" : "")});
        }
        analyses.push_back(std::get<0>(followed));
    }
    auto next = analyses.begin();
    ExitStatus status = writeResults(job, {"line", "queens"}, [&](const Input&, Results& results) {
        addPlacements(**next++, results);
    });
    for (const auto& analysis : analyses)
        status = std::max(status, judgeTrace(*analysis, name, console));
    return status;
}

}  // namespace bitqueens::cli
