#pragma once

#include <vector>

#include "gui/common/job.h"
#include "gui/common/paths.h"
#include "gui/state/view_state.h"
#include "gui/views/board/finding.h"
#include "io/tables.h"
#include "program/interpreter.h"

namespace bitqueens {

enum class ExportKind {
    Counts,
    Estimates,
    Heat,
    HeatEstimate,
    Solutions,
    Groups,
    Explanation,
    Classes
};

/// The others are of the board on show alone.
constexpr bool takesManyBoards(ExportKind kind) {
    return kind == ExportKind::Counts || kind == ExportKind::Estimates ||
           kind == ExportKind::Classes;
}

constexpr bool isHeatMap(ExportKind kind) {
    return kind == ExportKind::Heat || kind == ExportKind::HeatEstimate;
}

constexpr bool listsSolutions(ExportKind kind) {
    return kind == ExportKind::Solutions || kind == ExportKind::Groups;
}

struct ExportItem {
    /// Its note is kept only if the board has no solution, or the search is altered.
    CountRow row;
    /// Among estimates, such a board has its count.
    bool counted = false;
    Rules rules;
    std::optional<SearchProgram> program;
    std::optional<Estimate> estimate;
    std::optional<double> secondsToCount;
    /// The run of `program`, if it had to be stopped.
    std::shared_ptr<const TypedRun> halted;
};

/// What goes into one file. It keeps what has been worked out for it, so that a write that fails
/// costs nothing.
struct ExportOrder {
    File file;
    std::vector<ExportItem> items;
    ExportKind kind = ExportKind::Counts;
    HeatFilter filter;
    /// 0 for all of them.
    Count mostSolutions = 0;
    /// A map is written as rows of figures.
    bool grid = false;
    std::optional<HeatFigures> heat;
};

struct ExportWork {
    HeatCache& maps;
    const std::atomic<bool>* stop;
    /// Names the board in hand.
    std::function<void(const std::string&, Progress)> report;
};

double expectedSeconds(const ExportOrder& order, const HeatCache& maps,
                       const std::atomic<bool>* stop);

/// The long part, before the file is opened. False if it is stopped, or a typed program halts.
bool prepare(ExportOrder& order, const ExportWork& work);

/// False if it is stopped.
bool write(const ExportOrder& order, std::ostream& out, Format format, const ExportWork& work);

}  // namespace bitqueens
