#include "gui/modes/lessons/worksheet_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>

#include "gui/common/controls.h"
#include "gui/common/dialogs.h"
#include "gui/common/text.h"

namespace bitqueens {
namespace {

constexpr int kSourceLetters = 34;
constexpr double kPreviewShare = 0.8;

}  // namespace

WorksheetDialog::WorksheetDialog(std::vector<Lesson> course, int chosen, BitOrder bit0,
                                 FileChooser& chooser, QWidget* parent)
    : QDialog(parent),
      course_(std::move(course)),
      bit0_(bit0),
      form_(new QWidget),
      source_(new ChoiceBox),
      seed_(new QSpinBox),
      paper_(new ChoiceBox),
      writing_(new QCheckBox(Tr::tr("Also lines to &write, and mistakes to find"))),
      status_(plainLabel({}, "muted")),
      preview_(plainLabel()) {
    setWindowTitle(Tr::tr("Worksheet"));
    setAttribute(Qt::WA_DeleteOnClose);
    source_->addItem(Tr::tr("Random boards, from a seed"));
    for (const Lesson& lesson : course_) source_->addItem(shownWords(lesson.title));
    source_->setCurrentIndex(chosen + 1);
    source_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    source_->setMinimumContentsLength(kSourceLetters);
    seed_->setRange(1, kLargestTypedSeed);
    seed_->setToolTip(Tr::tr("The same seed gives the same exercises."));
    paper_->addItem("A4", QPageSize::A4);
    paper_->addItem(Tr::tr("US Letter"), QPageSize::Letter);
    paper_->setCurrentIndex(locale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);

    auto* form = new QFormLayout(form_);
    form->setContentsMargins({});
    addField(*form, "worksheetSource", Tr::tr("E&xercises"), source_);
    addField(*form, "worksheetSeed", Tr::tr("See&d"), seed_);
    addField(*form, "worksheetPaper", Tr::tr("&Paper"), paper_);
    writing_->setObjectName("worksheetWriting");
    form->addRow(writing_);
    preview_->setObjectName("worksheetPreview");
    preview_->setAccessibleName(Tr::tr("Preview"));
    preview_->setFrameShape(QFrame::Box);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    saveButton_ = buttons->addButton(Tr::tr("&Save PDF…"), QDialogButtonBox::AcceptRole);
    saveButton_->setObjectName("worksheetSave");
    saveButton_->setDefault(true);
    status_->setObjectName("worksheetStatus");
    auto* column = new QVBoxLayout;
    column->addWidget(form_);
    column->addWidget(status_);
    column->addStretch();
    column->addWidget(buttons);
    auto* halves = new QHBoxLayout(this);
    halves->addLayout(column);
    halves->addWidget(preview_);
    halves->setSizeConstraint(QLayout::SetFixedSize);
    describeChoice();

    for (const QComboBox* box : {source_, paper_})
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::describeChoice);
    connect(seed_, &QSpinBox::valueChanged, this, &WorksheetDialog::describeChoice);
    connect(writing_, &QCheckBox::toggled, this, &WorksheetDialog::describeChoice);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &chooser] {
        chooser.toWrite(this, {windowTitle(), "worksheet.pdf", "PDF", {"pdf"}},
                        [this](const File& file) { start(file); });
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &job_, &Job::cancel);
}

Worksheet WorksheetDialog::chosenSheet() const {
    const auto paper = static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
    if (const int lesson = source_->currentIndex() - 1; lesson >= 0)
        return {source_->currentText(), withNoAnswerInSight(exercisesFrom(course_.at(lesson))),
                paper};
    Worksheet sheet{Tr::tr("Seed %1").arg(seed_->value()), exercisesFrom(seed_->value(), bit0_),
                    paper};
    if (writing_->isChecked()) {
        const std::vector<Exercise> lines = writingExercisesFrom(seed_->value());
        sheet.exercises.insert(sheet.exercises.begin(), lines.begin(), lines.end());
        sheet.exercises = withNoAnswerInSight(std::move(sheet.exercises));
    }
    return sheet;
}

void WorksheetDialog::describeChoice() {
    const Worksheet sheet = chosenSheet();
    const std::size_t count = sheet.exercises.size();
    QImage page =
        firstPageOf(sheet, qRound(parentWidget()->height() * kPreviewShare * devicePixelRatioF()));
    page.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(QPixmap::fromImage(page));
    writing_->setEnabled(source_->currentIndex() == 0);
    seed_->setEnabled(source_->currentIndex() == 0);
    saveButton_->setEnabled(count > 0);
    status_->setText(count > 0
                         ? Tr::tr("Exercises: %1. The answer key has its own pages.").arg(count)
                         : Tr::tr("This lesson has nothing to trace on a board up to %1×%1.")
                               .arg(kWidestExerciseBoard));
}

void WorksheetDialog::start(const File& file) {
    setBusy(true);
    job_.start([this, file, sheet = chosenSheet()](const Job::Run& run) {
        const std::error_code error = writeWorksheet(sheet, file, *run.stop());
        run.post([this, file, error] {
            setBusy(false);
            if (reportSave(this, file, error)) accept();
        });
    });
}

void WorksheetDialog::setBusy(bool busy) {
    form_->setEnabled(!busy);
    saveButton_->setEnabled(!busy);
}

}  // namespace bitqueens
