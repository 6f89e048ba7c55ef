// From sizes, files and folders to boards, and from those to the names of their answer files.
#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <span>
#include <system_error>

#include "board_io/board_file.h"

namespace bitqueens {

/// Both ends included.
struct SizeRange {
    int first = 0;
    int last = 0;

    bool operator==(const SizeRange&) const = default;
};

/// Reads "8" or "1..13". Nothing unless 1 <= first <= last <= kMaxSize.
std::optional<SizeRange> parseSizes(std::string_view text);

/// Whether the text is written as a size or a range, allowed or not: "65", "-3", "9..4".
bool looksLikeSizes(std::string_view text);

/// All of `text` as a decimal number.
std::optional<int> parseInteger(std::string_view text);

struct SourceFile {
    std::filesystem::path path;
    std::variant<std::string, std::error_code> bytes;
    /// As in ReadOptions: it lies beside a judge's inputs and is not one, or its name says so.
    bool mayBeAnswers = false;

    /// Whether it is one of our own tables, as a folder of boards may well hold.
    bool holdsResults() const;
};

/// Reads a file, or in natural order those files directly in a folder that may hold boards. A file
/// that is not `wanted` is never opened. A folder that cannot be listed comes as one bad file.
void readEachFile(const std::filesystem::path& fileOrFolder,
                  const std::function<void(const SourceFile&)>& take,
                  const std::function<bool(const std::filesystem::path&)>& wanted = {});

struct NamedBoard {
    /// The size, the file's path, or "stdin".
    std::string source;
    /// The source, with " #2" for its second board if it has several, and then any title.
    std::string name;
    Board board;
    bool firstOfSource = true;
    /// As in ReadBoard.
    std::optional<std::string> otherReading;
};

struct LoadedBoards {
    std::vector<NamedBoard> boards;
    std::vector<std::string> problems;
    /// Tables of results that lay in a folder.
    std::vector<std::string> skipped;
};

/// Each argument is a size, a range, a file, a folder, or "-" for `in`. It reads on past a bad
/// one, and refuses the file that is to be the `output`.
LoadedBoards loadBoards(std::span<const std::string> arguments, const ReadOptions& options,
                        std::istream& in, const std::filesystem::path& output = {});

struct AnswerFile {
    std::filesystem::path path;
    /// A message, if an earlier source has the same answer file.
    std::string clash;
    bool isItsSource = false;
};

inline constexpr bool kNamesIgnoreCase = std::filesystem::path::preferred_separator == '\\';

/// FOLDER/NAME.out for NAME.in.
std::filesystem::path answerFileOf(const std::filesystem::path& folder,
                                   const std::filesystem::path& source);

/// One for each source. With `ignoreCase`, as on Windows, A.out clashes with a.out.
std::vector<AnswerFile> planAnswerFiles(const std::filesystem::path& folder,
                                        std::span<const std::filesystem::path> sources,
                                        bool ignoreCase = kNamesIgnoreCase);

}  // namespace bitqueens
