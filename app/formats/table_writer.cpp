#include "table_writer.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <iomanip>
#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

namespace bitqueens {
namespace {

bool isOneOf(char character, std::string_view set) {
    return set.find(character) != std::string_view::npos;
}

std::string csvText(std::string text) {
    // A spreadsheet runs a cell that starts like a formula, quoted or not.
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string::npos && isOneOf(text[first], "=+-@")) text.insert(0, 1, '\'');
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;

    std::string quoted = "\"";
    for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

std::string markdownText(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (isOneOf(character, "\\`*_~[]<>|&$:@")) escaped += '\\';
        escaped += isOneOf(character, "\r\n") ? ' ' : character;
    }
    return escaped;
}

/// With a point in every locale, and with no digits that are only an error of rounding.
std::string realText(double number) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::setprecision(std::numeric_limits<double>::digits10) << number;
    if (text.str().find_first_of(".e") == std::string::npos) text << ".0";
    return text.str();
}

std::string textOf(const Field& field, Format format) {
    if (const auto* text = std::get_if<std::string>(&field)) {
        if (format == Format::Csv) return csvText(utf8::replace_invalid(*text));
        if (format == Format::Markdown) return markdownText(utf8::replace_invalid(*text));
        return *text;
    }
    if (const auto* number = std::get_if<Count>(&field)) return std::to_string(*number);
    if (const auto* real = std::get_if<double>(&field)) return realText(*real);
    if (const auto* numbers = std::get_if<Numbers>(&field)) return spaced(*numbers);
    return "";
}

}  // namespace

std::string spaced(const Numbers& numbers) {
    std::string list;
    for (const Count number : numbers) {
        if (!list.empty()) list += ' ';
        list += std::to_string(number);
    }
    return list;
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

TableWriter::TableWriter(std::ostream& out, Format format, std::vector<std::string> columns,
                         bool allAscii)
    : out_(out), format_(format), columns_(std::move(columns)) {
    // Excel needs the byte-order mark to see UTF-8. Scripts trip on it, so ASCII goes without.
    if (format_ == Format::Csv && !allAscii) out_ << "\xEF\xBB\xBF";
    if (format_ == Format::Json) out_ << '[';
    if (format_ == Format::Csv || format_ == Format::Markdown) {
        writeLine(std::vector<Field>(columns_.begin(), columns_.end()));
    }
    if (format_ == Format::Markdown) writeLine(std::vector<Field>(columns_.size(), "---"));
}

void TableWriter::add(std::span<const Field> row) {
    ++rows_;
    if (format_ == Format::Json) {
        writeObject(row);
        return;
    }
    if (format_ == Format::Cases) out_ << "Case " << std::to_string(rows_) << ": ";
    writeLine(row);
}

void TableWriter::finish() {
    if (format_ == Format::Json) out_ << (rows_ == 0 ? "]\n" : "\n]\n");
}

void TableWriter::writeLine(std::span<const Field> row) {
    const bool markdown = format_ == Format::Markdown;
    const char* separator = markdown ? " | " : format_ == Format::Csv ? "," : " ";
    std::string line = markdown ? "| " : "";
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (i > 0) line += separator;
        line += textOf(row[i], format_);
    }
    out_ << line << (markdown ? " |\n" : "\n");
}

void TableWriter::writeObject(std::span<const Field> row) {
    using Json = nlohmann::ordered_json;
    Json object;
    for (std::size_t i = 0; i < row.size(); ++i) {
        std::visit([&](const auto& value) { object[columns_.at(i)] = value; }, row[i]);
    }
    out_ << (rows_ == 1 ? "\n  " : ",\n  ")
         << object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace bitqueens
