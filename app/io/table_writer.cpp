#include "io/table_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utf8cpp/utf8.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <iomanip>
#include <limits>
#include <sstream>
#include <utility>

#include "io/files.h"

namespace bitqueens {

Format formatOf(const std::filesystem::path& file) {
    const std::string extension = lowerCaseOf(file.extension());
    if (extension == ".csv") return Format::Csv;
    if (extension == ".json") return Format::Json;
    if (extension == ".md" || extension == ".markdown") return Format::Markdown;
    if (extension == ".tsv") return Format::Tsv;
    if (extension == ".tex") return Format::Latex;
    return Format::Text;
}

bool isNamedLikePicture(const std::filesystem::path& file) {
    constexpr std::array kPictures{".png", ".svg", ".pdf", ".gif", ".jpg", ".jpeg"};
    return std::ranges::count(kPictures, lowerCaseOf(file.extension())) > 0;
}

bool promisesOtherFormat(const std::filesystem::path& file) {
    constexpr std::array kOthers{".xlsx", ".xls", ".ods", ".html", ".jsonl"};
    return isNamedLikePicture(file) ||
           std::ranges::count(kOthers, lowerCaseOf(file.extension())) > 0;
}

namespace {

bool isOneOf(char character, std::string_view set) {
    return set.find(character) != std::string_view::npos;
}

/// `needQuotes` are the characters that would end the cell.
std::string cellText(std::string text, std::string_view needQuotes) {
    // A spreadsheet runs a cell that starts like a formula, quoted or not.
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string::npos && isOneOf(text[first], "=+-@")) text.insert(0, 1, '\'');
    if (text.find_first_of(needQuotes) == std::string::npos) return text;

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

std::string latexText(std::string_view text) {
    // After the end of a row, LaTeX takes these two for an argument of that command.
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    std::string escaped = first != std::string::npos && isOneOf(text[first], "[*") ? "{}" : "";
    for (const char character : text) {
        switch (character) {
            case '\\': escaped += "\\textbackslash{}"; break;
            case '^': escaped += "\\textasciicircum{}"; break;
            case '~': escaped += "\\textasciitilde{}"; break;
            case '<': escaped += "\\textless{}"; break;
            case '>': escaped += "\\textgreater{}"; break;
            case '|': escaped += "\\textbar{}"; break;
            case '`': escaped += "\\textasciigrave{}"; break;
            // Two hyphens would be set as a dash.
            case '-': escaped += escaped.ends_with('-') ? "{}-" : "-"; break;
            default:
                if (isOneOf(character, "{}$&#_%")) escaped += '\\';
                escaped += static_cast<unsigned char>(character) < ' ' ? ' ' : character;
        }
    }
    return escaped;
}

/// What stands before, between and after the fields of a row.
struct Delimiters {
    const char* start;
    const char* separator;
    const char* end;
};

Delimiters delimitersOf(Format format) {
    switch (format) {
        case Format::Csv: return {"", ",", "\n"};
        case Format::Tsv: return {"", "\t", "\n"};
        case Format::Markdown: return {"| ", " | ", " |\n"};
        case Format::Latex: return {"", " & ", " \\\\\n"};
        default: return {"", " ", "\n"};
    }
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
        if (format == Format::Csv) return cellText(utf8::replace_invalid(*text), ",;\"\t\r\n");
        if (format == Format::Tsv) return cellText(utf8::replace_invalid(*text), "\"\t\r\n");
        if (format == Format::Latex) return latexText(utf8::replace_invalid(*text));
        if (format == Format::Markdown) return markdownText(utf8::replace_invalid(*text));
        return *text;
    }
    if (const auto* number = std::get_if<Count>(&field)) return std::to_string(*number);
    if (const auto* whole = std::get_if<std::int64_t>(&field)) return std::to_string(*whole);
    if (const auto* real = std::get_if<double>(&field)) return realText(*real);
    if (const auto* numbers = std::get_if<Numbers>(&field)) return spaced(*numbers);
    return "";
}

}  // namespace

std::string spaced(const Numbers& numbers) {
    return fmt::to_string(fmt::join(numbers, " "));
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

TableWriter::TableWriter(std::ostream& out, Format format, std::vector<std::string> columns,
                         bool allAscii)
    : out_(out), format_(format), columns_(std::move(columns)) {
    // Excel needs the byte-order mark to see UTF-8. Scripts trip on it, so ASCII goes without.
    if ((format_ == Format::Csv || format_ == Format::Tsv) && !allAscii) out_ << "\xEF\xBB\xBF";
    if (format_ == Format::Json) out_ << '[';
    if (format_ == Format::Latex) {
        out_ << "\\begin{tabular}{" << std::string(columns_.size(), 'l') << "}\n";
    }
    // Markdown has no table without a header.
    if (isGrid() && format_ != Format::Markdown) return;
    if (isTable(format_) && format_ != Format::Json) {
        writeLine(std::vector<Field>(columns_.begin(), columns_.end()));
    }
    if (format_ == Format::Markdown) writeLine(std::vector<Field>(columns_.size(), "---"));
    if (format_ == Format::Latex) out_ << "\\hline\n";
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
    if (format_ == Format::Latex) out_ << "\\end{tabular}\n";
}

void TableWriter::writeLine(std::span<const Field> row) {
    const auto [start, separator, end] = delimitersOf(format_);
    std::string line = start;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (i > 0) line += separator;
        line += textOf(row[i], format_);
    }
    out_ << line << end;
}

void TableWriter::writeObject(std::span<const Field> row) {
    using Json = nlohmann::ordered_json;
    Json object;
    for (std::size_t i = 0; i < row.size(); ++i) {
        Json& cell = isGrid() ? object[i] : object[columns_.at(i)];
        std::visit([&](const auto& value) { cell = value; }, row[i]);
    }
    out_ << (rows_ == 1 ? "\n  " : ",\n  ")
         << object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace bitqueens
