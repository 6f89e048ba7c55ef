#include "io/board_folder.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "io/files.h"

namespace bitqueens {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

std::variant<std::vector<BoardFile>, std::error_code> boardFilesIn(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> paths;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (mayHoldBoards(*entry)) paths.push_back(entry->path());
    }
    if (error) return error;
    std::ranges::sort(paths, naturallyBefore, utf8Of);
    const bool anyInput = std::ranges::any_of(paths, isInput);
    std::vector<BoardFile> files;
    files.reserve(paths.size());
    for (const fs::path& path : paths) {
        const bool suspect = anyInput || std::ranges::any_of(wordsOf(path.stem()), meansAnswer);
        files.push_back({path, suspect && !isInput(path)});
    }
    return files;
}

}  // namespace bitqueens
