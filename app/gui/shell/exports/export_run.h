#pragma once

#include <system_error>

#include "export_order.h"
#include "job.h"
#include "progress.h"

namespace bitqueens {

/// Carries out orders in the background, and writes each file whole or not at all.
class ExportRun : public QObject {
    Q_OBJECT

public:
    explicit ExportRun(HeatMemory& maps) : maps_(maps) {}

    /// Calls `then` with about how many seconds the order would take.
    void weigh(const ExportOrder& order, const std::function<void(double)>& then);
    void start(std::vector<ExportOrder> orders, Format format);
    /// Goes on after a failure, with what was worked out; to another file, if one is given.
    void retry(const File& instead = {});
    void cancel() { job_.cancel(); }

signals:
    void progressed(const QString& board, bitqueens::Progress progress);
    /// `file` is the last that was written, or the one that could not be.
    void finished(const bitqueens::File& file, std::error_code error);
    void failed();
    /// A typed program could not be run to its end on that board.
    void halted(const QString& board);

private:
    /// For the job's thread.
    ExportWork workFor(const Job::Run& run);

    HeatMemory& maps_;
    std::vector<ExportOrder> unwritten_;
    Format format_ = Format::Text;
    Job job_{[this] { emit failed(); }};
};

}  // namespace bitqueens
