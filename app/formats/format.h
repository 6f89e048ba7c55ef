#pragma once

#include <filesystem>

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

}  // namespace bitqueens
