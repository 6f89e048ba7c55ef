#include "program/judge.h"

#include <algorithm>
#include <set>

#include "program/notation.h"
#include "program/presets.h"

namespace bitqueens {
namespace {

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

}  // namespace

std::vector<Fix> possibleFixes(CodeBox box, const SyntaxTree& expression) {
    return FixFinder(box, expression).all();
}

namespace {

constexpr Count kCallsOnOwnBoard = 500;

/// A bit for each Hole.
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
        for (const Fix& fix : possibleFixes(box, program_[box])) {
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
