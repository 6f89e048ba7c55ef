// Where results go: standard output, a file, or a folder of files.
#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "console.h"
#include "inputs.h"

namespace bitqueens::cli {

/// Runs `write` on `file`, or on standard output if that is empty, and reports a failure. `write`
/// should return soon after an interrupt, or once its stream has failed.
ExitStatus writeOutput(const std::filesystem::path& file, const Console& console,
                       const std::function<void(std::ostream&)>& write);

/// FOLDER/NAME.out for NAME.in.
std::filesystem::path outFileOf(const std::filesystem::path& folder, const Input& input);

/// For a file whose extension is to choose the format.
void checkExtension(const std::filesystem::path& file, Problems& problems);

/// Both leave nothing behind. They run before the work, so that a long count is not lost.
void checkOutput(const std::filesystem::path& file, Problems& problems);
void checkOutDir(const std::filesystem::path& folder, std::span<const Input> inputs,
                 Problems& problems);

}  // namespace bitqueens::cli
