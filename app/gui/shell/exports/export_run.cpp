#include "export_run.h"

#include "files.h"
#include "table_format.h"

namespace bitqueens {
namespace {

QString firstUncounted(const ExportOrder& order) {
    const auto item = std::ranges::find(order.items, false, &ExportItem::counted);
    return item == order.items.end() ? QString() : QString::fromStdString(item->row.name);
}

}  // namespace

void ExportRun::weigh(const ExportOrder& order, const std::function<void(double)>& then) {
    job_.start([this, order, then](const Job::Run& run) {
        run.post([then, seconds = expectedSeconds(order, maps_, run.stop())] { then(seconds); });
    });
}

void ExportRun::start(std::vector<ExportOrder> orders, Format format) {
    format_ = format;
    job_.start([this, orders = std::move(orders), format](const Job::Run& run) mutable {
        const ExportWork work = workFor(run);
        for (auto order = orders.begin(); order != orders.end(); ++order) {
            std::error_code error = checkWritable(order->file);
            // Nothing is delivered from a run that was stopped.
            if (!error && !prepare(*order, work))
                return run.post([this, board = firstUncounted(*order)] { emit halted(board); });
            const auto fill = [&](std::ostream& out) { return write(*order, out, format, work); };
            if (!error) error = writeWholeFile(order->file, fill);
            if (!error && order + 1 != orders.end()) continue;
            return run.post([this, rest = std::vector(order, orders.end()), error] {
                unwritten_ = rest;
                emit finished(rest.front().file, error);
            });
        }
    });
}

void ExportRun::retry(const File& instead) {
    if (!instead.empty()) unwritten_.front().file = instead;
    start(std::exchange(unwritten_, {}),
          instead.empty() ? format_ : tableFormatOf(instead, format_));
}

ExportWork ExportRun::workFor(const Job::Run& run) {
    const auto report = [this, &run](const std::string& board, Progress progress) {
        run.post([this, name = QString::fromStdString(board), progress] {
            emit progressed(name, progress);
        });
    };
    return {maps_, run.stop(), report};
}

}  // namespace bitqueens
