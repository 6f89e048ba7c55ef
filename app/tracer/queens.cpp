#include "tracer/queens.h"

#include <algorithm>
#include <climits>

#include "program/snapshot.h"
#include "search/attacks.h"

namespace bitqueens::tracer {
namespace {

using Node = QueenTree::Node;

/// Enough to choose between readings by.
constexpr std::size_t kCallsScored = 400;
/// With fewer well-placed queens than this, a reading may fit by chance.
constexpr int kLeastEvidence = 3;

/// The calls of one search, each under the nearest call of the same function.
struct CallTree {
    struct Call {
        int call = 0;
        int parent = -1;
    };

    std::vector<Call> calls;
};

int sameFunctionAbove(const Record& record, int call) {
    const auto& calls = record.calls();
    int above = calls[call].parent;
    while (above >= 0 && calls[above].function != calls[call].function) above = calls[above].parent;
    return above;
}

std::set<int> recursiveFunctions(const Record& record) {
    std::set<int> functions;
    for (int call = 0; call < std::ssize(record.calls()); ++call) {
        if (sameFunctionAbove(record, call) >= 0) functions.insert(record.calls()[call].function);
    }
    return functions;
}

/// One for each outermost call, since a program may fill a table for every size. With
/// `callerPlaces` the function's caller is the root: it places the first queen, as one that uses
/// symmetry does.
std::vector<CallTree> searchesIn(const Record& record, int function, bool callerPlaces) {
    std::vector<CallTree> searches;
    // For each call: its search, and its place there.
    std::map<int, std::pair<int, int>> places;
    const auto addRoot = [&](int call) {
        if (!places.emplace(call, std::pair(static_cast<int>(searches.size()), 0)).second) return;
        searches.push_back({{{call}}});
    };
    for (int call = 0; call < std::ssize(record.calls()); ++call) {
        const Record::Call& made = record.calls()[call];
        if (made.function != function || made.stops.empty()) continue;
        int above = sameFunctionAbove(record, call);
        if (above < 0 && callerPlaces && made.site >= 0) addRoot(above = made.parent);
        if (!places.contains(above)) {
            addRoot(call);
            continue;
        }
        const auto [search, parent] = places[above];
        places[call] = {search, static_cast<int>(searches[search].calls.size())};
        searches[search].calls.push_back({call, parent});
    }
    return searches;
}

/// Going back from the call, the first difference is the queen's.
std::optional<int> newMember(const Record& record, const std::string& name, const Node& caller,
                             const Node& callee) {
    const Value* now = record.valueAt(callee.first, name);
    if (now == nullptr || now->kind == Value::Kind::Table) return std::nullopt;
    const std::vector<int>& stops = record.calls()[caller.call].stops;
    for (auto stop = std::ranges::lower_bound(stops, callee.first); stop != stops.begin();) {
        const Value* then = record.valueAt(*--stop, name);
        if (then != nullptr && *then == *now) continue;
        std::vector<int> changed;
        std::ranges::set_symmetric_difference(membersOf(*now),
                                              then != nullptr ? membersOf(*then) : std::set<int>(),
                                              std::back_inserter(changed));
        return changed.size() == 1 ? std::optional(changed[0]) : std::nullopt;
    }
    return std::nullopt;
}

int asColumn(std::int64_t number) {
    return static_cast<int>(
        std::clamp<std::int64_t>(number, -kMaxSize, std::int64_t{2} * kMaxSize));
}

std::optional<int> columnOf(const Record& record, const Reading& reading, const Node& caller,
                            const Node& callee) {
    if (reading.form == Reading::Form::NewMember) {
        const std::optional<int> member = newMember(record, reading.variable, caller, callee);
        return member ? std::optional(*member - reading.firstColumn) : std::nullopt;
    }
    if (reading.form != Reading::Form::Position) return reading.columnAt(record, callee.site);
    const Value* list = record.valueAt(callee.first, reading.variable);
    const int row = caller.depth() + reading.firstRow;
    if (list == nullptr || list->kind != Value::Kind::List || row >= std::ssize(list->rows[0]))
        return std::nullopt;
    return asColumn(list->rows[0][row]) - reading.firstColumn;
}

/// A search under one reading, and how well that fits.
struct Candidate {
    QueenTree tree;
    /// Calls that gave no column, or one off the board.
    int unread = 0;
    int offBoard = 0;
    /// Different paths, and those among them on which no two queens attack each other.
    int distinct = 0;
    int peaceful = 0;

    int score() const { return distinct + peaceful - 2 * unread - offBoard; }
};

Candidate readSearch(const RecordedRun& run, const CallTree& search, const Reading& reading,
                     std::size_t mostCalls) {
    Candidate read{{.board = Board(run.board.size()), .reading = reading}};
    std::vector<Node>& nodes = read.tree.nodes;
    std::vector<int> nodeOfCall(std::min(search.calls.size(), mostCalls), -1);
    std::set<Path> paths;
    for (std::size_t i = 0; i < nodeOfCall.size(); ++i) {
        const Record::Call& call = run.record.calls()[search.calls[i].call];
        Node node{-1, search.calls[i].call, call.site, call.stops.front(), call.last};
        if (i > 0) {
            node.parent = nodeOfCall[search.calls[i].parent];
            if (node.parent < 0 || !read.tree.isOnBoard(nodes[node.parent])) continue;
            const auto column = columnOf(run.record, reading, nodes[node.parent], node);
            read.unread += column ? 0 : 1;
            if (!column) continue;
            node.path = nodes[node.parent].path;
            node.path.push_back(*column);
            nodes[node.parent].children.push_back(static_cast<int>(nodes.size()));
            if (!read.tree.isOnBoard(node)) {
                ++read.offBoard;
            } else if (paths.insert(node.path).second) {
                ++read.distinct;
                read.peaceful += read.tree.isLegal(node.path) ? 1 : 0;
            }
        }
        nodeOfCall[i] = static_cast<int>(nodes.size());
        nodes.push_back(std::move(node));
    }
    return read;
}

/// The search of a run that fits its board best.
std::pair<const CallTree*, int> bestSearch(const RecordedRun& run,
                                           const std::vector<CallTree>& searches,
                                           const Reading& reading) {
    std::pair<const CallTree*, int> best{nullptr, 0};
    for (const CallTree& search : searches) {
        const int score = readSearch(run, search, reading, kCallsScored).score();
        if (best.first == nullptr || score > best.second) best = {&search, score};
    }
    return best;
}

/// Whether some variable numbers the rows from 1, and none from 0. A program that never reaches
/// its last column would otherwise look like one that skips its first.
bool countsFromOne(const Record& record, const CallTree& search) {
    const auto numbersRows = [&](const std::string& name, int first) {
        std::vector<int> rows;
        return std::ranges::all_of(search.calls, [&](const CallTree::Call& call) {
            rows.push_back(call.parent < 0 ? first : rows[call.parent] + 1);
            return record.numberAt(record.calls()[call.call].stops.front(), name) == rows.back();
        });
    };
    const auto any = [&](int first) {
        return std::ranges::any_of(record.names(),
                                   [&](const auto& name) { return numbersRows(name, first); });
    };
    return any(1) && !any(0);
}

/// Of two that fit equally well, the earlier is the likelier.
std::vector<Reading> readingsOf(const Record& record, bool fromOne) {
    using enum Reading::Form;
    std::vector<Reading> readings;
    for (const Reading::Form form : {Index, Bit, Position, NewMember}) {
        const int usual = fromOne && form != Bit ? 1 : 0;
        for (const int first : {usual, 1 - usual}) {
            for (const std::string& name : record.names()) {
                readings.push_back({name, form, first, first});
                if (form == Position) readings.push_back({name, form, first, 1 - first});
            }
        }
    }
    return readings;
}

/// A way to read both runs.
struct Choice {
    int score = INT_MIN;
    Candidate read;
    Candidate sample;
    /// The run was cut short among the searches of other sizes.
    bool mayBeOfOtherSize = false;
};

void tryFunction(const RecordedRun& run, const RecordedRun& sample, int function, bool callerPlaces,
                 Choice& best) {
    const std::vector<CallTree> own = searchesIn(run.record, function, callerPlaces);
    const std::vector<CallTree> samples = searchesIn(sample.record, function, callerPlaces);
    if (own.empty() || samples.empty()) return;
    const auto size = [](const CallTree& search) { return search.calls.size(); };
    const bool fromOne = countsFromOne(sample.record, *std::ranges::max_element(samples, {}, size));
    for (const Reading& reading : readingsOf(sample.record, fromOne)) {
        const auto [inSample, sampleScore] = bestSearch(sample, samples, reading);
        if (sampleScore <= 0) continue;
        const auto [inRun, score] = bestSearch(run, own, reading);
        if (sampleScore + score <= best.score) continue;
        best = {sampleScore + score, readSearch(run, *inRun, reading, SIZE_MAX),
                readSearch(sample, *inSample, reading, SIZE_MAX),
                own.size() > 1 && run.record.ending == Record::Ending::AtLimit};
    }
}

// A last queen that is counted with no call is placed at the moment that the count rises.

/// The node's own stops whose line adds 1 to the variable, other than by adding a call's result.
std::vector<int> risesOf(const Record& record, const std::string& name, const QueenTree& tree,
                         const Node& node) {
    std::vector<int> rises;
    const std::vector<int>& stops = record.calls()[node.call].stops;
    for (std::size_t i = 0; i + 1 < stops.size(); ++i) {
        const auto before = record.numberAt(stops[i], name);
        const auto followsCall = [&](int child) {
            return tree.nodes[child].last + 1 >= stops[i] && tree.nodes[child].last < stops[i + 1];
        };
        if (before && *before < INT_MAX && record.numberAt(stops[i + 1], name) == *before + 1 &&
            std::ranges::none_of(node.children, followsCall)) {
            rises.push_back(stops[i]);
        }
    }
    return rises;
}

/// The variable that rises in the last row alone, and there as often as the answer says if one
/// does.
std::optional<std::string> counterOf(const RecordedRun& run, const QueenTree& tree) {
    std::optional<std::string> counter;
    for (const std::string& name : run.record.names()) {
        std::array<Count, 2> rises{};
        for (const Node& node : tree.nodes)
            rises[node.depth() == tree.size() - 1 ? 1 : 0] +=
                risesOf(run.record, name, tree, node).size();
        if (rises[0] > 0 || rises[1] == 0) continue;
        if (rises[1] == run.answer) return name;
        if (!counter) counter = name;
    }
    return counter;
}

void addLastQueens(const Record& record, const std::string& counter, QueenTree& tree) {
    std::vector<Node> nodes;
    std::vector<int> moved(tree.nodes.size());
    const auto add = [&](Node node, int parent) {
        node.parent = parent;
        node.children.clear();
        if (parent >= 0) nodes[parent].children.push_back(static_cast<int>(nodes.size()));
        nodes.push_back(std::move(node));
    };
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        const Node& node = tree.nodes[i];
        moved[i] = static_cast<int>(nodes.size());
        add(node, node.parent < 0 ? -1 : moved[node.parent]);
        if (node.depth() != tree.size() - 1 || !tree.isOnBoard(node)) continue;
        Mask unused = lowBits(tree.size());
        for (const int column : node.path) unused &= ~bitAt(column);
        for (const int stop : risesOf(record, counter, tree, node)) {
            Node leaf{.site = stop, .first = stop, .last = stop, .path = node.path};
            leaf.path.push_back(tree.reading.columnAt(record, stop).value_or(bitIndex(unused)));
            add(leaf, moved[i]);
        }
    }
    tree.nodes = std::move(nodes);
}

void completeLastRow(const RecordedRun& run, const RecordedRun& sample, FoundQueens& found) {
    if (found.tree.fullBoards().first > 0 || found.sampleTree.fullBoards().first > 0) return;
    if (const auto counter = counterOf(sample, found.sampleTree)) {
        addLastQueens(run.record, *counter, found.tree);
        addLastQueens(sample.record, *counter, found.sampleTree);
    } else {
        found.tree.showsLastRow = found.sampleTree.showsLastRow = sample.answer.value_or(0) == 0;
    }
}

/// Gives the tree its board, and returns whether all its queens then stand on open squares.
bool orient(QueenTree& tree, const Board& board, Orientation orientation) {
    const int n = board.size();
    tree.orientation = orientation;
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column)
            tree.board.set({row, column}, board.at(orientation.onBoard({row, column}, n)));
    }
    return std::ranges::none_of(tree.nodes, [&](const Node& node) {
        return node.depth() > 0 && tree.isOnBoard(node) &&
               tree.board.at({node.depth() - 1, node.path.back()}) == Cell::Blocked;
    });
}

/// Only the blocks can tell. If no way round avoids them all, the plain one is taken.
void orientByBlocks(const RecordedRun& run, const RecordedRun& sample, FoundQueens& found) {
    // Where the task has none, bit 0 is on the right, as it is written.
    const bool isBit = found.tree.reading.form == Reading::Form::Bit;
    const int plain = isBit && !hasBlocks(sample.board) ? 1 : 0;
    for (const int way : {plain, 1, 4, 5, 2, 3, 6, 7, 0}) {
        const Orientation orientation{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0};
        const bool fitsSample = orient(found.sampleTree, sample.board, orientation);
        if (orient(found.tree, run.board, orientation) && fitsSample) return;
    }
}

/// A program that is right must be seen to reach its solutions, or half of them if it doubles.
bool explainsAnswer(const RecordedRun& run, const QueenTree& tree) {
    const bool whole = tree.nodes.front().last < run.record.lastStop() ||
                       run.record.ending == Record::Ending::Finished;
    if (run.failed || !whole) return true;
    const auto solutions = std::ranges::count_if(tree.nodes, [&](const Node& node) {
        return node.depth() == tree.size() - (tree.showsLastRow ? 0 : 1) && tree.isLegal(node.path);
    });
    return 2 * static_cast<Count>(solutions) >= run.expected;
}

bool usesLastColumn(const QueenTree& tree) {
    return std::ranges::any_of(tree.nodes, [&](const Node& node) {
        return node.depth() > 0 && node.path.back() == tree.size() - 1;
    });
}

bool isConvincing(const Choice& choice, const RecordedRun& run, const RecordedRun& sample) {
    const auto holds = [](const Candidate& read, const RecordedRun& of) {
        // Only a program that never ends may place one queen twice.
        const bool repeats = read.distinct + read.offBoard + 1 < std::ssize(read.tree.nodes);
        return read.unread == 0 && (!repeats || (of.failed && !of.answer));
    };
    if (choice.mayBeOfOtherSize && (choice.read.offBoard > 0 || !usesLastColumn(choice.read.tree)))
        return false;
    // A program that tests nothing may never come to a good square, but it does try many.
    const bool hasEvidence =
        std::max(choice.sample.peaceful, choice.read.peaceful) >= kLeastEvidence ||
        (sample.failed && choice.sample.distinct >= 4 * kLeastEvidence);
    return hasEvidence && holds(choice.read, run) && holds(choice.sample, sample);
}

}  // namespace

std::optional<int> Reading::columnAt(const Record& record, int stop) const {
    const std::optional<std::int64_t> number = record.numberAt(stop, variable);
    if (number && form == Form::Index) return asColumn(*number) - firstColumn;
    if (number && form == Form::Bit && std::has_single_bit(static_cast<Mask>(*number)))
        return bitIndex(static_cast<Mask>(*number)) - firstColumn;
    return std::nullopt;
}

Square Orientation::onBoard(Square own, int size) const {
    const Square flipped{upsideDown ? size - 1 - own.row : own.row,
                         mirrored ? size - 1 - own.column : own.column};
    return transposed ? Square{flipped.column, flipped.row} : flipped;
}

bool QueenTree::isOnBoard(const Node& node) const {
    return node.path.empty() || board.contains({node.depth() - 1, node.path.back()});
}

bool QueenTree::isFree(const Path& above, int column) const {
    const Square square{static_cast<int>(above.size()), column};
    if (!board.contains(square) || board.at(square) == Cell::Blocked) return false;
    for (int row = 0; row < square.row; ++row) {
        if (attacks({row, above[row]}, square)) return false;
    }
    return true;
}

bool QueenTree::isLegal(const Path& path) const {
    Path above;
    above.reserve(path.size());
    for (const int column : path) {
        if (!isFree(above, column)) return false;
        above.push_back(column);
    }
    return true;
}

std::pair<Count, Count> QueenTree::fullBoards() const {
    std::pair<Count, Count> counts;
    for (const Node& node : nodes) {
        if (node.depth() != size() || !isOnBoard(node)) continue;
        ++counts.first;
        counts.second += isLegal(node.path) ? 1 : 0;
    }
    return counts;
}

std::optional<FoundQueens> findQueens(const RecordedRun& run, const RecordedRun& sample) {
    Choice best;
    for (int function : recursiveFunctions(sample.record)) {
        for (const bool callerPlaces : {false, true})
            tryFunction(run, sample, function, callerPlaces, best);
    }
    if (!isConvincing(best, run, sample)) return std::nullopt;
    FoundQueens found{std::move(best.read.tree), std::move(best.sample.tree)};
    completeLastRow(run, sample, found);
    orientByBlocks(run, sample, found);
    // A wrong program may get the sample's count by luck, from other boards than its solutions.
    const bool isLucky = run.failed && sample.answer == found.sampleTree.fullBoards().first;
    if (!explainsAnswer(run, found.tree) || !(isLucky || explainsAnswer(sample, found.sampleTree)))
        return std::nullopt;
    return found;
}

}  // namespace bitqueens::tracer
