#include "options.h"

#include <charconv>
#include <initializer_list>
#include <sstream>
#include <utility>

#include "board_sizes.h"
#include "files.h"

namespace bitqueens::cli {
namespace {

constexpr int kMostThreads = 1024;

template <typename Value, typename Target>
bool choose(std::string_view name, Target& target,
            std::initializer_list<std::pair<std::string_view, Value>> choices) {
    for (const auto& choice : choices) {
        if (choice.first != name) continue;
        target = choice.second;
        return true;
    }
    return false;
}

template <Cell cell>
bool storeEdit(std::string_view value, Request& request) {
    const std::size_t comma = value.find(',');
    if (comma == std::string_view::npos) return false;
    const auto row = parseInteger(value.substr(0, comma));
    const auto column = parseInteger(value.substr(comma + 1));
    if (!row || !column || *row < 1 || *column < 1) return false;
    request.edits.push_back({{*row - 1, *column - 1}, cell});
    return true;
}

bool storeBlockedCharacters(std::string_view value, Request& request) {
    if (value.empty()) return false;
    request.reading.blockedCharacters = value;
    return true;
}

bool storeFormat(std::string_view value, Request& request) {
    return choose<Format>(value, request.chosenFormat,
                          {{"text", Format::Text},
                           {"csv", Format::Csv},
                           {"json", Format::Json},
                           {"markdown", Format::Markdown},
                           {"cases", Format::Cases}});
}

bool storeOutput(std::string_view value, Request& request) {
    // Opened anew, /dev/stdout would have its own offset, and later output would overwrite ours.
    if (value != "-" && value != "/dev/stdout") request.output = pathFromUtf8(value);
    return !value.empty();
}

bool storeOutDir(std::string_view value, Request& request) {
    request.outDir = pathFromUtf8(value);
    return !value.empty();
}

bool storeThreads(std::string_view value, Request& request) {
    request.counting.threads = parseInteger(value).value_or(0);
    return request.counting.threads >= 1 && request.counting.threads <= kMostThreads;
}

bool storeMethod(std::string_view value, Request& request) {
    return choose<Method>(value, request.counting.method,
                          {{"auto", Method::Auto},
                           {"plain", Method::Plain},
                           {"batch", Method::Batch},
                           {"halves", Method::Halves},
                           {"tightest", Method::Tightest}});
}

/// Nothing unless all of the text is a number from 1 up.
std::optional<Count> parsePositive(std::string_view text) {
    Count number = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number == 0) return std::nullopt;
    return number;
}

bool storePart(std::string_view value, Request& request) {
    const std::size_t slash = value.find('/');
    if (slash == std::string_view::npos) return false;
    const auto number = parsePositive(value.substr(0, slash));
    const auto parts = parsePositive(value.substr(slash + 1));
    if (!number || !parts || *number > *parts) return false;
    request.counting.part = {.index = *number - 1, .of = *parts};
    return true;
}

bool storeLimit(std::string_view value, Request& request) {
    request.limit = parsePositive(value);
    return request.limit.has_value();
}

bool storeSeed(std::string_view value, Request& request) {
    request.seed = value == "0" ? Seed{0} : parsePositive(value);
    return request.seed.has_value();
}

bool storeSeconds(std::string_view value, Request& request) {
    std::istringstream text{std::string(value)};
    text.imbue(std::locale::classic());
    return text >> request.estimating.seconds && text.eof() && request.estimating.seconds > 0;
}

bool storeSamples(std::string_view value, Request& request) {
    request.estimating.samples = parsePositive(value).value_or(0);
    return request.estimating.samples != 0;
}

bool storeBit0(std::string_view value, Request& request) {
    return choose<BitOrder>(value, request.rules.bit0,
                            {{"left", BitOrder::Left}, {"right", BitOrder::Right}});
}

template <bool Request::*flag>
bool storeFlag(std::string_view /*value*/, Request& request) {
    request.*flag = true;
    return true;
}

}  // namespace

std::vector<Option> commonOptions() {
    const std::string square = "a row and a column, each from 1, such as 2,3";
    const std::string formats = "text, csv, json, markdown or cases";
    return {
        {"--block", "R,C", "Block a square; may repeat", storeEdit<Cell::Blocked>, square, true},
        {"--pin", "R,C", "Pin a queen; may repeat", storeEdit<Cell::Pinned>, square, true},
        {"--blocked-char", "CHARS", "The characters that mean blocked (default .)",
         storeBlockedCharacters, "one or more characters, such as '#'"},
        {"--format", "FORMAT", formats + " (default: by the extension of -o)", storeFormat,
         formats},
        {"-o,--output", "FILE", "Write to FILE, whole or not at all", storeOutput, "a file's name"},
    };
}

Option outDirOption() {
    return {.name = "--out-dir",
            .valueName = "DIR",
            .help = "Write DIR/NAME.out for each input NAME.in",
            .store = storeOutDir,
            .expected = "a folder's name",
            .excludes = {"--output"}};
}

Option threadsOption() {
    return {"--threads", "T", "Count on T threads (default: one for each core)", storeThreads,
            "a number from 1 to " + std::to_string(kMostThreads)};
}

Option methodOption() {
    return {"--method", "METHOD", "auto (default), plain (as taught), batch, halves or tightest",
            storeMethod, "auto, plain, batch, halves or tightest"};
}

Option partOption() {
    return {"--part", "I/M", "Count only part I of M; parts 1 to M add up to the count", storePart,
            "a part and the number of parts, with 1 <= I <= M, such as 3/100"};
}

Option uniqueOption() {
    return {.name = "--unique",
            .help = "Count as one the solutions that a symmetry of the board maps to each other",
            .store = storeFlag<&Request::unique>,
            .excludes = {"--part"}};
}

Option limitOption(const std::string& things) {
    return {"--limit", "K", "Print at most K " + things + " a board", storeLimit,
            "a whole number from 1 up"};
}

Option seedOption() {
    return {"--seed", "S", "The same seed gives the same result", storeSeed,
            "a whole number from 0 to 18446744073709551615"};
}

Option bit0Option() {
    return {"--bit0", "SIDE", "right (default) or left: the side that is tried first", storeBit0,
            "left or right"};
}

Option summaryOption() {
    return {.name = "--summary",
            .help = "Print only the number of calls at each depth",
            .store = storeFlag<&Request::summary>,
            .excludes = {"--limit"}};
}

Option allOption() {
    return {.name = "--all",
            .help = "Print every solution",
            .store = storeFlag<&Request::all>,
            .excludes = {"--limit"}};
}

Option anyOption() {
    return {.name = "--any",
            .help = "Print some solution, quickly, at any size",
            .store = storeFlag<&Request::any>,
            .excludes = {"--limit", "--all"}};
}

Option secondsOption() {
    return {"--seconds", "S", "Sample each board for S seconds (default 0.7)", storeSeconds,
            "a number above 0, such as 2.5"};
}

Option samplesOption() {
    return {.name = "--samples",
            .valueName = "K",
            .help = "Take K samples instead, which gives the same answer each time",
            .store = storeSamples,
            .expected = "a whole number from 1 up",
            .excludes = {"--seconds"}};
}

}  // namespace bitqueens::cli
