#include <fmt/format.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/output.h"
#include "program/operator_rows.h"
#include "program/step_sentences.h"
#include "program/syntax_sentences.h"
#include "program/tokens.h"
#include "program/trick.h"

namespace bitqueens::cli {
namespace {

/// Every input of the code must be given, and nothing else.
Problems readTrickInputs(std::span<const std::string> words, const SyntaxTree& tree, Trick& trick) {
    Problems problems;
    const auto& variables = tree.variables();
    for (const std::string& word : words) {
        const std::string name = word.substr(0, word.find('='));
        const auto input = std::ranges::find_if(
            variables, [&](const Declaration& each) { return each.isInput && each.name == name; });
        if (name == word) {
            problems.push_back(fmt::format(
                "'{}' is not NAME=VALUE; put all of the code in one pair of quotes", word));
        } else if (input == variables.end()) {
            problems.push_back(fmt::format("'{}': the code has no input called {}", word, name));
        } else if (const auto value = readValue(word.substr(name.size() + 1), input->type);
                   !value) {
            problems.push_back(
                fmt::format("'{}': expected a number that fits {}", word, input->type.name()));
        } else if (!trick.inputs.emplace(name, *value).second) {
            problems.push_back(name + " is given more than once; keep one");
        }
    }
    if (!problems.empty()) return problems;
    for (const Declaration& variable : variables) {
        if (variable.isInput && !trick.inputs.contains(variable.name))
            problems.push_back(fmt::format(
                "{0} is read before it is set; give it a value, such as {0}=108", variable.name));
    }
    return problems;
}

void writeTrickSteps(std::ostream& out, Format format, const Trace& trace) {
    TableWriter table(out, format, {"step", "line", "expression", "value", "bits"});
    const int width = trace.trick.type.bits;
    Count number = 0;
    for (const Trace::Step& step : trace.steps) {
        const IntType type = step.node->type;
        const std::string bits = binaryDigits(step.result, width, BitOrder::Right);
        const std::string expression =
            onOneLine(trace.tree.placeOf(*step.node).in(trace.tree.text()));
        ++number;
        if (!isTable(format)) {
            out << fmt::format("{:<4} {}  {} is {}\n", number, bits, expression,
                               type.decimal(step.result));
            continue;
        }
        const Field value =
            type.isSigned ? Field(static_cast<std::int64_t>(step.result)) : Field(step.result);
        table.add(std::array<Field, 5>{
            number, static_cast<Count>(step.node->place.lineIn(trace.tree.text())) + 1, expression,
            value, bits});
    }
    table.finish();
}

}  // namespace

ExitStatus runBits(const Job& job) {
    const Request& request = job.request;
    Trick trick{.code = request.trick.front(), .type = request.trickType};
    const auto parsed = parseTrick(trick.code, trick.type);
    if (const auto* error = std::get_if<SyntaxError>(&parsed)) {
        const Sentence slip = describeSyntaxError(*error);
        return job.console.refuse({fmt::format(
            "line {}: {} {}", error->place.lineIn(trick.code) + 1, slip.headline, slip.detail)});
    }
    const Problems problems =
        readTrickInputs(std::span(request.trick).subspan(1), std::get<SyntaxTree>(parsed), trick);
    if (!problems.empty()) return job.console.refuse(problems);

    const Trace trace(trick, std::get<SyntaxTree>(parsed));
    const auto write = [&](std::ostream& out) { writeTrickSteps(out, request.format(), trace); };
    const std::optional<RunError>& error = trace.error;
    if (!error) return writeOutput(request.output, job.console, write);
    // The steps that lead there are worth seeing, but must not replace a good file.
    if (request.output.empty()) writeOutput({}, job.console, write);
    return job.console.refuse({fmt::format("line {}: {}", error->place.lineIn(trick.code) + 1,
                                           describeRunError(*error, error->place.in(trick.code)))});
}

}  // namespace bitqueens::cli
