#include "whole_program.h"

#include <sstream>

#include "exact_text.h"
#include "listing_template.h"

namespace bitqueens {
namespace {

// A line that starts with a letter and a tab is there only with Files, Rows to read, Pins, or an
// Array of blocks. $0 to $3 stand for a note, the function, the value of `all` and the first call.
constexpr std::string_view kCppProgram =
    "#include <cstdio>\n"
    "\n"
    "typedef unsigned long long $MASK;\n"
    "int n;\n"
    "$MASK all, count;\n"
    "A\t$MASK blocked[65];\n"
    "\n"
    "$1\n"
    "int main() {\n"
    "F\t  freopen(\"$STEM.in\", \"r\", stdin);\n"
    "F\t  freopen(\"$STEM.out\", \"w\", stdout);\n"
    "  scanf(\"%d\", &n);\n"
    "R\t  for (int k = 0; k < n; k++) {\n"
    "R\t    char line[70] = \"\";\n"
    "R\t    scanf(\"%69s\", line);\n"
    "R\t    for (int j = 0; j < n; j++)\n"
    "R\t      if (line[j] == '.') blocked[k] |= 1ULL << $BIT;\n"
    "P\t    for (int j = 0; j < n; j++)\n"
    "P\t      if (line[j] == 'Q') blocked[k] |= ((1ULL << n) - 1) ^ (1ULL << $BIT);\n"
    "R\t  }\n"
    "  all = $2;\n"
    "  $3;\n"
    "  printf(\"%llu\\n\", count);\n"
    "}\n";

constexpr std::string_view kPythonProgram =
    "import sys\n"
    "\n"
    "F\tsys.stdin = open(\"$STEM.in\")\n"
    "F\tsys.stdout = open(\"$STEM.out\", \"w\")\n"
    "words = sys.stdin.read().split()\n"
    "n = int(words[0])\n"
    "A\tblocked = [0] * 65\n"
    "R\tfor k, line in enumerate(words[1:n + 1]):\n"
    "R\t    for j, square in enumerate(line):\n"
    "R\t        if square == \".\":\n"
    "R\t            blocked[k] |= 1 << $BIT\n"
    "P\t        if square == \"Q\":\n"
    "P\t            blocked[k] |= ((1 << n) - 1) ^ (1 << $BIT)\n"
    "count = 0\n"
    "$0 all = $2\n"
    "\n"
    "$1\n"
    "$3\n"
    "print(count)\n";

std::string linesWanted(std::string_view pattern, const ProgramForm& form, bool withArray) {
    std::string wanted = form.usesStandardStreams ? "" : "F";
    if (withArray) wanted += 'A';
    if (form.task != Task::OpenBoard) wanted += "AR";
    if (form.task == Task::PinnedBoard) wanted += 'P';
    std::string kept;
    std::istringstream lines{std::string(pattern)};
    for (std::string line; std::getline(lines, line);) {
        const bool optional = line.find('\t') == 1;
        if (!optional || wanted.find(line.front()) != std::string::npos)
            kept += line.substr(optional ? 2 : 0) + '\n';
    }
    return kept;
}

struct Parts {
    Listing listing;
    std::string start;
    bool python = false;
    std::string_view maskType = "Mask";
    std::string_view note;
    bool readsBlocked = false;
};

std::string programAround(const Parts& parts, const Notation& notation, const ProgramForm& form) {
    const Listing& listing = parts.listing;
    std::string function;
    for (int i = listing.spans.at(Instruction::Enter).line; i < std::ssize(listing.lines); ++i)
        function += listing.lines[i] + '\n';
    const std::string frame =
        filledIn(linesWanted(parts.python ? kPythonProgram : kCppProgram, form, parts.readsBlocked),
                 {{"$MASK", parts.maskType},
                  {"$STEM", fileStemOf(form.task)},
                  {"$BIT", form.bit0 == BitOrder::Right ? "(n - 1 - j)" : "j"}});
    // These are in the teacher's names already.
    return filledIn(notation.renamed(frame), {{"$0 ", parts.note},
                                              {"$1", function},
                                              {"$2", parts.start},
                                              {"$3", listing.textOf(Instruction::Finish)}});
}

}  // namespace

Task taskOf(const Board& board) {
    if (board.countOf(Cell::Pinned) > 0) return Task::PinnedBoard;
    return board.countOf(Cell::Blocked) > 0 ? Task::BlockedBoard : Task::OpenBoard;
}

const char* fileStemOf(Task task) {
    return task == Task::OpenBoard ? "mathgame" : "queens";
}

std::string wholeProgram(const Notation& notation, ProgramForm form, Fault fault) {
    const bool python = notation.style() == ListingStyle::Python;
    // In C++ the listing's `1 << n` would overflow an int.
    return programAround({.listing = listingOf(notation, fault, form.task != Task::OpenBoard),
                          .start = notation.renamed(python ? "(1 << n) - 1" : "(1ULL << n) - 1"),
                          .python = python,
                          .maskType = notation.style() == ListingStyle::Contest ? "ull" : "Mask"},
                         notation, form);
}

std::string wholeProgram(const Notation& notation, ProgramForm form, const SearchProgram& program,
                         ProgramLanguage language) {
    const bool python = language == ProgramLanguage::Python;
    HoleTexts texts;
    for (const Hole hole : kHoles)
        texts[hole] = notation.renamed((python ? exactPython : exactCpp)(hole, program[hole]));
    const bool withK = mentionsK(program.texts());
    return programAround(
        {.listing = (python ? pythonSkeletonOf : skeletonOf)(notation, texts, withK),
         .start = texts[Hole::All],
         .python = python,
         .note = python ? kPythonU64 : "",
         .readsBlocked = program.reads(Variable::Blocked)},
        notation, form);
}

}  // namespace bitqueens
