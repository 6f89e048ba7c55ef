// Real programs, under the real gdb and Python.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "following_fixture.h"

#include "tracer/recorded_steps.h"

namespace bitqueens::check {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using tracer::Analysis;
using tracer::WrongStep;

std::vector<Path> placementsOfOurSearch(const Board& board) {
    std::vector<Path> paths;
    for (Search search(board, {BitOrder::Left}); search.nextCall();) {
        if (search.depth() > 0) paths.push_back(search.position().path);
    }
    return paths;
}

std::string attackNames(const Analysis& analysis) {
    std::string names;
    for (const auto& variable : analysis.variables.ofRole)
        names.append(variable ? variable->label() : "none") += ' ';
    return names;
}

/// Its comment is in GBK, and its lines end as on Windows.
const std::string kStaleDiagonal =
    "#include <stdio.h> // \xBB\xCA\xBA\xF3\r\n"
    "int size, ways, used[20], up[40], down[40];\r\n"
    "void fill(int y) {\r\n"
    "\tif (y == size) { ways++; return; }\r\n"
    "\tfor (int x = 0; x < size; x++) {\r\n"
    "\t\tif (used[x] || up[y + x] || down[y - x + size]) continue;\r\n"
    "\t\tused[x] = up[y + x] = down[y - x + size] = 1;\r\n"
    "\t\tfill(y + 1);\r\n"
    "\t\tused[x] = up[y + x] = 0;\r\n"
    "\t}\r\n"
    "}\r\n"
    "int main(void) { scanf(\"%d\", &size); fill(0); printf(\"%d\", ways); return 0; }\r\n";

TEST_F(Following, OpensAtTheMissedSquareAndBlamesTheVariable) {
    const auto analysis = followed("a.c", kStaleDiagonal, Board(4));
    const std::unique_ptr<Execution> execution = tracer::executionOf(analysis)->clone();
    ASSERT_TRUE(execution->jumpTo(tracer::openingOf(*analysis)));
    const Snapshot shown = execution->snapshot({});
    EXPECT_EQ(shown.sentence.headline,
              "On 4×4, your program misses a free square: row 1, column 2.");
    EXPECT_EQ(shown.sentence.detail,
              "`down[3]` is 1, but no queen stands on that diagonal. Line 7 set it for a queen "
              "that has since been taken back.");
    ASSERT_EQ(shown.source.lines.size(), 12);
    EXPECT_EQ(shown.source.lines[7], "        fill(y + 1);");
    EXPECT_EQ(shown.source.lit.value().line, 5);
    EXPECT_THAT(shown.source.marked, ElementsAre(6));
    EXPECT_EQ(shown.source.notes,
              (std::map<int, std::string>{{5, "y = 0,  x = 1"}, {6, "last set down[3]"}}));

    const BoardState& state = shown.board.value();
    EXPECT_EQ(state.discrepancy.value().square, (Square{0, 1}));
    const Discrepancy::Line& down = state.discrepancy->lines.at(2);
    EXPECT_EQ(std::tuple(down.name, down.own, down.right, down.legend),
              std::tuple("down", 0b0111, 0, "down[y - x + size]"));
    EXPECT_EQ(state.strayLines.size(), 4);
}

TEST_F(Following, AVariableIsToldOnlyOnceItsLineHasRun) {
    const auto analysis = followed("a.c", R"(#include <stdio.h>
int main(void) {
    int n = 0;
    scanf("%d", &n);
    int twice = 2 * n + 12345;
    printf("%d", twice);
    return 0;
})",
                                   Board(4));
    std::vector<std::string> told;
    for (const auto execution = tracer::executionOf(analysis)->clone(); execution->forward();) {
        const Sentence sentence = execution->snapshot({}).sentence;
        if (sentence.detail.find("twice") != std::string::npos) told.push_back(sentence.headline);
    }
    EXPECT_THAT(told, ElementsAre("Line 5 has run."));
}

TEST_F(Following, CheckGivesTheLineAndTraceTheStatus) {
    const test::Outcome wrong = trace("a.c", kStaleDiagonal, {"4", "--task", "open"});
    EXPECT_EQ(wrong.status, 1);
    EXPECT_EQ(wrong.out, "1\n1 3\n1 4\n1 4 2\n4\n");
    EXPECT_THAT(wrong.err, HasSubstr("a.c: line 7: On 4×4, your program misses a free square"));
    const auto marks =
        nlohmann::json::parse(runCheckCommand({"a.c", "--task", "open", "--format", "json"}).out);
    EXPECT_EQ(marks.at(0).at("line"), 7);

    const test::Outcome right =
        trace("b.c", changed(kStaleDiagonal, "x] = 0", "x] = down[y - x + size] = 0"),
              {"4", "--task", "open", "--format", "json"});
    EXPECT_EQ(right.status, 0);
    const auto rows = nlohmann::json::parse(right.out);
    EXPECT_EQ(rows.size(), 16);
    EXPECT_EQ(rows.at(1), nlohmann::json::parse(R"({"board": "4", "line": 8, "queens": [1, 3]})"));
}

TEST_F(Following, TheMaskOfTheColumnsIsNotBlamedForADiagonal) {
    const test::Outcome wrong = trace("a.py", R"(def go(cols, left, right):
    ways = cols == (1 << n) - 1
    for x in range(n):
        if not (cols | left | right) >> x & 1:
            ways += go(cols | 1 << x, left | 2 << x, (right | 1 << x) >> 1)
    return ways
n = int(input())
print(int(go(0, 0, 0)))
)",
                                      {"5", "--task", "open"});
    EXPECT_THAT(wrong.err, HasSubstr("of `left`"));
}

const std::string kLowestBit = kReadsBoard + R"(def go(y, row, left, right):
    ways = y == n
    free = ~(row | left | right) & (y < n and int(rows[y].replace('*', '1').replace('.', '0'), 2))
    while free:
        p = free & -free
        free -= p
        ways += go(y + 1, row | p, (left | p) << 1, (right | p) >> 1)
    return ways
print(int(go(0, 0, 0, 0)))
)";

TEST_F(Following, MarksTheLineThatLetASquareThrough) {
    const auto analysis =
        followed("a.py", changed(kLowestBit, " | right)", ")"), Board(4), Task::Blocked);
    const auto unshifted =
        followed("a.py", changed(kLowestBit, " << 1", ""), Board(4), Task::Blocked);
    EXPECT_THAT(unshifted->run.record.source.at(unshifted->lineToLookAt() - 1),
                HasSubstr("go(y + 1"));
    EXPECT_THAT(analysis->run.record.source.at(analysis->lineToLookAt() - 1),
                HasSubstr("free = ~"));
}

TEST_F(Following, WithNoBlocksToTellByBit0IsOnTheRight) {
    const std::string open = changed(kLowestBit, "input() for", "'*' * n for");
    EXPECT_TRUE(trace("a.py", open, {"4", "--task", "open"}).out.starts_with("4\n4 2\n"));
}

TEST_F(Following, ALoopThatNeverMovesOnIsFoundFromEitherSide) {
    const Settings settings{.mayRunUnconfined = true};
    Toolbox tools(settings, nullptr);
    const std::string endless = changed(kLowestBit, "free -= p", "pass");
    for (const std::string& source : {endless, changed(endless, "rows[y]", "rows[y][::-1]")}) {
        Follower follower(programOf("a.py", source), tools, settings, nullptr);
        EXPECT_EQ(follower.follow(Board(1), 100).wrongStep.value().kind,
                  tracer::WrongStep::Kind::Repeated);
    }
}

TEST_F(Following, RefusesWhatItCannotFollow) {
    const auto refusal = [](const test::Outcome& outcome) {
        return outcome.status == 2 ? outcome.err : "";
    };
    EXPECT_THAT(refusal(trace("a.py", "print(2)", {"4", "--task", "open"})),
                HasSubstr("could not be found with confidence"));
    EXPECT_THAT(refusal(trace("a.py", "print(2", {"4"})), HasSubstr("cannot be followed: line 1"));
    EXPECT_THAT(refusal(trace("a.pas", "begin end.", {"4"})),
                HasSubstr("only the source of a C, C++ or Python"));
    EXPECT_THAT(refusal(trace("a.py", "", {"4", "--block", "1,1", "--task", "open"})),
                HasSubstr("no blocked squares"));
    EXPECT_THAT(refusal(trace("a.py", "", {"4", "--task", "cses"})), HasSubstr("only the size 8"));
    EXPECT_THAT(refusal(trace("a.py", "", {"4", "-o", "a.py"})),
                HasSubstr("both the program and the output"));
}

TEST_F(Following, WithNoQueensItStillStepsThroughLinesAndVariables) {
    const auto analysis =
        followed("a.py", "n = int(input())\nfull = (1 << n) - 1\nprint(full // 0)\n", Board(4));
    const std::unique_ptr<Execution> execution = tracer::executionOf(analysis)->clone();
    execution->jumpTo(tracer::openingOf(*analysis));
    const Snapshot shown = execution->snapshot({});
    EXPECT_EQ(shown.sentence.headline, "On 4×4, your program crashes in line 3.");
    EXPECT_EQ(shown.board.value().phase, BoardState::Phase::NoCall);
    EXPECT_EQ(shown.variables.at(1).bits, "1111");
    ASSERT_TRUE(execution->back(StepSize::Line));
    EXPECT_EQ(execution->snapshot({}).sentence.detail, "`full` = 15");
}

TEST_F(Following, ReadsTheStandardContainersOfAClass) {
    const auto analysis = followed("a.cpp", R"(#include <bitset>
#include <cstdio>
#include <functional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>
struct Queens {
    std::vector<bool> used;
    std::set<int> falling;
    std::vector<std::string> board;
    int count(int n) {
        std::unordered_set<int> rising;
        std::bitset<8> seen;
        std::function<int(int)> fill = [&](int y) {
            int ways = y == n;
            for (int x = 0; x < n; x++) if (!used[x] && !falling.count(y - x) && !rising.count(y + x)) {
                used[x] = seen[x] = true, falling.insert(y - x), rising.insert(y + x), board[y][x] = 'Q';
                ways += fill(y + 1);
                used[x] = false, falling.erase(y - x), rising.erase(y + x), board[y][x] = '.';
            }
            return ways;
        };
        return fill(0);
    }
};
int main() {
    int n;
    scanf("%d", &n);
    printf("%d", Queens{std::vector<bool>(n), {}, {size_t(n), std::string(n, '.')}}.count(n));
})",
                                   Board(5));
    EXPECT_EQ(placementsOf(*analysis), placementsOfOurSearch(Board(5)));
    EXPECT_EQ(attackNames(*analysis), "used falling rising ");
    const int stop = analysis->tree->nodes.at(2).first;
    const tracer::Record& record = analysis->run.record;
    ASSERT_NE(record.valueAt(stop, "board"), nullptr);
    EXPECT_THAT(textOf(*record.valueAt(stop, "board"), 9),
                testing::StartsWith(R"("Q...." "..Q.." ".....")"));
    EXPECT_EQ(record.numberAt(stop, "seen"), 0b101);
}

TEST_F(Following, FindsItsOwnSizeInATableOfAllSizes) {
    const auto analysis = followed("a.c", R"(#include <stdio.h>
int full, ways, table[11];
int lowbit(int x) { return x & -x; }
void go(int row, int left, int right) {
    if (row == full) ways++;
    for (int open = full & ~(row | left | right); open; open -= lowbit(open))
        go(row | lowbit(open), (left | lowbit(open)) << 1, (right | lowbit(open)) >> 1);
}
int main(void) {
    int n;
    for (n = 1; n <= 10; n++) full = (1 << n) - 1, ways = 0, go(0, 0, 0), table[n] = ways;
    while (scanf("%d", &n) == 1 && n) printf("%d\n", table[n]);
    return 0;
})",
                                   Board(4), Task::Hdu);
    EXPECT_EQ(placementsOf(*analysis), placementsOfOurSearch(Board(4)));
    EXPECT_EQ(attackNames(*analysis), "row left right ");
    EXPECT_EQ(analysis->variables.untried, "open");
    EXPECT_TRUE(analysis->isWhole());
}

TEST_F(Following, AProgramThatFillsColumnsHasItsQueensWhereItPutThem) {
    const test::Outcome outcome =
        trace("a.py", kReadsBoard + R"(def go(at):
    x = len(at)
    if x == n: return 1
    return sum(go(at + [y]) for y in range(n) if rows[y][x] == '*' and all(abs(y - q) not in (0, x - i) for i, q in enumerate(at)))
print(go([]))
)",
              {"4", "--block", "1,1", "--block", "3,1", "--block", "4,1"});
    EXPECT_EQ(outcome.out, "0 1\n0 1 0 2\n3 1 0 2\n3 1 4 2\n");
    EXPECT_EQ(outcome.status, 0);
}

TEST_F(Following, ALastQueenWithNoCallIsPlacedWhenTheCountRises) {
    const auto analysis = followed("a.py", R"(n, ways = int(input()), 0
def go(y, taken):
    global ways
    for x in range(1, n + 1):
        if taken & {(0, x), (1, y + x), (2, y - x)}: continue
        if y == n:
            ways += 1
        else:
            go(y + 1, taken | {(0, x), (1, y + x), (2, y - x)})
go(1, set())
print(ways)
)",
                                   Board(6));
    EXPECT_EQ(placementsOf(*analysis), placementsOfOurSearch(Board(6)));
}

const std::string kTestsAtTheEnd = R"(n = int(input())
at = list(range(n))
def go(y):
    if y == n: return len({x + i for i, x in enumerate(at)}) == n == len({x - i for i, x in enumerate(at)})
    ways = 0
    for i in range(y, n):
        at[y], at[i] = at[i], at[y]
        ways += go(y + 1)
        at[y], at[i] = at[i], at[y]
    return ways
print(go(0))
)";

const std::string kDoublesHalf = R"(n = int(input())
def go(y, row, left, right):
    if y == n: return 1
    ways, free = 0, ~(row | left | right) % (1 << n)
    while free:
        p = free & -free
        free -= p
        ways += go(y + 1, row | p, (left | p) << 1, (right | p) >> 1)
    return ways
total = 0
for x in range((n + 1) // 2):
    total += go(1, 1 << x, 2 << x, 1 << x >> 1) * (1 if 2 * x + 1 == n else 2)
print(total)
)";

TEST_F(Following, PermutingAndHalvingAreNotSlips) {
    for (const std::string& source : {kTestsAtTheEnd, kDoublesHalf}) {
        const auto right = followed("a.py", source, Board(4));
        EXPECT_THAT(placementsOf(*right), testing::Contains(Path{1, 3, 0, 2}));
        EXPECT_FALSE(right->wrongStep);
        const auto wrong = followed("a.py", changed(source, "print(", "print(1 + "), Board(4));
        EXPECT_EQ(wrong->wrongStep.value().kind, WrongStep::Kind::WrongCount);
        EXPECT_THAT(wrong->run.record.codeAt(wrong->wrongStep->stop), HasSubstr("print("));
    }
}

TEST_F(Following, EndlessProgramsEndAtALimit) {
    const Settings settings{.task = Task::Open, .mayRunUnconfined = true};
    Toolbox tools(settings, nullptr);
    const auto follow = [&](const char* name, const std::string& source) {
        return Follower(programOf(name, source), tools, settings, nullptr).follow(Board(5), 300);
    };
    const Analysis loop = follow("a.py", changed(kDoublesHalf, "free -= p", "pass"));
    EXPECT_EQ(loop.run.record.ending, tracer::Record::Ending::AtLimit);
    EXPECT_EQ(loop.wrongStep.value().kind, WrongStep::Kind::Repeated);
    const Analysis recursion =
        follow("a.c", "int f(int x) { return f(x + 1) + 1; }\nint main(void) { return f(0); }");
    EXPECT_LT(recursion.run.record.stops().size(), 100);
    EXPECT_FALSE(recursion.tree);
}

TEST_F(Following, ARecordedProgramIsConfinedToo) {
    if (!canConfine()) GTEST_SKIP() << "programs cannot be confined here";
    const std::string outside = fullPath("outside.txt").generic_string();
    const auto analysis = followed("a.c",
                                   "#include <stdio.h>\nint main(void) {\nint opened = !!fopen(\"" +
                                       outside + "\", \"w\");\nreturn opened;\n}",
                                   Board(5));
    EXPECT_EQ(analysis->run.record.numberAt(analysis->run.record.lastStop(), "opened"), 0);
    EXPECT_FALSE(std::filesystem::exists(outside));
}

}  // namespace
}  // namespace bitqueens::check
