#include "export_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QProgressBar>
#include <QRadioButton>
#include <array>

#include "answer_files.h"
#include "controls.h"
#include "dialogs.h"
#include "error_sentences.h"
#include "follow.h"
#include "forms.h"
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
    CountRow row{entry.origin.name.isEmpty() ? std::to_string(entry.board.size())
                                             : entry.origin.name.toStdString(),
                 entry.board, count.value_or(0)};
    if (entry.otherReading)
        row.note =
            Tr::tr("dots were read as blocked; if they are the empty squares, use --blocked-char")
                .toStdString();
    return {row, count.has_value()};
}

QLabel* unsavedWarning(const Documents& documents) {
    const Document& document = documents.board;
    const std::vector<SourceBoard>& boards = documents.list.boards();
    QLabel* warning = plainLabel(Tr::tr("Among the opened boards, “%1” is as it was last saved.")
                                     .arg(document.origin().name),
                                 "muted");
    warning->setObjectName("unsavedWarning");
    warning->setHidden(!document.isModified() || boards.size() < 2 ||
                       std::ranges::none_of(boards, [&](const SourceBoard& entry) {
                           return entry.origin.file == document.origin().file;
                       }));
    const Origin* last = nullptr;
    for (const SourceBoard& entry : boards) {
        const bool isNewFile = last == nullptr || last->file != entry.origin.file;
        last = &entry.origin;
        if (!isNewFile || boards.size() < 2 || !last->hasChangedSince()) continue;
        warning->setText(
            Tr::tr("“%1” has changed since the table was made.").arg(nameOf(last->file)));
        warning->setHidden(false);
        break;
    }
    return warning;
}

/// Whose count it is, unless it is the true one.
QString noteOn(const Shown& shown) {
    if (shown.program) return Tr::tr("by your program");
    return shown.isAltered() ? Tr::tr("by the broken search") : QString();
}

QString thisBoardText(const Shown& shown) {
    return shown.isAltered() ? Tr::tr("&This board, %1").arg(noteOn(shown)) : Tr::tr("&This board");
}

bool isCounted(const CountExport::Table& table) {
    return std::ranges::all_of(table.items, &CountExport::Item::counted);
}

}  // namespace

ExportDialog::ExportDialog(const Stage& stage, const Documents& documents, FileChooser& chooser,
                           bool wholeTable, QWidget* parent)
    : QDialog(parent),
      stage_(stage),
      documents_(documents),
      chooser_(chooser),
      form_(new QWidget),
      thisBoard_(new QRadioButton(thisBoardText(*stage.onShow))),
      wholeTable_(new QRadioButton(
          Tr::tr("&All %1 opened boards").arg(countText(documents.list.boards().size())))),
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
    thisBoard_->setEnabled(stage.view.showsBoard() && !stage.count->halted);
    (wholeTable ? wholeTable_ : thisBoard_->isEnabled() ? thisBoard_ : sizes)->setChecked(true);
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
    wholeTable_->setHidden(documents.list.boards().size() < 2);
    form->addWidget(sizes, 2, 0);
    form->addWidget(first_, 2, 1);
    form->addWidget(plainLabel(Tr::tr("to")), 2, 2);
    form->addWidget(last_, 2, 3);
    form->addWidget(format_, 3, 0, 1, 4);
    form->addWidget(answerFiles_, 4, 0, 1, 4);
    form->addWidget(onlyCounted_, 5, 0, 1, 4);
    form->addWidget(unsavedWarning(documents), 6, 0, 1, 4);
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
    connect(&export_, &CountExport::finished, this, &ExportDialog::finish);
    connect(&export_, &CountExport::halted, this, [this] {
        setBusy(false);
        showError(this, Tr::tr("Nothing was written."),
                  Tr::tr("Your program had to be stopped, so it has no count."));
    });
    connect(&export_, &CountExport::failed, this, [this] { setBusy(false); });
}

void ExportDialog::offerTableChoices() {
    const BoardList& opened = documents_.list;
    const auto missing = std::ranges::count(opened.counts(), std::optional<Count>());
    answerFiles_->setObjectName("answerFiles");
    answerFiles_->setHidden(wholeTable_->isHidden() || opened.source().paths.empty());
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
    const BoardList& opened = documents_.list;
    std::vector<CountExport::Item> items;
    if (thisBoard_->isChecked()) {
        items.push_back(itemOnShow());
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

CountExport::Item ExportDialog::itemOnShow() const {
    const std::vector<SourceBoard>& boards = documents_.list.boards();
    SourceBoard entry{.board = stage_.onShow->board};
    if (!stage_.view.manner().scripted && entry.board == documents_.board.board())
        entry.origin = documents_.board.origin();
    const auto asRead = std::ranges::find(boards, entry.board, &SourceBoard::board);
    if (asRead != boards.end()) entry.otherReading = asRead->otherReading;
    CountExport::Item item = itemFor(entry, stage_.count->count);
    item.rules = stage_.onShow->rules;
    item.program = stage_.onShow->program;
    if (stage_.onShow->isAltered()) item.row.note = noteOn(*stage_.onShow).toStdString();
    return item;
}

void ExportDialog::chooseFile(const FileChooser::ThenWith& then) {
    const QString suffix = kKinds.at(format_->currentIndex()).suffix;
    chooser_.toWrite(
        this, {windowTitle(), "counts." + suffix, format_->currentText(), tableSuffixes(suffix)},
        then);
}

void ExportDialog::start() {
    const Format format = kKinds.at(format_->currentIndex()).format;
    const auto writeOne = [this, format](const File& file) {
        std::vector<CountExport::Item> items = chosenItems();
        if (onlyCounted_->isChecked())
            std::erase_if(items, std::not_fn(&CountExport::Item::counted));
        export_.start({{file, std::move(items)}}, tableFormatOf(file, format));
        setBusy(true);
    };
    const auto writeEach = [this, format](std::vector<CountExport::Table> tables) {
        // Slow files come last, so that stopping leaves all the others written.
        const auto slow = std::ranges::stable_partition(tables, isCounted);
        if (onlyCounted_->isChecked()) tables.erase(slow.begin(), slow.end());
        filesToWrite_ = tables.size();
        setBusy(!tables.empty());
        export_.start(std::move(tables), format);
    };
    if (!answerFiles_->isChecked()) return chooseFile(writeOne);
    chooser_.folder(
        this, Tr::tr("Folder for the Answers"),
        [this, writeEach](const File& folder) {
            dealIntoAnswerFiles(this, documents_, folder, chosenItems(), writeEach);
        },
        documents_.list.boards().front().origin.file.parent_path());
}

void ExportDialog::finish(const File& file, std::error_code error) {
    setBusy(false);
    if (!error) {
        showNotice(parentWidget(),
                   answerFiles_->isChecked()
                       ? Tr::tr("Files written to “%1”: %2.")
                             .arg(nameOf(file.parent_path()), countText(filesToWrite_))
                       : Tr::tr("Saved “%1”.").arg(nameOf(file)));
        return accept();
    }
    const auto retry = [this](const File& instead) {
        export_.retry(instead);
        setBusy(true);
    };
    std::vector<Answer> answers{{Tr::tr("&Try Again"), [retry] { retry({}); }},
                                {QMessageBox::Cancel}};
    if (!answerFiles_->isChecked())
        answers.push_back({Tr::tr("Choose &Another Name"), [this, retry] { chooseFile(retry); }});
    ask(this,
        cannotSave(file) + "\n\n" + describeError(error) + ' ' +
            Tr::tr("What has been counted is kept."),
        answers, QMessageBox::Warning);
}

void ExportDialog::setBusy(bool busy) {
    form_->setEnabled(!busy);
    exportButton_->setEnabled(!busy);
    status_->setText(Tr::tr("counting…"));
    status_->setVisible(busy);
    progress_->setVisible(busy);
}

}  // namespace bitqueens
