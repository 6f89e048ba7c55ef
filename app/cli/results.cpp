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
    return std::ranges::all_of(input.name, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

Results::Results(std::ostream& out, Format format, std::vector<std::string> columns)
    : out_(out), format_(format), table_(out, format, withBoardFirst(std::move(columns))) {}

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
        // As in a table of counts: Excel needs the byte-order mark to see UTF-8.
        if (job.request.format() == Format::Csv && !std::ranges::all_of(job.inputs, hasAsciiName)) {
            out << "\xEF\xBB\xBF";
        }
        Results results(out, job.request.format(), columns);
        for (const Input& input : job.inputs) {
            results.startBoard(input);
            addBoard(input, results);
            if (job.console.interrupted() || !out) return;
        }
        results.finish();
    });
}

}  // namespace bitqueens::cli
