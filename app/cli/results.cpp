#include "results.h"

#include <algorithm>
#include <utility>

#include "output.h"

namespace bitqueens::cli {
namespace {

std::vector<std::string> withBoardFirst(std::vector<std::string> columns) {
    columns.insert(columns.begin(), "board");
    return columns;
}

bool hasAsciiName(const Input& input) {
    return isAscii(input.name);
}

}  // namespace

Results::Results(std::ostream& out, const Job& job, std::vector<std::string> columns)
    : out_(out),
      format_(job.request.format()),
      table_(out, format_, withBoardFirst(std::move(columns)),
             std::ranges::all_of(job.inputs, hasAsciiName)) {}

void Results::startBoard(const Input& input) {
    boardName_ = input.name;
    ++boards_;
}

void Results::addLine(const std::string& line) {
    if (format_ == Format::Cases) out_ << "Case " << boards_ << ": ";
    out_ << line << '\n';
}

void Results::addRow(std::vector<Field> fields) {
    fields.emplace(fields.begin(), boardName_);
    table_.add(fields);
}

void Results::addNumbers(Numbers numbers) {
    if (wantsLines()) {
        addLine(spaced(numbers));
    } else {
        addRow({std::move(numbers)});
    }
}

ExitStatus writeResults(const Job& job, const std::vector<std::string>& columns,
                        const std::function<void(const Input&, Results&)>& addBoard) {
    return writeOutput(job.request.output, job.console, [&](std::ostream& out) {
        Results results(out, job, columns);
        for (const Input& input : job.inputs) {
            results.startBoard(input);
            addBoard(input, results);
            if (job.console.interrupted() || !out) return;
        }
        results.finish();
    });
}

}  // namespace bitqueens::cli
