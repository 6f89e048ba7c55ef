#pragma once

#include <filesystem>

namespace bitqueens {

enum class Format { Text, Csv, Json, Markdown, Cases };

/// By extension; text for any that names no other format.
Format formatOf(const std::filesystem::path& file);

}  // namespace bitqueens
