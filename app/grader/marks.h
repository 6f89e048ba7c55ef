#pragma once

#include <functional>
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

/// A table with a row for each program. `causeOf` words the last column, in UTF-8.
void writeMarks(std::ostream& out, Format format, std::span<const Report> reports,
                const Settings& settings, const std::function<std::string(const Report&)>& causeOf);

}  // namespace bitqueens::check
