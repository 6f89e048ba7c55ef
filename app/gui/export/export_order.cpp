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

bool addClasses(ExportItem& item, const ExportWork& work) {
    if (!item.counted) {
        const auto classes = countUnique(item.row.board, optionsFor(item, work));
        if (!classes) return false;
        item.row.solutions = *classes;
        item.counted = true;
    }
    return addCount(item, work);
}

bool addSampledCount(ExportItem& item, const ExportWork& work) {
    if (item.counted) return true;
    work.report(item.row.name, {});
    if (!item.estimate) item.estimate = estimateCount(item.row.board, {.stop = work.stop});
    if (!item.secondsToCount) item.secondsToCount = expectedCountSeconds(item.row.board);
    return !*work.stop;
}

/// Like the map on show, it is fitted to the count on show.
HeatFigures sampledMapOf(const ExportOrder& order, const ExportWork& work) {
    const ExportItem& item = order.items.front();
    HeatFigures heat = work.maps.refine(order.filter.sumToSample(item.row.board),
                                        {.seconds = kExportSampleSeconds, .stop = work.stop});
    double total = item.estimate ? item.estimate->count : 0;
    if (item.counted) total = static_cast<double>(item.row.solutions);
    order.filter.fit(heat, total);
    return heat;
}

bool keepOnlyTheObstacle(Board& board, const ExportWork& work) {
    const auto obstacle = obstacleOf(board, work.stop);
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
    ResultColumns columns = estimates ? kEstimateColumns : kSolutionColumns;
    if (order.heat) {
        columns = order.grid ? gridColumns(order.heat->size)
                             : heatColumns(order.kind == ExportKind::HeatEstimate);
    }
    Results results(out, format, columns, allAscii);
    for (const ExportItem& item : order.items) {
        results.startBoard(item.row.name);
        if (estimates && item.counted) {
            addCountAmongEstimates(results, item.row.solutions);
        } else if (estimates) {
            addEstimate(results, item.estimate.value(), item.secondsToCount.value());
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
        case ExportKind::Classes:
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
    switch (order.kind) {
        case ExportKind::Counts: return forEach(addCount);
        case ExportKind::Classes: return forEach(addClasses);
        case ExportKind::Estimates: return forEach(addSampledCount);
        case ExportKind::Heat:
            order.heat = work.maps.exact(order.filter.sumOf(firstBoardOf(order)),
                                         optionsFor(order.items.front(), work));
            return order.heat.has_value();
        case ExportKind::HeatEstimate:
            if (!order.heat) order.heat = sampledMapOf(order, work);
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
    } else if (order.kind == ExportKind::Counts || order.kind == ExportKind::Classes) {
        std::vector<CountRow> rows;
        rows.reserve(order.items.size());
        for (const ExportItem& item : order.items) rows.push_back(item.row);
        writeCounts(out, rows, format, {.classes = order.kind == ExportKind::Classes});
    } else if (!writeAsResults(order, out, format, work)) {
        return false;
    }
    return !*work.stop;
}

}  // namespace bitqueens
