// Every command and option of bitqueens-cli. Parsing, the help, the errors about misuse, wildcard
// expansion, the man page and the completions all come from commandTable().
#include <algorithm>
#include <charconv>
#include <sstream>

#include "cli/command.h"
#include "cli/output.h"
#include "generate/generate.h"
#include "io/board_loader.h"
#include "io/files.h"

namespace bitqueens::cli {
namespace {

constexpr int kMostThreads = 1024;

// Parsers give nothing unless all of the text is a good value.

std::optional<Count> parsePositive(std::string_view text) {
    Count number = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number == 0) return std::nullopt;
    return number;
}

std::optional<double> parseSeconds(std::string_view text) {
    std::istringstream in{std::string(text)};
    in.imbue(std::locale::classic());
    double seconds = 0;
    return in >> seconds && in.eof() && seconds > 0 ? std::optional(seconds) : std::nullopt;
}

std::optional<Seed> parseSeed(std::string_view text) {
    return text == "0" ? Seed{0} : parsePositive(text);
}

std::optional<int> parseBetween(std::string_view text, int least, int most) {
    const std::optional<int> number = parseInteger(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

std::optional<int> parsePercent(std::string_view text) {
    if (text.ends_with('%')) text.remove_suffix(1);
    return parseBetween(text, 0, 100);
}

std::optional<Part> parsePart(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) return std::nullopt;
    const auto number = parsePositive(text.substr(0, slash));
    const auto parts = parsePositive(text.substr(slash + 1));
    if (!number || !parts || *number > *parts) return std::nullopt;
    return Part{.index = *number - 1, .of = *parts};
}

std::optional<SizeRange> parseTestSizes(std::string_view text) {
    const std::optional<SizeRange> sizes = parseSizes(text);
    return sizes && sizes->last <= check::kLargestTestSize ? sizes : std::nullopt;
}

std::optional<std::string> parseText(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional<std::string>(text);
}

std::optional<std::string> parseStem(std::string_view text) {
    return text.find_first_of("/\\:") == std::string_view::npos ? parseText(text) : std::nullopt;
}

std::vector<std::pair<std::string, check::Task>> judgesTasks() {
    std::vector<std::pair<std::string, check::Task>> tasks;
    tasks.reserve(check::kTasks.size());
    for (const check::TaskRules& rules : check::kTasks)
        tasks.emplace_back(rules.keyword, rules.task);
    return tasks;
}

std::optional<std::filesystem::path> parsePath(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(pathFromUtf8(text));
}

std::optional<std::filesystem::path> parseOutput(std::string_view text) {
    // Opened anew, /dev/stdout would have its own offset, and later output would overwrite ours.
    return text == "-" || text == "/dev/stdout" ? std::filesystem::path() : parsePath(text);
}

// The kinds of value. Each stores into the field that it is given.

template <class Field, class Parser>
OptionValue parsedValue(const char* name, Field& field, Parser parse, const std::string& expected) {
    const auto store = [&field, parse](std::string_view text) {
        const auto value = parse(text);
        if (value) field = Field(*value);
        return value.has_value();
    };
    return {.name = name, .expected = expected, .store = store};
}

OptionValue flagValue(bool& field) {
    return {.store = [&field](std::string_view /*text*/) { return field = true; }};
}

template <class Field>
OptionValue numberValue(const char* name, Field& field, int most) {
    const auto parse = [most](std::string_view text) { return parseBetween(text, 1, most); };
    return parsedValue(name, field, parse, "a number from 1 to " + std::to_string(most));
}

template <class Field>
OptionValue countValue(Field& field) {
    return parsedValue("K", field, parsePositive, "a whole number from 1 up");
}

template <class Field>
OptionValue secondsValue(Field& field) {
    return parsedValue("S", field, parseSeconds, "a number above 0, such as 2.5");
}

OptionValue fileValue(std::filesystem::path& field, decltype(&parsePath) parse = parsePath) {
    OptionValue value = parsedValue("FILE", field, parse, "a file's name");
    value.completion = OptionValue::Completion::Files;
    return value;
}

OptionValue folderValue(std::filesystem::path& field) {
    OptionValue value = parsedValue("DIR", field, parsePath, "a folder's name");
    value.completion = OptionValue::Completion::Folders;
    return value;
}

OptionValue squareValue(std::vector<Edit>& edits, Cell cell) {
    const auto store = [&edits, cell](std::string_view text) {
        const std::size_t comma = text.find(',');
        if (comma == std::string_view::npos) return false;
        const auto row = parseInteger(text.substr(0, comma));
        const auto column = parseInteger(text.substr(comma + 1));
        if (!row || !column || *row < 1 || *column < 1) return false;
        edits.push_back({{*row - 1, *column - 1}, cell});
        return true;
    };
    return {
        .name = "R,C", .expected = "a row and a column, each from 1, such as 2,3", .store = store};
}

template <class Field>
OptionValue choiceValue(Field& field, const std::vector<std::pair<std::string, Field>>& choices) {
    OptionValue value;
    for (const auto& choice : choices) {
        if (&choice != &choices.front()) {
            value.name += '|';
            value.expected += &choice == &choices.back() ? " or " : ", ";
        }
        value.name += choice.first;
        value.expected += choice.first;
        value.choices.push_back(choice.first);
    }
    value.store = [&field, choices](std::string_view text) {
        const auto found = std::ranges::find(choices, text, &std::pair<std::string, Field>::first);
        if (found != choices.end()) field = found->second;
        return found != choices.end();
    };
    return value;
}

std::optional<std::string> problemWithPuzzleSize(int size) {
    if (hasPuzzles(size)) return std::nullopt;
    return "no board of size " + std::to_string(size) +
           " has a solution; choose 1, or a size from 4 to 64";
}

std::optional<std::string> problemWithDensitySize(int size) {
    if (size <= kLargestDensitySize) return std::nullopt;
    return "density counts every board exactly; choose a size up to " +
           std::to_string(kLargestDensitySize);
}

/// The options that a command has by its kind of operands.
std::vector<Option> commonOptions(Operands operands, Request& request) {
    if (operands == Operands::None) return {};
    std::vector<Option> output{
        {"--format",
         choiceValue(request.chosenFormat, {{"text", Format::Text},
                                            {"csv", Format::Csv},
                                            {"json", Format::Json},
                                            {"markdown", Format::Markdown},
                                            {"cases", Format::Cases},
                                            {"tsv", Format::Tsv},
                                            {"latex", Format::Latex}}),
         "Without it, the extension of -o decides",
         "Any but .csv, .tsv, .tex, .json, .md and .markdown then means text, and .xlsx, .xls, "
         ".ods, .html, .pdf and .jsonl are refused. With cases, each line starts with \"Case 1:\" "
         "and so on, by board."},
        {"-o,--output", fileValue(request.output, parseOutput),
         "Write to FILE, whole or not at all", "It may not be one of the inputs."},
    };
    if (operands == Operands::Programs || operands == Operands::Code) return output;

    std::vector<std::pair<std::string, std::optional<ReadAs>>> readings;
    readings.reserve(kReadAsNames.size());
    for (const char* name : kReadAsNames)
        readings.emplace_back(name, static_cast<ReadAs>(readings.size()));
    std::vector<Option> options{
        {"--block",
         squareValue(request.edits, Cell::Blocked),
         "Block a square; may repeat",
         "It applies to every board.",
         {.repeats = true}},
        {"--pin",
         squareValue(request.edits, Cell::Pinned),
         "Pin a queen; may repeat",
         "It applies to every board.",
         {.repeats = true}},
        {"--blocked-char",
         parsedValue("CHARS", request.reading.blockedCharacters, parseText,
                     "one or more characters, such as '#'"),
         "The characters that mean blocked (default .)"},
        {"--queen-char",
         parsedValue("CHARS", request.reading.queenCharacters, parseText,
                     "one or more characters, such as 1"),
         "The characters that mean a pinned queen (default Q)"},
        {"--read-as", choiceValue(request.reading.readAs, readings),
         "Settles a file that can be read in two ways", kReadAsDetails},
    };
    // With sizes they are still parsed, so that the refusal can give its reason.
    for (Option& option : options) option.rules.hidden = operands == Operands::Sizes;
    options.insert(options.end(), output.begin(), output.end());
    return options;
}

OptionValue typeValue(IntType& field) {
    std::vector<std::pair<std::string, IntType>> types;
    for (const int bits : {8, 16, 32, 64}) {
        for (const IntType type : {IntType{bits, true}, IntType{bits, false}})
            types.emplace_back(type.name(), type);
    }
    OptionValue value = choiceValue(field, types);
    value.name = 'T';
    return value;
}

Option forEstimates(Option option) {
    option.rules.needs = "--estimate";
    return option;
}

}  // namespace

std::vector<Command> commandTable(Request& request) {
    const Option threads{"--threads", numberValue("T", request.counting.threads, kMostThreads),
                         "Count on T threads (default: one for each core)"};
    const Option method{"--method",
                        choiceValue(request.counting.method, {{"auto", Method::Auto},
                                                              {"plain", Method::Plain},
                                                              {"batch", Method::Batch},
                                                              {"halves", Method::Halves},
                                                              {"tightest", Method::Tightest}}),
                        "How to count (default auto); plain is as taught",
                        "With auto, it takes whichever is predicted to be quickest."};
    const Option seconds{"--seconds", secondsValue(request.estimating.seconds),
                         "Sample each board for S seconds (default 0.7)"};
    const Option samples{"--samples",
                         countValue(request.estimating.samples),
                         "Take K samples instead: the answer then repeats",
                         "",
                         {.excludes = {"--seconds"}}};
    const Option seed{
        "--seed",
        parsedValue("S", request.seed, parseSeed, "a whole number from 0 to 18446744073709551615"),
        "The same seed gives the same result",
        "Without it, puzzle and random pick a seed and name it, and the others use 1."};
    const Option task{"--task",
                      choiceValue(request.checking.task,
                                  {{"blocked", check::Task::Blocked}, {"open", check::Task::Open}}),
                      "The input is a board (the default), or n alone"};
    const Option judgesTask{
        "--task", choiceValue(request.checking.task, judgesTasks()),
        "The judge's task (default blocked)",
        "blocked is n and a board, and open is n alone. hdu is sizes until a 0, uva is boards "
        "until a 0, cses is eight rows, and leetcode is Solution::totalNQueens."};
    const Option compiler{"--compiler", fileValue(request.checking.compiler),
                          "The g++ or clang++ that builds .cpp and .c files"};
    const Option fileName{"--file-name",
                          parsedValue("STEM", request.checking.fileStem, parseStem,
                                      "a name with no folder, such as queen"),
                          "The task's files are STEM.in and STEM.out"};
    const Option unconfined{"--unconfined", flagValue(request.checking.mayRunUnconfined),
                            "Run programs even where they cannot be confined"};
    const auto withProgram = [](Option option) {
        option.rules.needs = "--program";
        return option;
    };
    const OptionValue side =
        choiceValue(request.bit0, {{"left", BitOrder::Left}, {"right", BitOrder::Right}});

    std::vector<Command> commands{
        {"count",
         runCount,
         Operands::Boards,
         "Count the solutions of each board",
         "It prints one line a board. An open board past about size 20 takes too long.",
         "  bitqueens-cli count 8                          # 92\n"
         "  bitqueens-cli count 8 --block 1,1              # 88\n"
         "  bitqueens-cli count 8 --pin 5,2 --pin 4,4      # 2\n"
         "  bitqueens-cli count 8 --unique                 # 12\n"
         "  bitqueens-cli count queens.in -o queens.out    # a contest's task\n"
         "  bitqueens-cli count 1..13 -o counts.csv        # a table for a spreadsheet\n"
         "  bitqueens-cli count boards --out-dir answers   # one NAME.out for each NAME.in\n"
         "  bitqueens-cli count 16 --part 3/100            # a share of a long count\n",
         {{"--out-dir",
           folderValue(request.outDir),
           "Write DIR/NAME.out for each input NAME.in",
           "",
           {.excludes = {"--output"}}},
          {"--force",
           flagValue(request.force),
           "Replace a NAME.out that holds something else",
           "Without it, such a file is kept and named, and the exit status is 2.",
           {.needs = "--out-dir"}},
          threads,
          method,
          {"--part",
           parsedValue("I/M", request.part, parsePart,
                       "a part and the number of parts, with 1 <= I <= M, such as 3/100"),
           "Count only part I of M; parts 1 to M add up to the count",
           "Every part needs the same method and version."},
          {"--unique",
           flagValue(request.unique),
           "Count symmetric solutions as one",
           "Only the symmetries that the board itself has are used.",
           {.excludes = {"--part"}}}}},

        {"trace",
         runTrace,
         Operands::Boards,
         "Print the search one operator at a time, with its masks in binary",
         "",
         "  bitqueens-cli trace 4                          # every operator of the search\n"
         "  bitqueens-cli trace 8 --limit 40 --bit0 left   # as a contest program runs\n"
         "  bitqueens-cli trace 4 --summary                # 1 4 6 4 2\n"
         "  bitqueens-cli trace 6 -o steps.csv\n"
         "  bitqueens-cli trace 4 --program queens.cpp\n",
         {{"--limit", countValue(request.limit), "Print at most K steps a board"},
          {"--bit0", side, "The side that is tried first (default right)",
           "The window has the same default."},
          {"--summary",
           flagValue(request.summary),
           "Print only the number of calls at each depth",
           "",
           {.excludes = {"--limit"}}},
          {"--program",
           fileValue(request.tracedProgram),
           "Follow this C, C++ or Python source, and print its queens",
           "Each line has the columns of the queens then standing. The exit status is 1 if the "
           "program goes wrong, and 2 if it cannot be followed to its end. C and C++ need gdb.",
           {.excludes = {"--limit", "--bit0", "--summary"}}},
          withProgram(judgesTask),
          withProgram(compiler),
          withProgram(fileName),
          withProgram(unconfined)}},

        {"bits",
         runBits,
         Operands::Code,
         "Work out a bit trick, one operator at a time",
         "Every value is what g++ gives. A slip, an undefined operation or too many steps is "
         "named.",
         "  bitqueens-cli bits 'x & -x' x=108\n"
         "  bitqueens-cli bits 'x ^= y; y ^= x; x ^= y;' x=0x6C y=0b101\n"
         "  bitqueens-cli bits 'x >> 2' x=-20 --type int16 -o steps.csv\n",
         {{"--type", typeValue(request.trickType), "int8, uint8 (the default), and so on to uint64",
           "It is the type of every variable that the code does not declare."}}},

        {"solve",
         runSolve,
         Operands::Boards,
         "Print the first solution, or more, as the column in each row",
         "",
         "  bitqueens-cli solve 4                          # 2 4 1 3\n"
         "  bitqueens-cli solve 8 --limit 3                # the first three\n"
         "  bitqueens-cli solve 8 --pin 5,2 --all\n"
         "  bitqueens-cli solve 8 --limit 3 --bit0 right   # in the window's order\n"
         "  bitqueens-cli solve 64 --any                   # not the first, but at once\n"
         "  bitqueens-cli solve queens.in --all -o all.json\n",
         {{"--limit", countValue(request.limit), "Print at most K solutions a board"},
          {"--bit0", side, "The side that is tried first (default left)",
           "The default gives lexicographic order."},
          {"--all", flagValue(request.all), "Print every solution", "", {.excludes = {"--limit"}}},
          {"--any",
           flagValue(request.any),
           "Print some solution, quickly, at any size",
           "The first in order is out of reach on most boards above size 35.",
           {.excludes = {"--limit", "--all", "--bit0"}}}}},

        {"heat",
         runHeat,
         Operands::Boards,
         "Print how many solutions put a queen on each square",
         "It prints n lines of n numbers.",
         "  bitqueens-cli heat 4 | head -n 1               # 0 1 1 0\n"
         "  bitqueens-cli heat 8 --pin 1,1\n"
         "  bitqueens-cli heat 40 --estimate               # from samples, at any size\n"
         "  bitqueens-cli heat queens.in -o heat.csv       # a line for each square\n"
         "  bitqueens-cli heat 8 --grid -o grid.csv        # for a spreadsheet's chart\n",
         {threads,
          method,
          {"--grid", flagValue(request.grid), "Make the table n rows of n figures",
           "It has no header, and does not name the board."},
          {"--estimate",
           flagValue(request.estimate),
           "Estimate the map from random samples; ? is unknown",
           "It works at any size. A square is unknown if no sample reached it.",
           {.excludes = {"--method"}}},
          forEstimates(seconds),
          forEstimates(samples),
          forEstimates(seed)}},

        {"estimate",
         runEstimate,
         Operands::Boards,
         "Estimate the count from random samples, at any size",
         "It also prints a 95% interval, and the expected time to count exactly. The estimate is "
         "unknown if no sample reached a solution.",
         "  bitqueens-cli estimate 27                      # in under a second\n"
         "  bitqueens-cli estimate 27 --seconds 2          # a narrower interval\n"
         "  bitqueens-cli estimate 16..20 --samples 1000 -o estimates.csv\n",
         {seconds, samples, seed}},

        {"explain", runExplain, Operands::Boards,
         "Print only the blocks and pins that leave a board no solution",
         "The result is a board file.",
         "  bitqueens-cli explain stuck.in                 # the blocks and pins to blame\n"
         "  bitqueens-cli explain 6 --pin 1,1 --block 4,4  # the pin alone is enough\n"
         "  bitqueens-cli explain stuck.in -o why.in\n"},

        {"puzzle",
         runPuzzle,
         Operands::Sizes,
         "Make a board of the given size with exactly one solution",
         "It takes only sizes, other than 2 and 3.",
         "  bitqueens-cli puzzle 8                         # a new one each time\n"
         "  bitqueens-cli puzzle 12 --seed 7 -o puzzle.in  # the same on every machine\n"
         "  bitqueens-cli puzzle 8 --seed 7 | bitqueens-cli solve -\n",
         {seed},
         problemWithPuzzleSize},

        {"random",
         runRandom,
         Operands::Sizes,
         "Make boards of the given size with squares blocked at random",
         "It takes only sizes.",
         "  bitqueens-cli random 8 --percent 20            # a new one each time\n"
         "  bitqueens-cli random 6..9 --percent 15 --boards 5 --seed 7 -o boards.in\n"
         "  bitqueens-cli random 10 --percent 40 --seed 7 | bitqueens-cli count -\n",
         {{"--percent",
           parsedValue("P", request.percentBlocked, parsePercent, "a whole number from 0 to 100"),
           "The share of the squares to block",
           "",
           {.required = true}},
          {"--boards", numberValue("K", request.boardsOfEachSize, kMostBoards),
           "Boards of each size (default 1)"},
          seed}},

        {"density",
         runDensity,
         Operands::Sizes,
         "Block boards of the given size at random, and see the solutions thin out",
         "It prints the mean count, and the share of boards with a solution. It takes only sizes, "
         "up to 16.",
         "  bitqueens-cli density 8                        # from 0% to 100% blocked\n"
         "  bitqueens-cli density 8 --boards 500 --step 10 --seed 7\n"
         "  bitqueens-cli density 4..7 -o density.csv      # four sizes in one table\n",
         {{"--boards", numberValue("K", request.density.boards, kMostDensityBoards),
           "Boards for each point (default 200)"},
          {"--step", numberValue("P", request.density.stepPercent, 100),
           "Percent between points (default 5)"},
          seed,
          threads},
         problemWithDensitySize},

        {"show", printBoards, Operands::Boards,
         "Print the board as it was understood, as a board file", "",
         "  bitqueens-cli show queens.in                   # see how a file is understood\n"
         "  bitqueens-cli show maze.txt --blocked-char '#'\n"
         "  bitqueens-cli show 8 --block 1,1 --pin 5,2 -o mine.in\n"},

        {"check",
         runCheck,
         Operands::Programs,
         "Run programs that count queens, and find where they go wrong",
         "Each runs on boards of growing size, and gets a verdict: right, wrong, too-slow, "
         "crashed, no-answer, does-not-compile or not-checked. A failure comes with its cause and "
         "a small board "
         "that shows it. A folder of folders is a class. Each program is confined to a scratch "
         "folder.",
         "  bitqueens-cli check queens.cpp --max-size 6\n"
         "  bitqueens-cli tests --out-dir tests --sizes 4..8 --boards 10\n"
         "  bitqueens-cli check class --tests tests -o marks.csv   # exit status 1\n",
         {judgesTask,
          {"--max-size", numberValue("N", request.checking.maxSize, check::kLargestTestSize),
           "The largest board tried (default 8 to 13, by task)"},
          {"--time-limit", secondsValue(request.checking.timeLimit),
           "Seconds of processor time for each run (default 2)"},
          {"--tests",
           folderValue(request.testsFolder),
           "Run these tests instead, and count the passes",
           "",
           {.excludes = {"--max-size"}}},
          compiler,
          fileName,
          unconfined}},

        {"tests",
         runTests,
         Operands::None,
         "Write boards and their counts for a judge",
         "They are picked to catch the known mistakes.",
         "  bitqueens-cli tests --out-dir tests --boards 10 --sizes 5..9 --seed 7\n"
         "  bitqueens-cli tests --out-dir open --task open --sizes 1..10\n",
         {{"--out-dir",
           folderValue(request.outDir),
           "Write DIR/1.in, DIR/1.out and so on",
           "",
           {.required = true}},
          task,
          {"--boards", numberValue("K", request.testPlan.boards, check::kMostTests),
           "How many (default 20); open has one for each size"},
          {"--sizes",
           parsedValue(
               "A..B", request.testPlan.sizes, parseTestSizes,
               "sizes from 1 to " + std::to_string(check::kLargestTestSize) + ", such as 4..13"),
           "The sizes of the boards (default 4..13)"},
          seed,
          {"--force", flagValue(request.force), "Replace files in DIR that hold something else",
           "Without it, nothing is written if there is such a file."}}},
    };
    for (Command& command : commands) {
        const std::vector<Option> common = commonOptions(command.operands, request);
        command.options.insert(command.options.begin(), common.begin(), common.end());
    }
    return commands;
}

}  // namespace bitqueens::cli
