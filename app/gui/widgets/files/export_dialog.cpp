#include "export_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QProgressBar>
#include <QRadioButton>
#include <array>

#include "answer_files.h"
#include "common/controls.h"
#include "common/dialogs.h"
#include "common/follow.h"
#include "common/forms.h"
#include "count_view.h"
#include "numbers.h"
#include "table_format.h"
#include "tr.h"

namespace bitqueens {
namespace {

struct FileKind {
    Format format;
    const char* suffix;
};
constexpr std::array<FileKind, 5> kKinds = {{{Format::Csv, "csv"},
                                             {Format::Text, "txt"},
                                             {Format::Json, "json"},
                                             {Format::Markdown, "md"},
                                             {Format::Cases, "out"}}};
constexpr int kPlainKind = 1;

CountExport::Item itemFor(const SourceBoard& entry, std::optional<Count> count) {
    CountRow row{
        entry.name.isEmpty() ? std::to_string(entry.board.size()) : entry.name.toStdString(),
        entry.board, count.value_or(0)};
    if (entry.otherReading)
        row.note =
            Tr::tr("dots were read as blocked; if they are the empty squares, use --blocked-char")
                .toStdString();
    return {row, count.has_value()};
}

QLabel* unsavedWarning(const Session& session) {
    const Document& document = session.document;
    const std::vector<SourceBoard>& boards = session.opened.boards();
    QLabel* warning = plainLabel(
        Tr::tr("Among the opened boards, “%1” is as it was last saved.").arg(document.name()),
        "muted");
    warning->setObjectName("unsavedWarning");
    warning->setHidden(!document.hasUnsavedWork() || boards.size() < 2 ||
                       std::ranges::count(boards, document.file(), &SourceBoard::file) == 0);
    return warning;
}

bool isCounted(const CountExport::Table& table) {
    return std::ranges::all_of(table.items, &CountExport::Item::counted);
}

}  // namespace

ExportDialog::ExportDialog(const Session& session, QWidget* parent, bool wholeTable)
    : QDialog(parent),
      session_(session),
      form_(new QWidget),
      thisBoard_(new QRadioButton(Tr::tr("&This board"))),
      wholeTable_(new QRadioButton(
          Tr::tr("&All %1 opened boards").arg(countText(session.opened.boards().size())))),
      first_(numberBox("firstSize", Tr::tr("Smallest size"), 1, kMaxSize, 1)),
      last_(numberBox("lastSize", Tr::tr("Largest size"), 1, kMaxSize, 13)),
      format_(new ChoiceBox),
      answerFiles_(new QCheckBox(Tr::tr("&One NAME.out for each file, in a folder"))),
      onlyCounted_(new QCheckBox),
      status_(plainLabel({}, "muted")),
      progress_(new QProgressBar) {
    setWindowTitle(Tr::tr("Export Counts"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* sizes = new QRadioButton(Tr::tr("Empty boards, &sizes"));
    sizes->setObjectName("sizeRange");
    (wholeTable ? wholeTable_ : thisBoard_)->setChecked(true);
    for (QSpinBox* box : {first_, last_}) {
        box->setKeyboardTracking(true);
        connect(box, &QSpinBox::valueChanged, sizes, [sizes] { sizes->setChecked(true); });
    }
    format_->setAccessibleName(Tr::tr("Format"));
    format_->addItems({Tr::tr("CSV, for a spreadsheet"), Tr::tr("Text, one count a line"), "JSON",
                       "Markdown", Tr::tr("Lines like “Case 1: 92”, for a judge")});

    auto* form = new QGridLayout(form_);
    form->addWidget(thisBoard_, 0, 0);
    form->addWidget(wholeTable_, 1, 0);
    wholeTable_->setHidden(session.opened.boards().size() < 2);
    form->addWidget(sizes, 2, 0);
    form->addWidget(first_, 2, 1);
    form->addWidget(plainLabel(Tr::tr("to")), 2, 2);
    form->addWidget(last_, 2, 3);
    form->addWidget(format_, 3, 0, 1, 4);
    form->addWidget(answerFiles_, 4, 0, 1, 4);
    form->addWidget(onlyCounted_, 5, 0, 1, 4);
    form->addWidget(unsavedWarning(session), 6, 0, 1, 4);
    offerTableChoices();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    exportButton_ = buttons->addButton(Tr::tr("&Export…"), QDialogButtonBox::AcceptRole);
    exportButton_->setDefault(true);
    progress_->setTextVisible(false);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{form_, status_, progress_, buttons})
        column->addWidget(part);
    column->setSizeConstraint(QLayout::SetFixedSize);
    setBusy(false);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &export_, &CountExport::cancel);
    connect(&export_, &CountExport::progressed, this,
            [this](const QString& board, Progress progress) {
                status_->setText(board + ": " + progressText(progress));
                progress_->setValue(static_cast<int>(progress.share * 100));
            });
    connect(&export_, &CountExport::finished, this,
            [this](const QString& file, std::error_code error) {
                setBusy(false);
                if (answerFiles_->isChecked() && !error) {
                    showNotice(parentWidget(),
                               Tr::tr("Files written to “%1”: %2.")
                                   .arg(QFileInfo(file).dir().dirName(), countText(filesToWrite_)));
                } else if (!reportSave(this, file, error)) {
                    return;
                }
                accept();
            });
}

void ExportDialog::offerTableChoices() {
    const BoardList& opened = session_.opened;
    const auto missing = std::ranges::count(opened.counts(), std::optional<Count>());
    answerFiles_->setObjectName("answerFiles");
    answerFiles_->setHidden(wholeTable_->isHidden() || opened.source().paths.isEmpty());
    onlyCounted_->setObjectName("onlyCounted");
    onlyCounted_->setText(
        Tr::tr("&Leave out the boards that take long: %1").arg(countText(missing)));
    onlyCounted_->setHidden(opened.counting() || missing == 0 ||
                            missing == std::ssize(opened.counts()));
    follow(*wholeTable_, &QRadioButton::toggled, this, [this] {
        for (QCheckBox* box : {answerFiles_, onlyCounted_}) {
            box->setEnabled(wholeTable_->isChecked());
            if (!wholeTable_->isChecked()) box->setChecked(false);
        }
    });
    connect(answerFiles_, &QCheckBox::toggled, this, [this](bool on) {
        if (on && isTable(kKinds.at(format_->currentIndex()).format))
            format_->setCurrentIndex(kPlainKind);
    });
}

std::vector<CountExport::Item> ExportDialog::chosenItems() const {
    const BoardList& opened = session_.opened;
    std::vector<CountExport::Item> items;
    if (thisBoard_->isChecked()) {
        const Board& board = session_.document.board();
        const auto asRead = std::ranges::find(opened.boards(), board, &SourceBoard::board);
        const bool known = session_.count.board() == board && session_.count.fault() == Fault::None;
        SourceBoard entry{.name = session_.document.name(), .board = board};
        if (asRead != opened.boards().end()) entry.otherReading = asRead->otherReading;
        items.push_back(itemFor(entry, known ? session_.count.count() : std::nullopt));
    } else if (wholeTable_->isChecked()) {
        for (std::size_t i = 0; i < opened.boards().size(); ++i)
            items.push_back(itemFor(opened.boards()[i], opened.counts()[i]));
    } else {
        const int last = std::max(first_->value(), last_->value());
        for (int n = std::min(first_->value(), last_->value()); n <= last; ++n)
            items.push_back(itemFor({.board = Board(n)}, std::nullopt));
    }
    return items;
}

void ExportDialog::start() {
    const auto [chosen, suffix] = kKinds.at(format_->currentIndex());
    if (answerFiles_->isChecked()) {
        auto tables = askForAnswerFiles(this, session_.opened.boards(), chosenItems());
        // Slow files come last, so that stopping leaves all the others written.
        const auto slow = std::ranges::stable_partition(tables, isCounted);
        if (onlyCounted_->isChecked()) tables.erase(slow.begin(), slow.end());
        if (tables.empty()) return;
        filesToWrite_ = tables.size();
        export_.start(std::move(tables), chosen);
    } else {
        const QString file =
            askWhereToSave(this, windowTitle(), QString("counts.%1").arg(suffix),
                           QString("%1 (*.%2)").arg(format_->currentText(), suffix), suffix);
        if (file.isEmpty()) return;
        std::vector<CountExport::Item> items = chosenItems();
        if (onlyCounted_->isChecked())
            std::erase_if(items, std::not_fn(&CountExport::Item::counted));
        export_.start({{file, std::move(items)}}, tableFormatOf(file, chosen));
    }
    setBusy(true);
}

void ExportDialog::setBusy(bool busy) {
    form_->setEnabled(!busy);
    exportButton_->setEnabled(!busy);
    status_->setText(Tr::tr("counting…"));
    status_->setVisible(busy);
    progress_->setVisible(busy);
}

}  // namespace bitqueens
