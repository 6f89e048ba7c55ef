#pragma once

#include <filesystem>

#include "programs.h"

namespace bitqueens::check {

/// The compiler or the Python that a program needs; empty for an executable. `namedCompiler` is as
/// in Settings. Throws a Problem if there is none.
std::filesystem::path toolFor(const Program& program, const std::filesystem::path& namedCompiler);

}  // namespace bitqueens::check
