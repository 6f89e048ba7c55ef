#include "results.h"

#include <algorithm>
#include <array>
#include <utility>

namespace bitqueens {
namespace {

ResultColumns withBoardFirst(ResultColumns columns) {
    columns.insert(columns.begin(), "board");
    return columns;
}

}  // namespace

Results::Results(std::ostream& out, Format format, ResultColumns columns, bool allAscii)
    : out_(out),
      format_(format),
      table_(out, format, withBoardFirst(std::move(columns)), allAscii) {}

void Results::startBoard(const std::string& name) {
    boardName_ = name;
    ++boards_;
}

void Results::addLine(const std::string& line) {
    if (format_ == Format::Cases) out_ << "Case " << std::to_string(boards_) << ": ";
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

bool isTableOfResults(std::string_view bytes) {
    constexpr std::array kHeaders{"board,size,blocked,",   "board,row,",      "board,columns",
                                  "board,estimate,",       "board,step,",     "board,calls",
                                  "size,percent_blocked,", "program,verdict,"};
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(kMark)) bytes.remove_prefix(kMark.size());
    constexpr std::size_t kLongestHeader = 32;
    std::string start(bytes.substr(0, kLongestHeader));
    std::ranges::replace(start, '\t', ',');
    return std::ranges::any_of(kHeaders,
                               [&](const char* header) { return start.starts_with(header); });
}

}  // namespace bitqueens
