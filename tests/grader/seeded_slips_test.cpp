// Seeded slips. `@` marks where a copy of the program prints each queen that it places, which is
// the truth that the record is held against.
#include <sstream>

#include "following_fixture.h"
#include "grader/printed_text.h"
#include "grader/test_set.h"

namespace bitqueens::check {
namespace {

using tracer::Analysis;
using tracer::WrongStep;

struct Style {
    const char* file;
    std::string source;
    std::string logLine;
    std::vector<std::pair<std::string, std::string>> slips;
};

const std::string kCMain = R"(int main(void) {
    scanf("%d", &n);
    for (int y = 0; y < n; y++) scanf("%s", rows[y]);
    for (int y = 0; y < n * n; y++) wall[y / n] |= (rows[y / n][y % n] == '.') << y % n;
    START;
    printf("\n%d", ways);
    return 0;
})";
const std::string kCHead = "#include <stdio.h>\nint n, ways, wall[9];\nchar rows[9][9];\n";

const std::vector<Style> kStyles{
    {"masks.c",
     kCHead + R"(void go(int y, int row, int left, int right) {
    if (y == n) { ways++; return; }
    int open = ((1 << n) - 1) & ~(row | left | right | wall[y]);
    while (open) {
        int p = open & -open;
        open -= p;
        @go(y + 1, row | p, (left | p) << 1, (right | p) >> 1);
    }
}
)" + changed(kCMain, "START", "go(0, 0, 0, 0)"),
     R"(printf("%d %d\n", y, __builtin_ctz(p));)",
     {{"(left | p) << 1", "left | p << 1"},
      {"(right | p) >> 1", "(right | p) << 1"},
      {" | wall[y]", ""},
      {"(1 << n) - 1", "(1 << (n - 1)) - 1"},
      {"open -= p", "open &= ~(3 * p)"}}},
    {"arrays.c",
     kCHead + R"(int used[3][30];
void go(int y) {
    if (y > n) { ways++; return; }
    for (int x = 1; x <= n; x++) {
        if (rows[y - 1][x - 1] == '.' || used[0][x] || used[1][y + x] || used[2][y - x + 9]) continue;
        used[0][x] = used[1][y + x] = used[2][y - x + 9] = 1;
        @go(y + 1);
        used[0][x] = used[1][y + x] = used[2][y - x + 9] = 0;
    }
}
)" + changed(kCMain, "START", "go(1)"),
     R"(printf("%d %d\n", y - 1, x - 1);)",
     {{"used[1][y + x] = used[2][y - x + 9] = 0", "used[2][y - x + 9] = 0"},
      {"x <= n", "x < n"},
      {" || used[2][y - x + 9])", ")"},
      {"ways++", "ways += 2"}}},
    {"positions.py",
     kReadsBoard + R"(at = [0] * n
def safe(y, x):
    for i in range(y):
        if at[i] == x or abs(at[i] - x) == y - i:
            return False
    return rows[y][x] == '*'
def go(y):
    if y == n:
        return 1
    ways = 0
    for x in range(n):
        if safe(y, x):
            at[y] = x
            @ways += go(y + 1)
    return ways
print(go(0))
)",
     "print(y, x); ",
     {{"abs(at[i] - x)", "at[i] - x"},
      {"range(y)", "range(1, y)"},
      {"at[i] == x or ", ""},
      {"for x in range(n)", "for x in range(1, n)"},
      {"== y - i", "<= y - i"},
      {"rows[y][x]", "rows[y - 1][x]"},
      {"ways = 0", "ways = y == 0"},
      {"ways += go(y + 1)", "return go(y + 1)"}}},
    {"sets.py",
     kReadsBoard + R"(used, rising, falling = set(), set(), set()
def go(y):
    ways = y == n
    for x in range(n * (y < n)):
        if x in used or y + x in rising or y - x in falling or rows[y][x] == '.':
            continue
        used.add(x); rising.add(y + x); falling.add(y - x)
        @ways += go(y + 1)
        used.discard(x); rising.discard(y + x); falling.discard(y - x)
    return ways
print(int(go(0)))
)",
     "print(y, x); ",
     {{"used.discard(x); ", ""},
      {"falling.discard(y - x)", "falling.discard(x - y)"},
      {"y + x in rising", "x in rising"},
      {"falling.add(y - x)", "pass"},
      {"continue", "break"},
      {" or rows[y][x] == '.'", ""}}},
    {"masks.py",
     kReadsBoard + R"(def go(y, row, left, right):
    if y == n:
        return 1
    ways = 0
    free = ~(row | left | right) & sum(1 << x for x in range(n) if rows[y][x] == '*')
    while free:
        p = free & -free
        free ^= p
        @ways += go(y + 1, row | p, (left | p) << 1, (right | p) >> 1)
    return ways
print(go(0, 0, 0, 0))
)",
     "print(y, p.bit_length() - 1); ",
     {{"(left | p) << 1", "p << 1"},
      {"row | p,", "row,"},
      {"(right | p) >> 1", "right | p"},
      {"free ^= p", "free = 0"},
      {"(left | p) << 1", "(left | p) << 2"}}}};

/// The truth about a run, worked out from its own printed queens by the rules of chess alone.
class Truth {
public:
    Truth(const Board& board, const std::string& log) : board_(board) {
        std::istringstream in(log);
        Path path;
        for (int row = 0, column = 0; in >> row >> column; placements.push_back(path)) {
            path.resize(row);
            path.push_back(column);
        }
    }

    bool isLegal(const Path& path) const {
        for (int y = 0; y < std::ssize(path); ++y) {
            for (int i = 0; i < y; ++i) {
                if (path[i] == path[y] || std::abs(path[i] - path[y]) == y - i) return false;
            }
            if (board_.at({y, path[y]}) == Cell::Blocked) return false;
        }
        return true;
    }

    bool isMissed(const Path& path) const {
        return leadsToSolution(path) && std::ranges::count(placements, path) == 0;
    }

    /// Whether that many placements are all legal, and pass over no solution. Columns are tried in
    /// order.
    bool isRightFor(std::size_t count) const {
        return std::all_of(placements.begin(), placements.begin() + static_cast<int>(count),
                           [&](Path path) {
                               bool right = isLegal(path);
                               while (right && path.back()-- > 0) right = !isMissed(path);
                               return right;
                           });
    }

    std::vector<Path> placements;

private:
    bool leadsToSolution(Path path) const {
        if (!isLegal(path) || std::ssize(path) == board_.size()) return isLegal(path);
        for (path.push_back(0); path.back() < board_.size(); ++path.back()) {
            if (leadsToSolution(path)) return true;
        }
        return false;
    }

    Board board_;
};

void expectFirstWrongStep(const Analysis& analysis, const Truth& truth) {
    const WrongStep& step = analysis.wrongStep.value();
    const auto& nodes = analysis.tree.value().nodes;
    const auto before =
        std::ranges::count_if(nodes, [&](const auto& node) { return node.first <= step.stop; });
    EXPECT_TRUE(truth.isRightFor(before - 1));
    if (step.kind == WrongStep::Kind::WrongCount) {
        EXPECT_EQ(analysis.tree->fullBoards().second, analysis.run.expected);
        return;
    }
    Path path = nodes.at(step.node).path;
    path.push_back(step.column);
    EXPECT_TRUE(step.kind == WrongStep::Kind::Missed
                    ? truth.isMissed(path)
                    : !truth.isLegal(path) && truth.placements.at(before - 1) == path);
}

class SeededSlips : public Following, public testing::WithParamInterface<int> {};

TEST_P(SeededSlips, TheReportedStepIsTheFirstWrongOne) {
    const Style& style = kStyles[GetParam()];
    const Settings settings{.mayRunUnconfined = true};
    Toolbox tools(settings, nullptr);
    Random random(GetParam());
    for (const auto& [from, to] : style.slips) {
        SCOPED_TRACE(testing::Message() << from << " becomes " << to);
        const std::string source = changed(style.source, from, to);
        const Program logging = programOf(style.file, changed(source, "@", style.logLine));
        const Build build(logging, tools.toolFor(logging.language), false, nullptr);
        // A board on which the slip changes the count.
        check::Test test;
        std::string log;
        for (int tries = 0;
             tries == 0 || lastWholeNumbers(log).back() == std::to_string(test.expected); ++tries) {
            ASSERT_LT(tries, 40);
            test = solvableTest(4 + static_cast<int>(random() % 3), 15, random, nullptr);
            log = runWithin({Seconds(5)}, build.command(), ScratchFolder().path(),
                            inputOf(settings.task, test.board), nullptr)
                      .output;
        }
        const Truth truth(test.board, log);
        const Analysis analysis =
            Follower(programOf(style.file, changed(source, "@", "")), tools, settings, nullptr)
                .follow(test.board, kMostRecordedSteps);
        // So few queens may honestly be too few to find.
        if (!analysis.tree && truth.placements.size() < 3) continue;
        ASSERT_TRUE(analysis.tree);
        EXPECT_EQ(placementsOf(analysis), truth.placements);
        expectFirstWrongStep(analysis, truth);
    }
}

INSTANTIATE_TEST_SUITE_P(Styles, SeededSlips, testing::Range(0, static_cast<int>(kStyles.size())));

}  // namespace
}  // namespace bitqueens::check
