#include "cli/shared_options.h"

#include "io/board_loader.h"
#include "io/files.h"

namespace bitqueens::cli {
namespace {

constexpr int kMostThreads = 1024;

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

template <std::optional<std::string> ReadOptions::*characters>
bool storeCharacters(std::string_view value, Request& request) {
    if (!value.empty()) request.reading.*characters = value;
    return !value.empty();
}

bool storeSeconds(std::string_view value, Request& request) {
    request.estimating.seconds = parseSeconds(value).value_or(0);
    return request.estimating.seconds > 0;
}

bool storeSamples(std::string_view value, Request& request) {
    request.estimating.samples = parsePositive(value).value_or(0);
    return request.estimating.samples != 0;
}

bool storeOutput(std::string_view value, Request& request) {
    // Opened anew, /dev/stdout would have its own offset, and later output would overwrite ours.
    if (value != "-" && value != "/dev/stdout") request.output = pathFromUtf8(value);
    return !value.empty();
}

bool storeThreads(std::string_view value, Request& request) {
    request.counting.threads = parseInteger(value).value_or(0);
    return request.counting.threads >= 1 && request.counting.threads <= kMostThreads;
}

bool storeLimit(std::string_view value, Request& request) {
    request.limit = parsePositive(value);
    return request.limit.has_value();
}

bool storeSeed(std::string_view value, Request& request) {
    request.seed = value == "0" ? Seed{0} : parsePositive(value);
    return request.seed.has_value();
}

}  // namespace

std::vector<Option> boardOptions() {
    const std::string square = "a row and a column, each from 1, such as 2,3";
    std::vector<std::pair<std::string, ReadAs>> readings;
    readings.reserve(kReadAsNames.size());
    for (const char* name : kReadAsNames)
        readings.emplace_back(name, static_cast<ReadAs>(readings.size()));
    return {
        {"--block", "R,C", "Block a square; may repeat", storeEdit<Cell::Blocked>, square, true},
        {"--pin", "R,C", "Pin a queen; may repeat", storeEdit<Cell::Pinned>, square, true},
        {"--blocked-char", "CHARS", "The characters that mean blocked (default .)",
         storeCharacters<&ReadOptions::blockedCharacters>, "one or more characters, such as '#'"},
        {"--queen-char", "CHARS", "The characters that mean a pinned queen (default Q)",
         storeCharacters<&ReadOptions::queenCharacters>, "one or more characters, such as 1"},
        choiceOption<ReadAs>(
            "--read-as", "Settles a file that can be read in two ways", readings,
            [](ReadAs readAs, Request& request) { request.reading.readAs = readAs; }),
    };
}

std::vector<Option> outputOptions() {
    return {
        choiceOption<Format>(
            "--format", "Without it, the extension of -o decides",
            {{"text", Format::Text},
             {"csv", Format::Csv},
             {"json", Format::Json},
             {"markdown", Format::Markdown},
             {"cases", Format::Cases},
             {"tsv", Format::Tsv},
             {"latex", Format::Latex}},
            [](Format format, Request& request) { request.chosenFormat = format; }),
        {"-o,--output", "FILE", "Write to FILE, whole or not at all", storeOutput, "a file's name"},
    };
}

Option threadsOption() {
    return {"--threads", "T", "Count on T threads (default: one for each core)", storeThreads,
            "a number from 1 to " + std::to_string(kMostThreads)};
}

Option methodOption() {
    return choiceOption<Method>(
        "--method", "How to count (default auto); plain is as taught",
        {{"auto", Method::Auto},
         {"plain", Method::Plain},
         {"batch", Method::Batch},
         {"halves", Method::Halves},
         {"tightest", Method::Tightest}},
        [](Method method, Request& request) { request.counting.method = method; });
}

Option limitOption(const std::string& things) {
    return {"--limit", "K", "Print at most K " + things + " a board", storeLimit,
            "a whole number from 1 up"};
}

Option secondsOption() {
    return {"--seconds", "S", "Sample each board for S seconds (default 0.7)", storeSeconds,
            "a number above 0, such as 2.5"};
}

Option samplesOption() {
    return {.name = "--samples",
            .valueName = "K",
            .help = "Take K samples instead: the answer then repeats",
            .store = storeSamples,
            .expected = "a whole number from 1 up",
            .excludes = {"--seconds"}};
}

Option bit0Option(const std::string& usual) {
    return choiceOption<BitOrder>("--bit0", "The side that is tried first (default " + usual + ')',
                                  {{"left", BitOrder::Left}, {"right", BitOrder::Right}},
                                  [](BitOrder side, Request& request) { request.bit0 = side; });
}

Option taskOption() {
    return choiceOption<check::Task>(
        "--task", "The input is a board (the default), or n alone",
        {{"blocked", check::Task::Blocked}, {"open", check::Task::Open}},
        [](check::Task task, Request& request) { request.checking.task = task; });
}

Option seedOption() {
    return {"--seed", "S", "The same seed gives the same result", storeSeed,
            "a whole number from 0 to 18446744073709551615"};
}

}  // namespace bitqueens::cli
