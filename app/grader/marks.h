#pragma once

#include <ostream>
#include <span>
#include <string>

#include "grader/report.h"
#include "grader/settings.h"
#include "io/table_writer.h"

namespace bitqueens::check {

/// As scripts know it: "too-slow".
std::string keywordOf(Verdict verdict);

/// The path in UTF-8, with a space for any control character.
std::string printableName(const std::filesystem::path& path);

/// A table with a row for each program.
void writeMarks(std::ostream& out, Format format, std::span<const Report> reports,
                const Settings& settings);

}  // namespace bitqueens::check
