#include <algorithm>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "program/step_sentences.h"
#include "search/instruction.h"

namespace bitqueens::cli {
namespace {

/// The board's n bits, each in the place of its column.
std::string binary(Mask mask, const Search& search) {
    return binaryDigits(mask, search.size(), search.rules().bit0);
}

std::string binaryOrEmpty(std::optional<Mask> mask, const Search& search) {
    return mask ? binary(*mask, search) : "";
}

std::string operationOf(const Search& search) {
    using std::to_string;
    const Step step = search.step();
    const std::string left = binary(step.left, search);
    const std::string right = binary(step.right, search);
    const std::string gives = " = " + binary(step.result, search);
    const std::string verdict = step.result != 0 ? " is true" : " is false";
    // 1 << n is one bit too wide to be shown like the other masks.
    if (step.instruction == Instruction::Start) {
        return "(1 << " + to_string(search.size()) + ") - 1" + gives;
    }
    switch (step.op) {
        case Operator::Or: return left + " | " + right + gives;
        case Operator::And: return left + " & " + right + gives;
        case Operator::Subtract: return left + " - " + right + gives;
        case Operator::Not: return '~' + left + gives;
        // In brackets, or a spreadsheet would take it for a formula.
        case Operator::Negate: return "(-" + left + ')' + gives;
        case Operator::ShiftLeft: return left + " << " + to_string(step.right) + gives;
        case Operator::ShiftRight: return left + " >> " + to_string(step.right) + gives;
        case Operator::Equal: return left + " == " + right + verdict;
        case Operator::NotEqual: return left + " != " + right + verdict;
        case Operator::Add:
            return to_string(step.left) + " + " + to_string(step.right) + " = " +
                   to_string(step.result);
        case Operator::None: break;
    }
    return {};
}

void addStep(Count number, const Search& search, Results& results) {
    const Frame frame = search.frame(search.depth());
    const auto k = static_cast<Count>(search.depth());
    const std::string name(nameOf(search.instruction()));
    const std::string row = binary(frame.masks.row, search);
    const std::string ld = binary(frame.masks.ld, search);
    const std::string rd = binary(frame.masks.rd, search);
    const std::string pos = binaryOrEmpty(frame.pos, search);
    const std::string p = binaryOrEmpty(frame.p, search);
    const std::string operation = operationOf(search);
    if (!results.wantsLines()) {
        results.addRow({number, k, name, row, ld, rd, pos, p, operation});
        return;
    }
    const std::size_t n = search.size();
    results.addLine(
        fmt::format("{:<5} k={:<{}} row={} ld={} rd={} pos={:-<{}} p={:-<{}}  {}", number, k,
                    std::to_string(n).size(), row, ld, rd, pos, n, p, n,
                    operation.empty() ? name : fmt::format("{:<10}  {}", name, operation)));
}

void addSteps(const Input& input, Results& results, const Job& job) {
    Search search(input.board, job.request.rules(BitOrder::Right));
    Count steps = 0;
    do {
        addStep(++steps, search, results);
    } while (steps != job.request.limit && results.stream() && !job.console.interrupted() &&
             search.forward());
}

void addCallsByDepth(const Input& input, Results& results, const Job& job) {
    Numbers calls(input.board.size() + 1);
    CallWalk walk(input, job.request.rules(BitOrder::Right), job.console, results.stream());
    while (walk.next()) ++calls[walk.search().depth()];
    walk.clearProgress();
    if (walk.finished()) results.addNumbers(calls);
}

}  // namespace

ExitStatus runTrace(const Job& job) {
    if (!job.request.tracedProgram.empty()) return runTraceOfProgram(job);
    if (job.request.summary) {
        return writeResults(job, {"calls"}, [&](const Input& input, Results& results) {
            addCallsByDepth(input, results, job);
        });
    }
    return writeResults(
        job, {"step", "k", "instruction", "row", "ld", "rd", "pos", "p", "operation"},
        [&](const Input& input, Results& results) { addSteps(input, results, job); });
}

}  // namespace bitqueens::cli
