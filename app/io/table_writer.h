#pragma once

#include <bitqueens/bits.h>

#include <cstddef>
#include <filesystem>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace bitqueens {

enum class Format { Text, Csv, Json, Markdown, Cases, Tsv, Latex };

/// The others are bare lines, with no names for their columns.
constexpr bool isTable(Format format) {
    return format != Format::Text && format != Format::Cases;
}

/// By extension; text for any that names no other format.
Format formatOf(const std::filesystem::path& file);

bool isNamedLikePicture(const std::filesystem::path& file);

/// Whether the extension names a format in which no table is written: a workbook, a page, a
/// picture.
bool promisesOtherFormat(const std::filesystem::path& file);

using Numbers = std::vector<Count>;
/// A string is UTF-8 and stays text in every format: never a formula, never markup.
/// `nullptr` is an unknown value: null in JSON, and otherwise empty.
using Field = std::variant<std::string, Count, std::int64_t, Numbers, double, std::nullptr_t>;

/// "2 4 1 3".
std::string spaced(const Numbers& numbers);

bool isAscii(std::string_view text);

/// Streams a table row by row, so that one of any length needs no memory. Text and cases have no
/// header, and put a space between fields.
class TableWriter {
public:
    /// `allAscii` tells of the rows to come, since a CSV has to announce UTF-8 at its start.
    /// Columns with empty names make a bare grid: it has no header, and its JSON rows are arrays.
    TableWriter(std::ostream& out, Format format, std::vector<std::string> columns,
                bool allAscii = true);

    /// One field for each column.
    void add(std::span<const Field> row);
    void add(const Field& onlyField) { add({&onlyField, 1}); }
    /// Call it once, after the last row.
    void finish();
    bool isGrid() const { return !columns_.empty() && columns_.back().empty(); }

private:
    void writeLine(std::span<const Field> row);
    void writeObject(std::span<const Field> row);

    std::ostream& out_;
    Format format_;
    std::vector<std::string> columns_;
    Count rows_ = 0;
};

}  // namespace bitqueens
