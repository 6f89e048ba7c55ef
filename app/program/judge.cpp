#include "program/judge.h"

#include <algorithm>
#include <random>
#include <set>

#include "program/notation.h"
#include "program/presets.h"
#include "search/attacks.h"

namespace bitqueens {
namespace {

// Trying a program.

/// Just past 8 and 16 bits, where a constant such as 0xFF stops being enough.
constexpr std::array kLargeSizes = {9, 17, kLargestTrial};
/// Enough to fill most rows of the largest board.
constexpr Count kCallsOnLargeBoard = 40;
/// Up to this size, every square is blocked in turn.
constexpr int kLargestWithEachBlock = 4;

Board withScatteredBlocks(int n) {
    // The standard fixes this generator's numbers, so the boards are the same everywhere.
    std::minstd_rand random(n);
    Board board(n);
    for (int row = 0; row < n; ++row)
        board.set({row, static_cast<int>(random() % n)}, Cell::Blocked);
    return board;
}

Trial trialOn(const Board& board) {
    return {board, board.size() <= kLargestWholeTrial ? kCallBudget : kCallsOnLargeBoard};
}

std::span<const Trial> blockedTrials() {
    static const std::vector<Trial> trials = [] {
        std::vector<Trial> made;
        for (int n = 1; n <= kLargestWithEachBlock; ++n) {
            for (int square = 0; square < n * n; ++square)
                made.emplace_back(Trial{Board(n)})
                    .board.set({square / n, square % n}, Cell::Blocked);
        }
        for (int n = kLargestWithEachBlock + 1; n <= kLargestWholeTrial; ++n)
            made.push_back(trialOn(withScatteredBlocks(n)));
        for (const int n : kLargeSizes) made.push_back(trialOn(withScatteredBlocks(n)));
        return made;
    }();
    return trials;
}

class Referee {
public:
    Referee(const SearchProgram& program, const Trial& trial, BitOrder bit0)
        : interpreter_(program, trial.board, bit0), board_(trial.board), callsLeft_(trial.calls) {}

    std::optional<Failure> follow(Masks masks) {
        --callsLeft_;
        const CallTrace trace = interpreter_.trace(row(), masks);
        if (std::optional<Failure> failure = failureIn(trace)) return failure;
        for (const CallTrace::Turn& turn : trace.turns) {
            if (callsLeft_ == 0) break;
            queens_.push_back(columnOf(turn.p));
            if (std::optional<Failure> failure = follow(turn.next)) return failure;
            queens_.pop_back();
        }
        return std::nullopt;
    }

private:
    int row() const { return static_cast<int>(queens_.size()); }
    int columnOf(Mask bits) const { return interpreter_.taught().columnOfBit(bitIndex(bits)); }

    /// Why no queen may stand in this column of the present row, if none may.
    std::optional<Symptom> objectionTo(int column) const {
        if (!hasBit(board_.openColumns(row()), column)) return Symptom::TakesBlockedSquare;
        for (int above = 0; above < row(); ++above) {
            if (!attacks({above, queens_[above]}, {row(), column})) continue;
            return queens_[above] == column ? Symptom::SharesColumn : Symptom::SharesDiagonal;
        }
        return std::nullopt;
    }

    Mask freeBits() const {
        Mask free = 0;
        for (int column = 0; column < board_.size() && row() < board_.size(); ++column) {
            if (!objectionTo(column)) free |= interpreter_.taught().bitOfColumn(column);
        }
        return free;
    }

    std::optional<Failure> failureIn(const CallTrace& trace) const {
        const Mask truth = freeBits();
        const auto failure = [&](Symptom symptom, std::optional<int> column = {}) {
            return Failure{
                board_, interpreter_.taught().rules().bit0, queens_, symptom, column, trace, truth};
        };
        const bool undefined = trace.halt && trace.halt->reason == Halt::Reason::Undefined;
        if (trace.counts != (row() == board_.size()) && !undefined)
            return failure(trace.counts ? Symptom::CountsTooEarly : Symptom::MissesSolution);

        Mask tried = 0;
        for (const CallTrace::Turn& turn : trace.turns) tried |= turn.p;
        if (const Mask extra = tried & ~truth; extra != 0)
            return failure(objectionTo(columnOf(extra)).value(), columnOf(extra));
        if (trace.halt) return failure(Symptom::Halts);
        if (tried != truth) return failure(Symptom::MissesSquare, columnOf(truth & ~tried));
        return std::nullopt;
    }

    Interpreter interpreter_;
    const Board& board_;
    Count callsLeft_;
    Path queens_;
};

// The edits that may mend a box.

/// Enough for a dozen operands, and a bound on the time that a very long expression takes.
constexpr std::size_t kMostBracketings = 66;

bool isBalanced(std::string_view text) {
    int depth = 0;
    for (const char c : text) {
        depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
        if (depth < 0) return false;
    }
    return depth == 0;
}

/// Every run of whole operands, the shortest first.
std::vector<TextRange> runsOfOperands(const SyntaxTree& expression) {
    std::set<int> starts;
    std::set<int> ends;
    for (const Node& node : expression.nodes()) {
        starts.insert(node.place.start);
        ends.insert(node.place.end);
    }
    std::vector<TextRange> runs;
    for (const int start : starts) {
        for (auto end = ends.upper_bound(start); end != ends.end(); ++end) {
            const TextRange run{start, *end};
            const bool isOneOperand = std::ranges::count(expression.nodes(), run, &Node::place) > 0;
            if (!isOneOperand && isBalanced(run.in(expression.text()))) runs.push_back(run);
        }
    }
    std::ranges::stable_sort(runs, {}, [](TextRange run) { return run.end - run.start; });
    runs.resize(std::min(runs.size(), kMostBracketings));
    return runs;
}

std::optional<Fix> bracketing(CodeBox box, const std::string& text, TextRange run) {
    const std::string mended =
        text.substr(0, run.start) + '(' + run.in(text) + ')' + text.substr(run.end);
    const auto parsed = SyntaxTree::parse(mended, grammarOf(box));
    const auto* expression = std::get_if<SyntaxTree>(&parsed);
    if (expression == nullptr) return std::nullopt;

    // The operator just outside the new brackets is the one that used to run too early.
    const std::vector<Node>& nodes = expression->nodes();
    std::vector<std::string> controls;
    for (const Node& node : nodes) {
        if (node.op == Op::Number && node.place.start > run.start && node.place.end <= run.end + 1)
            controls.push_back(text.substr(0, run.start) + node.place.in(mended) +
                               text.substr(run.end));
    }
    for (const Node& outer : nodes) {
        for (const int inner : {outer.left, outer.right}) {
            if (inner < 0 || nodes[inner].place != TextRange{run.start, run.end + 2}) continue;
            return Fix{Cause::Precedence,
                       mended,
                       {std::string(symbolOf(outer.op)), std::string(symbolOf(nodes[inner].op)),
                        run.in(text)},
                       controls};
        }
    }
    return std::nullopt;
}

/// The edits that are worth trying on a box. Few of them, if any, will make a program right.
class FixFinder {
public:
    FixFinder(CodeBox box, const SyntaxTree& expression)
        : box_(box), expression_(expression), text_(expression.text()) {}

    std::vector<Fix> all() {
        if (uses(Op::LogicalNot))
            add(Cause::NotForInvert, filledIn(text_, {{"!", "~"}, {"~=", "!="}}));
        if (uses(Op::LogicalAnd))
            add(Cause::LogicalForBits, filledIn(text_, {{"&&", "&"}}), {"&&", "&"});
        if (uses(Op::LogicalOr))
            add(Cause::LogicalForBits, filledIn(text_, {{"||", "|"}}), {"||", "|"});
        for (const TextRange run : runsOfOperands(expression_)) {
            if (std::optional<Fix> fix = bracketing(box_, text_, run)) fixes_.push_back(*fix);
        }
        if (uses(Op::ShiftLeft)) add(Cause::ReversedShift, filledIn(text_, {{"<<", ">>"}}));
        if (uses(Op::ShiftRight)) add(Cause::ReversedShift, filledIn(text_, {{">>", "<<"}}));
        if (box_ == CodeBox::All) add(Cause::NoMinusOne, whole() + " - 1");
        if (box_ == CodeBox::Pos) forPos();
        if (box_ == CodeBox::Row) forArgument(Variable::Row);
        if (box_ == CodeBox::Ld) forArgument(Variable::Ld);
        if (box_ == CodeBox::Rd) forArgument(Variable::Rd);
        return std::move(fixes_);
    }

private:
    bool uses(Op op) const { return std::ranges::count(expression_.nodes(), op, &Node::op) > 0; }
    std::string whole() const { return '(' + text_ + ')'; }

    void add(Cause cause, std::string text, std::vector<std::string> quotes = {}) {
        fixes_.push_back({cause, std::move(text), std::move(quotes)});
    }

    void forPos() {
        add(Cause::NoTrim, "all & " + whole());
        for (const Variable mask : {Variable::Blocked, Variable::Row, Variable::Ld, Variable::Rd}) {
            if (expression_.reads(mask)) continue;
            const std::string name(nameOf(mask));
            add(mask == Variable::Blocked ? Cause::BlocksIgnored : Cause::MaskIgnored,
                whole() + " & ~" + name, {name});
        }
    }

    void forArgument(Variable mask) {
        if (mask != Variable::Row && !uses(Op::ShiftLeft) && !uses(Op::ShiftRight)) {
            add(Cause::MissingShift, whole() + " << 1");
            add(Cause::MissingShift, whole() + " >> 1");
        }
        const std::string name(nameOf(mask));
        const std::string joined = '(' + name + " | p)";
        if (!expression_.reads(Variable::P))
            add(Cause::QueenLeftOut, replaced(mask, joined), {name});
        if (!expression_.reads(mask))
            add(Cause::EarlierQueensLeftOut, replaced(Variable::P, joined), {name});
    }

    std::string replaced(Variable variable, const std::string& by) const {
        const auto name = std::ranges::find_if(expression_.nodes(),
                                               [&](const auto& node) { return node.is(variable); });
        if (name == expression_.nodes().end()) return text_;
        return text_.substr(0, name->place.start) + by + text_.substr(name->place.end);
    }

    CodeBox box_;
    const SyntaxTree& expression_;
    const std::string& text_;
    std::vector<Fix> fixes_;
};

// Finding the box to blame.

constexpr Count kCallsOnOwnBoard = 500;

/// A bit for each CodeBox.
using BoxSet = unsigned;

bool holds(BoxSet set, CodeBox box) {
    return hasBit(set, static_cast<int>(box));
}

/// What one diagonal's text would be for the other, however the program keeps its masks.
std::string mirrored(const std::string& text) {
    return filledIn(
        text, {{"<<", "$"}, {">>", "<<"}, {"$", ">>"}, {"ld", "$"}, {"rd", "ld"}, {"$", "rd"}});
}

/// Finds the box to blame by experiment: it swaps other lines into the program, and tries again.
class Diagnostician {
public:
    Diagnostician(const SearchProgram& program, Failure failure, std::span<const Trial> trials,
                  const CodeBoxes& suspects)
        : program_(program), failure_(std::move(failure)), bit0_(failure_.bit0) {
        for (const CodeBox box : suspects) suspects_ |= 1U << static_cast<int>(box);
        // Most experiments fail where the program did, so that board comes first.
        for (const Trial& trial : trials) {
            trials_.insert(trial.board == failure_.board ? trials_.begin() : trials_.end(), trial);
        }
    }

    Diagnosis diagnosis() const {
        const auto [boxes, repaired] = smallestRepair();
        if (std::has_single_bit(boxes) && isRight(repaired)) {
            const auto box = static_cast<CodeBox>(bitIndex(boxes));
            return {failure_, box, fixFor(box, repaired), repaired};
        }
        // The program may keep its masks in a way of its own, which no line of ours would suit.
        for (const CodeBox box : kBoxes) {
            if (!holds(suspects_, box)) continue;
            if (const std::optional<Fix> fix = fixFor(box, program_))
                return {failure_, box, fix, program_.with(box, fix->text).value()};
            if (box != CodeBox::Ld && box != CodeBox::Rd) continue;
            const auto mended = program_.with(
                box, mirrored(program_[box == CodeBox::Ld ? CodeBox::Rd : CodeBox::Ld].text()));
            if (mended && isRight(*mended)) return {failure_, box, {}, *mended};
        }
        return {failure_, {}, commonFix(boxes, repaired), repaired};
    }

private:
    bool isRight(const SearchProgram& program) const {
        return !firstFailure(program, trials_, bit0_);
    }

    std::pair<BoxSet, SearchProgram> smallestRepair() const {
        static const std::array kModels = {programOf(Preset::Right),
                                           programOf(Preset::SwappedShifts)};
        constexpr BoxSet kEveryBox = lowBits(kBoxes.size());

        for (int size = 1; size < std::ssize(kBoxes); ++size) {
            for (const SearchProgram& right : kModels) {
                for (BoxSet boxes = 1; boxes < kEveryBox; ++boxes) {
                    if (std::popcount(boxes) != size || (boxes & ~suspects_) != 0) continue;
                    SearchProgram repaired = mixed(boxes, right);
                    if (isRight(repaired)) return {boxes, std::move(repaired)};
                }
            }
        }
        return {suspects_, kModels.front()};
    }

    SearchProgram mixed(BoxSet boxes, const SearchProgram& right) const {
        SearchProgram mix = program_;
        for (const CodeBox box : kBoxes) {
            if (holds(boxes, box)) mix = mix.with(box, right);
        }
        return mix;
    }

    /// The first wrong box's mend, if all of them have a mend with that cause.
    std::optional<Fix> commonFix(BoxSet wrong, SearchProgram repaired) const {
        std::optional<Fix> first;
        for (const CodeBox box : kBoxes) {
            if (!holds(wrong, box)) continue;
            const std::optional<Fix> fix = fixFor(box, repaired);
            if (!fix || (first && first->cause != fix->cause)) return std::nullopt;
            if (!first) first = fix;
            repaired = repaired.with(box, fix->text).value();
        }
        return first;
    }

    std::optional<Fix> fixFor(CodeBox box, const SearchProgram& others) const {
        const auto mends = [&](const std::string& text) {
            const std::optional<SearchProgram> mended = others.with(box, text);
            return mended && isRight(*mended);
        };
        // An edit proves nothing if the box was right without it.
        if (mends(program_[box].text())) return std::nullopt;
        for (const Fix& fix : FixFinder(box, program_[box]).all()) {
            if (mends(fix.text) && std::ranges::none_of(fix.controls, mends)) return fix;
        }
        return std::nullopt;
    }

    const SearchProgram& program_;
    Failure failure_;
    std::vector<Trial> trials_;
    BitOrder bit0_;
    BoxSet suspects_ = 0;
};

}  // namespace

std::span<const Trial> openTrials() {
    static const std::vector<Trial> trials = [] {
        std::vector<Trial> made;
        for (int n = 1; n <= kLargestWholeTrial; ++n) made.push_back(trialOn(Board(n)));
        for (const int n : kLargeSizes) made.push_back(trialOn(Board(n)));
        return made;
    }();
    return trials;
}

std::optional<Failure> firstFailure(const SearchProgram& program, std::span<const Trial> trials,
                                    BitOrder bit0) {
    for (const Trial& trial : trials) {
        if (std::optional<Failure> failure = Referee(program, trial, bit0).follow({}))
            return failure;
    }
    return std::nullopt;
}

Verdict judge(const SearchProgram& program, const Board& ownBoard, BitOrder bit0,
              const CodeBoxes& suspects) {
    Verdict verdict{program.reads(Variable::Blocked) || ownBoard != Board(ownBoard.size())};
    const Trial own{ownBoard, kCallsOnOwnBoard};
    const bool isWide = ownBoard.size() > kWidestIntBoard;
    // A mend has to pass only what was tried so far: one for a shift need not also heed blocks.
    std::vector<Trial> tried;
    for (const std::span<const Trial> trials :
         {openTrials(), verdict.forBlockedBoards ? blockedTrials() : std::span<const Trial>(),
          std::span(&own, isWide ? 0 : 1)}) {
        tried.insert(tried.end(), trials.begin(), trials.end());
        if (std::optional<Failure> failure = firstFailure(program, trials, bit0)) {
            verdict.diagnosis =
                Diagnostician(program, std::move(*failure), tried, suspects).diagnosis();
            return verdict;
        }
    }
    verdict.tooWide = isWide && firstFailure(program, std::span(&own, 1), bit0);
    return verdict;
}

}  // namespace bitqueens
