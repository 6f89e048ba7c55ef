#include "gui/export/export_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <numeric>
#include <ranges>
#include <sstream>

#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/drive.h"
#include "gui/common/error_sentences.h"
#include "gui/common/table_format.h"
#include "gui/common/text.h"
#include "gui/documents/documents.h"
#include "gui/export/export_order.h"
#include "io/board_loader.h"
#include "io/files.h"
#include "program/step_sentences.h"

namespace bitqueens {
namespace {

struct FolderContents {
    /// Why no answer file may be written there, if so.
    QString refusal;
    /// How many are there already.
    int existing = 0;
};

FolderContents lookForAnswerFiles(const File& folder, const std::vector<File>& sources,
                                  const File& shown) {
    FolderContents found;
    // A memory stick takes A.out and a.out for one file on any system.
    for (const AnswerFile& answer : planAnswerFiles(folder, sources, /*ignoreCase=*/true)) {
        std::error_code ignored;
        if (!answer.clash.empty()) return {toQString(answer.clash)};
        if (answer.isItsSource || equivalent(answer.path, shown, ignored))
            return {Tr::tr("The count of “%1” would replace that file.").arg(nameOf(answer.path))};
        found.existing += exists(answer.path, ignored) ? 1 : 0;
    }
    return found;
}

/// Deals `items`, one for each opened board, into a NAME.out in `folder` for each file. A clash of
/// names is refused with a message, and the user is asked before any file is replaced.
void dealIntoAnswerFiles(QWidget* parent, const Documents& documents, const File& folder,
                         const std::vector<ExportItem>& items,
                         const std::function<void(std::vector<ExportOrder>)>& then) {
    const std::vector<SourceBoard>& boards = documents.list.boards();
    std::vector<ExportOrder> orders;
    std::vector<File> sources;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        if (sources.empty() || sources.back() != boards[i].origin.file) {
            sources.push_back(boards[i].origin.file);
            orders.push_back({answerFileOf(folder, sources.back())});
        }
        orders.back().items.push_back(items.at(i));
    }
    const Callback write = [then, orders] { then(orders); };
    awaitDrive(parent, folder,
               std::bind_front(lookForAnswerFiles, folder, sources, documents.board.origin().file),
               [parent, write](const FolderContents& found) {
                   if (!found.refusal.isEmpty())
                       return showError(parent, Tr::tr("Nothing was written."), found.refusal);
                   if (found.existing == 0) return write();
                   ask(parent,
                       Tr::tr("The folder has %1 of these .out files already. Replace them?")
                           .arg(found.existing),
                       {{QMessageBox::No}, {QMessageBox::Yes, write}});
               });
}

constexpr double kSecondsWorthAWarning = 30;

bool isCounted(const ExportOrder& order) {
    return std::ranges::all_of(order.items, &ExportItem::counted);
}

constexpr int kPreviewLines = 9;
constexpr double kLongestPreviewSeconds = 2;
constexpr Count kMostCopiedSolutions = 100'000;

void capSolutions(ExportOrder& order, Count most) {
    if (order.mostSolutions == 0 || order.mostSolutions > most) order.mostSolutions = most;
}

/// As text, and so with no byte-order mark. The order has been prepared.
QString exportedText(const ExportOrder& order, Format format, const ExportWork& work) {
    std::ostringstream out;
    write(order, out, format, work);
    const QString text = toQString(out.str());
    return text.startsWith(QChar::ByteOrderMark) ? text.mid(1) : text;
}

/// Unless the text is `whole`, more rows will come before the line that closes its table.
QString firstLinesOf(const QString& text, Format format, bool whole) {
    QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    if (!whole && (format == Format::Json || format == Format::Latex)) lines.removeLast();
    if (whole && lines.size() <= kPreviewLines + 1) return lines.join('\n');
    return lines.mid(0, kPreviewLines).join('\n') + "\n…";
}

/// Sets a tab stop after the widest cell of each column.
void alignColumns(QPlainTextEdit& box) {
    const QFontMetricsF metrics(box.font());
    QList<double> stops;
    for (const QString& line : box.toPlainText().split('\n')) {
        const QStringList cells = line.split('\t');
        stops.resize(std::max(stops.size(), cells.size()));
        for (qsizetype i = 0; i < cells.size(); ++i)
            stops[i] = std::max(stops[i], metrics.horizontalAdvance(cells[i] + "  "));
    }
    std::partial_sum(stops.begin(), stops.end(), stops.begin());
    QTextOption option = box.document()->defaultTextOption();
    option.setTabArray(stops);
    box.document()->setDefaultTextOption(option);
}

}  // namespace

ExportDialog::ExportDialog(ExportForm* form, HeatCache& maps, const Documents& documents,
                           FileChooser& chooser, QWidget* parent)
    : JobDialog("export", Tr::tr("Export"), chooser, parent),
      maps_(maps),
      documents_(documents),
      form_(form),
      firstRows_(new QPlainTextEdit) {
    firstRows_->setObjectName("firstRows");
    firstRows_->setAccessibleName(Tr::tr("The first rows"));
    firstRows_->setReadOnly(true);
    firstRows_->setTabChangesFocus(true);
    firstRows_->setLineWrapMode(QPlainTextEdit::NoWrap);
    const QFont font = Theme::mono(14);
    firstRows_->setFont(font);
    const QFontMetrics metrics(font);
    firstRows_->setFixedSize(metrics.averageCharWidth() * 54,
                             metrics.lineSpacing() * (kPreviewLines + 3));
    QPushButton* copyButton = namedButton("exportCopy", Tr::tr("&Copy All Rows"),
                                          [this] { askIfLong([this] { copy(); }); });

    // Side by side, the dialog fits a low screen.
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(metrics.height());
    grid->addWidget(form, 0, 0, 2, 1, Qt::AlignTop);
    grid->addWidget(firstRows_, 0, 1, Qt::AlignTop);
    grid->addWidget(copyButton, 1, 1, Qt::AlignTop | Qt::AlignRight);
    grid->setRowStretch(1, 1);
    layOutForm(withLayout(grid), Tr::tr("&Export…"), [this] { askIfLong([this] { start(); }); });
    connect(this, &QDialog::accepted, form, &ExportForm::rememberChoices);
    form->followChoices([this] { preview(); });
}

ExportOrder ExportDialog::wholeOrder() const {
    ExportOrder order = form_->order();
    if (form_->leavesOutSlowBoards()) std::erase_if(order.items, std::not_fn(&ExportItem::counted));
    if (order.kind == ExportKind::HeatEstimate) order.heat = previewed_.heat;
    if (order.kind == ExportKind::Estimates)
        std::ranges::copy(previewed_.items, order.items.begin());
    return order;
}

void ExportDialog::preview() {
    previewed_ = {};
    firstRows_->clear();
    setStatus({});
    if (documents_.board.hidesAnswer())
        return firstRows_->setPlaceholderText(Tr::tr("A puzzle’s answer is not shown here."));
    firstRows_->setPlaceholderText(Tr::tr("Preparing…"));
    ExportOrder order = wholeOrder();
    capSolutions(order, kPreviewLines + 2);
    if (form_->wantsAnswerFiles() && !form_->leavesOutSlowBoards()) {
        const std::vector<SourceBoard>& boards = documents_.list.boards();
        order.items.resize(std::ranges::count_if(boards, [&](const SourceBoard& entry) {
            return entry.origin.file == boards.front().origin.file;
        }));
    }
    const Format format = order.kind == ExportKind::Explanation ? Format::Text : form_->format();
    previewJob_.start([this, order, format](const Job::Run& run) {
        const ExportWork work{maps_, run.stop(), [](const std::string&, Progress) {}};
        ExportOrder part = order;
        part.items.clear();
        double seconds = 0;
        // Board by board, as far as that is quick.
        for (const ExportItem& item : order.items | std::views::take(kPreviewLines + 1)) {
            part.items.push_back(item);
            seconds = expectedSeconds(part, maps_, run.stop());
            if (seconds > kLongestPreviewSeconds || !prepare(part, work)) break;
            const QString lines = firstLinesOf(exportedText(part, format, work), format,
                                               part.items.size() == order.items.size());
            run.post([this, part, lines] {
                previewed_ = part;
                firstRows_->setPlainText(lines);
                alignColumns(*firstRows_);
            });
        }
        run.post([this, seconds] {
            firstRows_->setPlaceholderText(
                Tr::tr("On this computer that would take %1.").arg(durationText(seconds)));
        });
    });
}

void ExportDialog::askIfLong(const Callback& then) {
    // What is on show by now is kept, and nothing else takes the processor from the real work.
    previewJob_.cancel();
    if (firstRows_->placeholderText() == Tr::tr("Preparing…")) firstRows_->setPlaceholderText({});
    startJob([this, then, &maps = maps_, order = wholeOrder()](const Job::Run& run) {
        return [this, then, seconds = expectedSeconds(order, maps, run.stop())] {
            seconds > kSecondsWorthAWarning ? warnOfTheWait(seconds, then) : then();
        };
    });
}

void ExportDialog::warnOfTheWait(double seconds, const Callback& then) {
    std::vector<Answer> answers{{QMessageBox::Cancel}};
    if (const auto estimate = form_->estimateInstead()) {
        answers.push_back({Tr::tr("Export an &Estimate"), [this, estimate, then] {
                               form_->choose(*estimate);
                               then();
                           }});
    }
    if (seconds < kHopelessSeconds) answers.push_back({Tr::tr("&Start Anyway"), then});
    ask(this, Tr::tr("On this computer that would take %1.").arg(durationText(seconds)), answers);
}

ExportWork ExportDialog::workFor(const Job::Run& run, HeatCache& maps) {
    return {maps, run.stop(), [this, &run](const std::string& board, Progress progress) {
                run.post([=, this] { showProgress(toQString(board), progress); });
            }};
}

void ExportDialog::copy() {
    ExportOrder order = wholeOrder();
    const Count wanted = order.mostSolutions;
    capSolutions(order, kMostCopiedSolutions);
    startJob([=, this, &maps = maps_,
              format = form_->format()](const Job::Run& run) mutable -> Callback {
        const ExportWork work = workFor(run, maps);
        if (!prepare(order, work)) return [this, order] { explainHalt(order); };
        const QString text = exportedText(order, format, work);
        const auto lines = static_cast<Count>(text.count('\n'));
        const bool cut = listsSolutions(order.kind) && wanted != order.mostSolutions &&
                         lines >= kMostCopiedSolutions;
        return [=, this] {
            QGuiApplication::clipboard()->setText(text);
            setStatus(
                cut ? Tr::tr("Only the first %1 solutions were copied. A file holds them all.")
                          .arg(countText(kMostCopiedSolutions))
                    : Tr::tr("Lines copied: %1.").arg(countText(lines)));
        };
    });
}

void ExportDialog::start() {
    if (form_->wantsAnswerFiles()) {
        const auto deal = [this](const File& folder) {
            dealIntoAnswerFiles(this, documents_, folder, form_->order().items,
                                std::bind_front(&ExportDialog::startAnswerFiles, this));
        };
        return chooser().folder(this, Tr::tr("Folder for the Answers"), deal,
                                documents_.list.boards().front().origin.file.parent_path());
    }
    chooser().toWrite(this, form_->target(), [this](const File& file) {
        ExportOrder order = wholeOrder();
        order.file = file;
        carryOut({order}, tableFormatOf(file, form_->format()));
    });
}

void ExportDialog::startAnswerFiles(std::vector<ExportOrder> orders) {
    // Slow files come last, so that stopping leaves all the others written.
    const auto slow = std::ranges::stable_partition(orders, isCounted);
    if (form_->leavesOutSlowBoards()) orders.erase(slow.begin(), slow.end());
    filesToWrite_ = orders.size();
    if (!orders.empty()) carryOut(orders, form_->format());
}

void ExportDialog::carryOut(const std::vector<ExportOrder>& orders, Format format) {
    const File& file = orders.back().file;
    const QString notice = form_->wantsAnswerFiles()
                               ? Tr::tr("Files written to “%1”: %2.")
                                     .arg(nameOf(file.parent_path()), countText(filesToWrite_))
                               : savedText(file);
    startJob([=, this, &maps = maps_, orders = orders](const Job::Run& run) mutable -> Callback {
        const ExportWork work = workFor(run, maps);
        for (auto& order : orders) {
            std::error_code error = checkWritable(order.file);
            // Nothing is delivered from a run that was stopped, and the maps may have gone by now.
            if (*run.stop()) return [] {};
            if (!error && !prepare(order, work))
                return [this, halted = order] { explainHalt(halted); };
            const auto fill = [&](std::ostream& out) { return write(order, out, format, work); };
            if (!error) error = writeWholeFile(order.file, fill, run.stop());
            if (error)
                return [=, this, rest = std::vector(&order, orders.data() + orders.size())] {
                    offerRetry(rest, format, error);
                };
        }
        return [this, notice] { succeed(notice); };
    });
}

void ExportDialog::explainHalt(const ExportOrder& order) {
    const auto item = std::ranges::find_if(
        order.items, [](const ExportItem& each) { return each.halted != nullptr; });
    if (item == order.items.end()) return;
    const TypedRun& run = *item->halted;
    QString why = Tr::tr("Your program had to be stopped on board %1, so it has no count.")
                      .arg(toQString(item->row.name));
    why += ' ' + toQString(describeHalt(run.halt.value(), run, {run.board, item->rules.bit0},
                                        currentNotation()));
    if (form_->wantsSizes() && item != order.items.begin())
        why += ' ' + Tr::tr("Sizes up to %1 would work.").arg(run.board.size() - 1);
    showError(this, Tr::tr("Nothing was written."), why);
}

void ExportDialog::offerRetry(const std::vector<ExportOrder>& unwritten, Format format,
                              std::error_code error) {
    const auto writeInstead = [=, this](const File& file) {
        ExportOrder order = unwritten.front();
        order.file = file;
        carryOut({order}, tableFormatOf(file, format));
    };
    std::vector<Answer> answers{{Tr::tr("&Try Again"), [=, this] { carryOut(unwritten, format); }},
                                {QMessageBox::Cancel}};
    if (!form_->wantsAnswerFiles())
        answers.push_back({Tr::tr("Choose &Another Name"),
                           [=, this] { chooser().toWrite(this, form_->target(), writeInstead); }});
    ask(this,
        cannotSave(unwritten.front().file) + "\n\n" + describeError(error) + ' ' +
            Tr::tr("What has been counted is kept."),
        answers, QMessageBox::Warning);
}

}  // namespace bitqueens
