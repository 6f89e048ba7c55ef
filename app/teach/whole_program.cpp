#include "whole_program.h"

#include "exact_text.h"
#include "listing_template.h"

namespace bitqueens {
namespace {

constexpr std::string_view kCppProgram = R"(// Counts the ways to place n queens.
// queens.in: n, then perhaps n rows (* open, . blocked, Q a pinned queen).
#include <cstdio>
#include <cstring>

typedef unsigned long long $MASK;
int n;
$MASK $ALL, $BLOCKED[65];
unsigned long long $COUNT;

$NOTE$FUNCTION
int fail(const char* why) {
  std::fprintf(stderr, "%s\n", why);
  return 1;
}

int main() {
  std::FILE* in = std::fopen("queens.in", "r");
  if (!in) return fail("cannot open queens.in");
  if (std::fscanf(in, "%d", &n) != 1 || n < 1 || n > 64)
    return fail("queens.in must start with n, from 1 to 64");
  for (int k = 0; k < n; ++k) {
    char line[66] = "";
    if (std::fscanf(in, "%65s", line) != 1 && k == 0) break;
    if ((int)std::strlen(line) != n)
      return fail("queens.in must have n rows of n squares");
    for (int c = 0; c < n; ++c) {
      $MASK bit = 1ULL << $BIT;
      if (line[c] == '.') $BLOCKED[k] |= bit;
      if (line[c] == 'Q') $BLOCKED[k] |= (~0ULL >> (64 - n)) ^ bit;
    }
  }
  std::fclose(in);

  $ALL = $START
  $CALL;

  std::FILE* out = std::fopen("queens.out", "w");
  if (!out) return fail("cannot write queens.out");
  std::fprintf(out, "%llu\n", $COUNT);
  return std::fclose(out) == 0 ? 0 : fail("cannot write queens.out");
}
)";

constexpr std::string_view kPythonProgram = R"(# Counts the ways to place n queens.
# queens.in: n, then perhaps n rows (* open, . blocked, Q a pinned queen).
import sys

with open("queens.in", encoding="utf-8-sig") as file:
    words = file.read().split()
if not words or not words[0].isdecimal() or not 1 <= int(words[0]) <= 64:
    sys.exit("queens.in must start with n, from 1 to 64")
n = int(words[0])
lines = words[1:n + 1]
if lines and [len(line) for line in lines] != [n] * n:
    sys.exit("queens.in must have n rows of n squares")

blocked = [0] * (n + 1)
for k, line in enumerate(lines):
    for c, square in enumerate(line):
        bit = 1 << $BIT
        if square == ".":
            blocked[k] |= bit
        if square == "Q":
            blocked[k] |= ((1 << n) - 1) ^ bit

$NOTEcount = 0
all = $START

$FUNCTION
$CALL
with open("queens.out", "w") as file:
    print(count, file=file)
)";

constexpr std::string_view kWhyPlus =
    "// p is a free square: no mask holds its bit, so + p never carries and equals | p.\n";

std::string programAround(const Listing& listing, ListingStyle style, BitOrder bit0,
                          std::string_view note, const std::string& start) {
    std::string function;
    for (int i = listing.spans.at(Instruction::Enter).line; i < std::ssize(listing.lines); ++i)
        function += listing.lines[i] + '\n';

    const bool contest = style == ListingStyle::Contest;
    return filledIn(style == ListingStyle::Python ? kPythonProgram : kCppProgram,
                    {{"$MASK", contest ? "ull" : "Mask"},
                     {"$ALL", contest ? "upperlim" : "all"},
                     {"$BLOCKED", contest ? "a" : "blocked"},
                     {"$COUNT", contest ? "sum" : "count"},
                     {"$NOTE", note},
                     {"$BIT", bit0 == BitOrder::Right ? "(n - 1 - c)" : "c"},
                     {"$START", start},
                     {"$CALL", listing.textOf(Instruction::Finish)},
                     {"$FUNCTION", function}});
}

}  // namespace

std::string wholeProgram(ListingStyle style, Fault fault, BitOrder bit0) {
    const Listing& listing = listingOf(style, fault);
    std::string start = listing.textOf(Instruction::Start);
    // This is the only line that C++ cannot keep: its `1 << n` overflows an int.
    if (style != ListingStyle::Python)
        start = "~0ULL >> (64 - n);  // " + start + ", safe up to n = 64";
    return programAround(listing, style, bit0, style == ListingStyle::Contest ? kWhyPlus : "",
                         start);
}

std::string wholeProgram(ListingStyle style, const SearchProgram& program, BitOrder bit0) {
    const bool python = style == ListingStyle::Python;
    HoleTexts texts;
    for (const Hole hole : kHoles)
        texts[hole] = (python ? exactPython : exactCpp)(hole, program[hole]);
    const ListingStyle plain = python ? ListingStyle::Python : ListingStyle::Cpp;
    return programAround(listingOf(plain, texts), plain, bit0, python ? kPythonU64 : "",
                         texts[Hole::All] + (python ? "" : ";"));
}

}  // namespace bitqueens
