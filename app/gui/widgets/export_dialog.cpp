#include "export_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QProgressBar>
#include <QRadioButton>
#include <QSpinBox>
#include <array>

#include "controls.h"
#include "count_view.h"
#include "dialogs.h"

#include "paths.h"
#include "tr.h"

namespace bitqueens {
namespace {

struct FileKind {
    Format format;
    const char* suffix;
};
constexpr std::array<FileKind, 4> kKinds = {{{Format::Csv, "csv"},
                                             {Format::Text, "txt"},
                                             {Format::Json, "json"},
                                             {Format::Markdown, "md"}}};

QSpinBox* sizeBox(const char* name, const QString& accessibleName, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setRange(1, kMaxSize);
    box->setValue(value);
    return box;
}

}  // namespace

ExportDialog::ExportDialog(const Document& document, QWidget* parent)
    : QDialog(parent),
      board_(document.board()),
      name_(QFileInfo(document.file()).fileName()),
      form_(new QWidget),
      thisBoard_(new QRadioButton(Tr::tr("&This board"))),
      first_(sizeBox("firstSize", Tr::tr("Smallest size"), 1)),
      last_(sizeBox("lastSize", Tr::tr("Largest size"), 13)),
      format_(new ChoiceBox),
      status_(plainLabel({}, "muted")),
      progress_(new QProgressBar) {
    setWindowTitle(Tr::tr("Export Counts"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* sizes = new QRadioButton(Tr::tr("Empty boards, &sizes"));
    sizes->setObjectName("sizeRange");
    thisBoard_->setChecked(true);
    for (QSpinBox* box : {first_, last_}) {
        connect(box, &QSpinBox::valueChanged, sizes, [sizes] { sizes->setChecked(true); });
    }
    format_->setAccessibleName(Tr::tr("Format"));
    format_->addItems(
        {Tr::tr("CSV, for a spreadsheet"), Tr::tr("Text, one count a line"), "JSON", "Markdown"});

    auto* form = new QGridLayout(form_);
    form->addWidget(thisBoard_, 0, 0);
    form->addWidget(sizes, 1, 0);
    form->addWidget(first_, 1, 1);
    form->addWidget(plainLabel(Tr::tr("to")), 1, 2);
    form->addWidget(last_, 1, 3);
    form->addWidget(format_, 2, 0, 1, 4);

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
    connect(&export_, &CountExport::progressed, this, [this](int size, Progress progress) {
        status_->setText(QString("%1×%1: %2").arg(size).arg(progressText(progress)));
        progress_->setValue(static_cast<int>(progress.share * 100));
    });
    connect(&export_, &CountExport::finished, this, [this](std::error_code error) {
        setBusy(false);
        if (reportSave(this, file_, error)) accept();
    });
}

std::vector<CountRow> ExportDialog::chosenRows() const {
    if (thisBoard_->isChecked()) {
        return {{name_.isEmpty() ? std::to_string(board_.size()) : name_.toStdString(), board_}};
    }
    std::vector<CountRow> rows;
    const int last = std::max(first_->value(), last_->value());
    for (int n = std::min(first_->value(), last_->value()); n <= last; ++n) {
        rows.push_back({std::to_string(n), Board(n)});
    }
    return rows;
}

void ExportDialog::start() {
    const auto [chosen, suffix] = kKinds.at(format_->currentIndex());
    file_ = askWhereToSave(this, windowTitle(), QString("counts.%1").arg(suffix),
                           QString("%1 (*.%2)").arg(format_->currentText(), suffix), suffix);
    if (file_.isEmpty()) return;
    // Someone who types "counts.json" means JSON, whatever the list says.
    const Format typed = formatOf(toPath(file_));
    const bool isText = file_.endsWith(".txt") || file_.endsWith(".out");
    setBusy(true);
    export_.start(chosenRows(), typed != Format::Text || isText ? typed : chosen, file_);
}

void ExportDialog::setBusy(bool busy) {
    form_->setEnabled(!busy);
    exportButton_->setEnabled(!busy);
    status_->setText(Tr::tr("counting…"));
    status_->setVisible(busy);
    progress_->setVisible(busy);
}

}  // namespace bitqueens
