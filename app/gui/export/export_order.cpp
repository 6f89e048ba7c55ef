#include "gui/export/export_order.h"

#include <limits>

#include "analysis/solution_list.h"
#include "board_io/board_file.h"
#include "io/board_sentences.h"
#include "io/tables.h"

namespace bitqueens {
namespace {

constexpr double kExportSampleSeconds = 1;
constexpr double kSecondsToWriteASolution = 2e-6;
constexpr Count kSolutionsAtATime = 20'000;

const Board& firstBoardOf(const ExportOrder& order) {
    return order.items.front().row.board;
}

double expectedSecondsOfSolutions(const ExportOrder& order) {
    const Board board = order.filter.subjectOf(firstBoardOf(order));
    const double count = estimateCount(board, {.seconds = 0.05}).count;
    const double all = expectedCountSeconds(board) + count * kSecondsToWriteASolution;
    const auto most = static_cast<double>(order.mostSolutions);
    return most == 0 || most >= count ? all : all * most / count;
}

CountOptions optionsFor(const ExportItem& item, const ExportWork& work) {
    return {.stop = work.stop, .onProgress = [&, clock = Stopwatch()](double share) {
                work.report(item.row.name, {share, clock.seconds()});
            }};
}

bool addCount(ExportItem& item, const ExportWork& work) {
    CountRow& row = item.row;
    const ViewState shown{row.board, item.rules, item.program};
    if (item.program && !item.counted) {
        const auto run = runProgram(*item.program, row.board, item.rules.bit0, work.stop);
        if (run && run->halt) item.halted = run;
        if (!run || run->halt) return false;
        row.solutions = run->solutions;
        item.counted = true;
    }
    const auto count = item.counted ? row.solutions : countOf(shown, optionsFor(item, work));
    if (!count) return false;
    row.solutions = *count;
    item.counted = true;
    if (*count > 0 && !shown.isAltered()) row.note.clear();
    if (*count == 0 && row.note.empty()) row.note = noteOnNoSolution(row.board, {});
    return true;
}

bool addSampledCount(ExportItem& item, const ExportWork& work) {
    work.report(item.row.name, {});
    if (!item.estimate) item.estimate = estimateCount(item.row.board, {.stop = work.stop});
    return !*work.stop;
}

bool keepOnlyTheObstacle(Board& board, const ExportWork& work) {
    const auto reason = plainReason(board);
    const auto obstacle = reason ? partsBehind(*reason, board) : obstacleOf(board, work.stop);
    if (obstacle) board = *obstacle;
    return obstacle.has_value();
}

bool listSolutions(const ExportOrder& order, Results& results, const ExportWork& work) {
    const ExportItem& item = order.items.front();
    SolutionList list(order.filter.subjectOf(item.row.board), item.rules.bit0,
                      order.kind == ExportKind::Groups);
    const Count most =
        order.mostSolutions > 0 ? order.mostSolutions : std::numeric_limits<Count>::max();
    const Count expected = item.counted ? std::min(most, item.row.solutions) : most;
    const Stopwatch clock;
    for (Count done = 0; done < most && results.stream(); done += kSolutionsAtATime) {
        const Count wanted = std::min(most - done, kSolutionsAtATime);
        const auto page = list.page(done, static_cast<int>(wanted), work.stop);
        if (!page) return false;
        for (const ListedSolution& solution : *page) addSolution(results, solution.queens);
        if (page->size() < wanted) break;
        const double share = static_cast<double>(done + wanted) / static_cast<double>(expected);
        work.report(item.row.name, {share, clock.seconds()});
    }
    return true;
}

bool writeAsResults(const ExportOrder& order, std::ostream& out, Format format,
                    const ExportWork& work) {
    const bool estimates = order.kind == ExportKind::Estimates;
    const bool allAscii = std::ranges::all_of(
        order.items, [](const ExportItem& item) { return isAscii(item.row.name); });
    const ResultColumns ofOneBoard =
        order.heat ? heatColumns(order.kind == ExportKind::HeatEstimate) : kSolutionColumns;
    Results results(out, format, estimates ? kEstimateColumns : ofOneBoard, allAscii);
    for (const ExportItem& item : order.items) {
        results.startBoard(item.row.name);
        if (item.estimate) {
            addEstimate(results, *item.estimate, expectedCountSeconds(item.row.board));
        } else if (order.heat) {
            addHeat(results, *order.heat);
        } else if (!listSolutions(order, results, work)) {
            return false;
        }
    }
    results.finish();
    return true;
}

}  // namespace

double expectedSeconds(const ExportOrder& order, const HeatCache& maps,
                       const std::atomic<bool>* stop) {
    double seconds = 0;
    switch (order.kind) {
        case ExportKind::Counts:
            for (const ExportItem& item : order.items)
                if (!item.counted && !*stop) seconds += expectedCountSeconds(item.row.board);
            break;
        case ExportKind::Heat: return maps.expectedSeconds(order.filter.sumOf(firstBoardOf(order)));
        case ExportKind::Solutions:
        case ExportKind::Groups: return expectedSecondsOfSolutions(order);
        case ExportKind::Estimates:
        case ExportKind::HeatEstimate:
        case ExportKind::Explanation: break;
    }
    return seconds;
}

bool prepare(ExportOrder& order, const ExportWork& work) {
    const auto forEach = [&](auto add) {
        return std::ranges::all_of(order.items, [&](ExportItem& item) { return add(item, work); });
    };
    const auto sum = [&] { return order.filter.sumOf(firstBoardOf(order)); };
    switch (order.kind) {
        case ExportKind::Counts: return forEach(addCount);
        case ExportKind::Estimates: return forEach(addSampledCount);
        case ExportKind::Heat:
            order.heat = work.maps.exact(sum(), optionsFor(order.items.front(), work));
            return order.heat.has_value();
        case ExportKind::HeatEstimate:
            order.heat =
                work.maps.refine(sum(), {.seconds = kExportSampleSeconds, .stop = work.stop});
            break;
        case ExportKind::Explanation:
            return keepOnlyTheObstacle(order.items.front().row.board, work);
        case ExportKind::Solutions:
        case ExportKind::Groups: break;
    }
    return !*work.stop;
}

bool write(const ExportOrder& order, std::ostream& out, Format format, const ExportWork& work) {
    if (order.kind == ExportKind::Explanation) {
        out << writeBoard(firstBoardOf(order));
    } else if (order.kind == ExportKind::Counts) {
        std::vector<CountRow> rows;
        rows.reserve(order.items.size());
        for (const ExportItem& item : order.items) rows.push_back(item.row);
        writeCounts(out, rows, format);
    } else if (!writeAsResults(order, out, format, work)) {
        return false;
    }
    return !*work.stop;
}

}  // namespace bitqueens
