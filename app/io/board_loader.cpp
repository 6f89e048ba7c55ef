#include "io/board_loader.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>

#include "io/board_sentences.h"
#include "io/files.h"
#include "io/message.h"
#include "io/tables.h"

namespace bitqueens {
namespace {

namespace fs = std::filesystem;

/// A lone size is both ends of its range.
std::pair<std::string_view, std::string_view> endsOf(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos) return {text, text};
    return {text.substr(0, dots), text.substr(dots + 2)};
}

bool looksLikeInteger(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The runs of letters, in lower case: `test` and `out` for `Test_1.out`.
std::vector<std::string> wordsOf(const fs::path& name) {
    std::string text = lowerCaseOf(name);
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < 'a'; }, ' ');
    std::vector<std::string> words;
    std::istringstream in(text);
    for (std::string word; in >> word;) words.push_back(word);
    return words;
}

bool meansAnswer(const std::string& word) {
    constexpr std::array kWords{"out", "output", "ans", "answer", "answers", "expected"};
    return std::ranges::count(kWords, word) > 0;
}

bool isInput(const fs::path& file) {
    const std::vector<std::string> words = wordsOf(file.filename());
    return std::ranges::count(words, "in") + std::ranges::count(words, "input") > 0;
}

/// Such as `output1.txt` or `test2.expected.txt`, but not `way-out.txt`.
bool isNamedAsAnswer(const fs::path& name) {
    std::vector<std::string> words = wordsOf(name.stem());
    for (const char* filler : {"test", "case", "sample"}) std::erase(words, filler);
    return !words.empty() && std::ranges::all_of(words, meansAnswer) && !isInput(name);
}

/// Answers lie beside their boards, and an answer of 19 would pass for a board of that size.
bool mayHoldBoards(const fs::directory_entry& entry) {
    constexpr std::array kOtherExtensions{".out", ".output", ".ans",      ".answer", ".expected",
                                          ".md",  ".json",   ".bqlesson", ".png",    ".svg",
                                          ".pdf", ".gif",    ".ini",      ".db"};
    const fs::path name = entry.path().filename();
    std::error_code ignored;
    return !entry.is_directory(ignored) && !entry.is_other(ignored) &&
           !utf8Of(name).starts_with('.') && !isNamedAsAnswer(name) &&
           std::ranges::count(kOtherExtensions, lowerCaseOf(name.extension())) == 0;
}

std::string describeUnreadable(const std::string& source, std::error_code error) {
    if (error == std::errc::file_too_large)
        return formatted(Msg::tr("{0}: too large; a board file holds at most {1} MB"), source,
                         kLargestInput >> 20);
    if (error == std::errc::no_such_file_or_directory)
        return formatted(Msg::tr("{0}: no such file or folder; a BOARD is a size (8), a range "
                                 "(1..13), a file, a folder or -"),
                         source);
    return formatted(Msg::tr("{0}: cannot read it: {1}"), source, messageOf(error));
}

std::string describeBadSizes(const std::string& argument) {
    const bool range = argument.find("..") != std::string::npos;
    return formatted(Msg::tr("{0}: sizes run from 1 to {1}"), argument, kMaxSize) +
           (range ? Msg::tr(", and a range gives the smaller first, as in 1..13") : "");
}

void addBoards(LoadedBoards& loaded, const SourceFile& file, ReadOptions options) {
    const std::string source = utf8Of(file.path);
    if (const auto* error = std::get_if<std::error_code>(&file.bytes))
        return loaded.problems.push_back(describeUnreadable(source, *error));
    options.mayBeAnswers = file.mayBeAnswers;
    ReadResult result = readBoards(std::get<std::string>(file.bytes), options);
    if (const auto* error = std::get_if<ReadError>(&result))
        return loaded.problems.push_back(describeReadError(source, *error));
    auto& boards = std::get<std::vector<ReadBoard>>(result);
    for (std::size_t i = 0; i < boards.size(); ++i) {
        ReadBoard& read = boards[i];
        std::string name = boards.size() == 1 ? source : source + " #" + std::to_string(i + 1);
        if (!read.title.empty()) name += " (" + read.title + ')';
        loaded.boards.push_back(
            {source, std::move(name), std::move(read.board), i == 0, std::move(read.otherReading)});
    }
}

void addFiles(LoadedBoards& loaded, const fs::path& path, const ReadOptions& options,
              const fs::path& output) {
    bool any = false;
    readEachFile(path, [&](const SourceFile& file) {
        const std::string name = utf8Of(file.path);
        if (file.holdsResults() && file.path != path) return loaded.skipped.push_back(name);
        any = true;
        std::error_code ignored;
        if (file.holdsResults()) {
            loaded.problems.push_back(
                formatted(Msg::tr("{0}: is a table of results, not a board file"), name));
        } else if (fs::is_regular_file(file.path, ignored) &&
                   fs::equivalent(file.path, output, ignored)) {
            loaded.problems.push_back(name +
                                      ": is both an input and the output; give -o another file");
        } else {
            addBoards(loaded, file, options);
        }
    });
    if (!any)
        loaded.problems.push_back(utf8Of(path) + ": " + Msg::tr("the folder holds no board file"));
}

}  // namespace

std::optional<SizeRange> parseSizes(std::string_view text) {
    const auto ends = endsOf(text);
    const auto first = parseInteger(ends.first);
    const auto last = parseInteger(ends.second);
    if (!first || !last || *first < 1 || *first > *last || *last > kMaxSize) return std::nullopt;
    return SizeRange{*first, *last};
}

bool looksLikeSizes(std::string_view text) {
    const auto [first, last] = endsOf(text);
    return looksLikeInteger(first) && looksLikeInteger(last);
}

std::optional<int> parseInteger(std::string_view text) {
    int value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

bool SourceFile::holdsResults() const {
    const auto* text = std::get_if<std::string>(&bytes);
    return text != nullptr && isTableOfResults(*text);
}

void readEachFile(const fs::path& fileOrFolder, const std::function<void(const SourceFile&)>& take,
                  const std::function<bool(const fs::path&)>& wanted) {
    const auto read = [&](const fs::path& file, bool mayBeAnswers) {
        if (!wanted || wanted(file)) take({file, readWholeFile(file), mayBeAnswers});
    };
    std::error_code error;
    if (!fs::is_directory(fileOrFolder, error)) return read(fileOrFolder, false);
    std::vector<fs::path> files;
    for (fs::directory_iterator entry(fileOrFolder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (mayHoldBoards(*entry)) files.push_back(entry->path());
    }
    if (error) return take({fileOrFolder, error});
    std::ranges::sort(files, naturallyBefore, utf8Of);
    const bool anyInput = std::ranges::any_of(files, isInput);
    for (const fs::path& file : files) {
        const bool suspect = anyInput || std::ranges::any_of(wordsOf(file.stem()), meansAnswer);
        read(file, suspect && !isInput(file));
    }
}

LoadedBoards loadBoards(std::span<const std::string> arguments, const ReadOptions& options,
                        std::istream& in, const fs::path& output) {
    LoadedBoards loaded;
    for (const std::string& argument : arguments) {
        std::error_code ignored;
        if (argument == "-") {
            addBoards(loaded, {"stdin", readWholeStream(in)}, options);
        } else if (const auto sizes = parseSizes(argument)) {
            for (int n = sizes->first; n <= sizes->last; ++n)
                loaded.boards.push_back({std::to_string(n), std::to_string(n), Board(n)});
        } else if (looksLikeSizes(argument) && !fs::exists(pathFromUtf8(argument), ignored)) {
            loaded.problems.push_back(describeBadSizes(argument));
        } else {
            addFiles(loaded, pathFromUtf8(argument), options, output);
        }
    }
    return loaded;
}

fs::path answerFileOf(const fs::path& folder, const fs::path& source) {
    return folder / source.filename().replace_extension(".out");
}

std::vector<AnswerFile> planAnswerFiles(const fs::path& folder, std::span<const fs::path> sources,
                                        bool ignoreCase) {
    std::vector<AnswerFile> answers;
    std::map<std::string, fs::path> sourceOf;
    for (const fs::path& source : sources) {
        std::error_code ignored;
        const fs::path file = answerFileOf(folder, source);
        answers.push_back({.path = file, .isItsSource = fs::equivalent(file, source, ignored)});
        const auto [taken, isNew] =
            sourceOf.emplace(ignoreCase ? lowerCaseOf(file) : utf8Of(file), source);
        if (isNew) continue;
        answers.back().clash = formatted(
            Msg::tr("{0} and {1} would both be written to {2}; count them into different folders"),
            utf8Of(taken->second), utf8Of(source), utf8Of(file));
    }
    return answers;
}

}  // namespace bitqueens
