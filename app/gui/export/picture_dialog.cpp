#include "gui/export/picture_dialog.h"

#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"
#include "program/step_sentences.h"

namespace bitqueens {
namespace {

constexpr QSize kPreviewSize(480, 270);
/// A heat map that takes longer is made only once it is to be saved.
constexpr double kPreviewSeconds = 1;

}  // namespace

PictureDialog::PictureDialog(Picture picture, std::shared_ptr<const ExecutionIndex> index,
                             bool inPuzzle, Preferences& preferences, FileChooser& chooser,
                             QWidget* parent)
    : JobDialog("picture", Tr::tr("Export Picture"), chooser, parent),
      picture_(std::move(picture)),
      index_(std::move(index)),
      inPuzzle_(inPuzzle) {
    fillForm();
    format_->setCurrentIndex(static_cast<int>(
        pictureFormatOf('.' + preferences.pictureSuffix()).value_or(PictureFormat::Png)));
    connect(this, &QDialog::accepted, this, [this, &preferences] {
        preferences.pictureSuffix.set(kPictureSuffixes.at(format_->currentIndex()));
    });
    preview_->setObjectName("picturePreview");
    preview_->setAccessibleName(Tr::tr("Preview"));
    preview_->setFixedSize(kPreviewSize);
    preview_->setAlignment(Qt::AlignCenter);
    layOutForm(form_->parentWidget(), Tr::tr("&Export…"), [this] {
        start();
    })->insertWidget(0, preview_, 0, Qt::AlignHCenter);
    for (QComboBox* box : {view_, format_, stepSize_})
        connect(box, &QComboBox::currentIndexChanged, this, &PictureDialog::redraft);
    for (QSpinBox* box : {firstCall_, calls_})
        connect(box, &QSpinBox::valueChanged, this, &PictureDialog::redraft);
    connect(this, &QDialog::rejected, &drafting_, &Job::cancel);
    redraft();
}

void PictureDialog::fillForm() {
    view_->addItems({Tr::tr("The search"), Tr::tr("The board")});
    if (!picture_.altered)
        view_->addItem(picture_.analysis.explains() ? Tr::tr("Why there is no solution")
                                                    : Tr::tr("Heat map"));
    view_->setCurrentIndex(static_cast<int>(picture_.view));
    format_->addItems({"PNG", "SVG", "PDF", Tr::tr("GIF (the search moves)")});
    firstCall_->setRange(0, static_cast<int>(kFarthestCall));
    firstCall_->setSpecialValueText(Tr::tr("The present step"));
    firstCall_->setValue(picture_.moment.execution->atEnd() ? 1 : 0);
    calls_->setRange(0, static_cast<int>(kLongestStretch));
    calls_->setSpecialValueText(Tr::tr("Towards the next solution"));
    stepSize_->addItems(stepSizeNames());
    stepSize_->setCurrentIndex(static_cast<int>(StepSize::Queen));

    if (ofTrick_) {
        format_->setItemText(static_cast<int>(PictureFormat::Gif), Tr::tr("GIF (step by step)"));
        stepSize_->setMaxCount(2);
        stepSize_->setCurrentIndex(picture_.stepSize == StepSize::Operator ? 0 : 1);
    }

    form_->setContentsMargins({});
    addField(*form_, "pictureView", Tr::tr("&Picture of"), view_);
    addField(*form_, "pictureFormat", Tr::tr("&Format"), format_);
    addField(*form_, "pictureFirstCall", Tr::tr("From &call"), firstCall_);
    addField(*form_, "pictureCalls", Tr::tr("&Number of calls"), calls_);
    addField(*form_, "pictureStepSize", Tr::tr("Step &by"), stepSize_);
}

bool PictureDialog::animated() const {
    return view_->currentIndex() == static_cast<int>(PictureView::Search) &&
           format_->currentIndex() == static_cast<int>(PictureFormat::Gif);
}

PictureOrder PictureDialog::chosenOrder() const {
    PictureOrder order{picture_, static_cast<PictureFormat>(format_->currentIndex())};
    order.picture.view = static_cast<PictureView>(view_->currentIndex());
    if (animated()) order.picture.stepSize = static_cast<StepSize>(stepSize_->currentIndex());
    return order;
}

void PictureDialog::redraft() {
    order_.reset();
    for (QWidget* field : std::initializer_list<QWidget*>{firstCall_, calls_, stepSize_})
        form_->setRowVisible(field, animated() && (field == stepSize_ || picture_.hasCalls()));
    form_->setRowVisible(view_, !ofTrick_);
    setStatus(Tr::tr("Preparing…"), false);

    AnimationRange range{.stepSize = static_cast<StepSize>(stepSize_->currentIndex())};
    if (calls_->value() > 0) range.calls = calls_->value();
    drafting_.start([this, range, order = chosenOrder(), moves = animated(),
                     firstCall = firstCall_->value()](const Job::Run& run) {
        Draft draft =
            moves ? draftAnimation(order, firstCall, range, *run.stop()) : draftStill(order);
        if (draft.order && inPuzzle_ && order.picture.view != PictureView::Board) {
            draft.preview = {};
            draft.remark = Tr::tr("No preview: this picture can give the puzzle’s answer away.");
        }
        run.post([this, draft] { showDraft(draft); });
    });
}

PictureDialog::Draft PictureDialog::draftStill(const PictureOrder& order) const {
    Draft draft{order};
    Picture& picture = draft.order->picture;
    if (picture.lacksHeat()) {
        const double seconds = expectedHeatSeconds(picture_.board);
        if (seconds > kPreviewSeconds) {
            draft.remark =
                Tr::tr("Expected time for this heat map: %1.").arg(durationText(seconds));
            return draft;
        }
        addHeatIfMissing(picture);
    }
    draft.preview = imageOf(drawingOf(picture), 1);
    return draft;
}

PictureDialog::Draft PictureDialog::draftAnimation(PictureOrder order, Count firstCall,
                                                   const AnimationRange& range,
                                                   const std::atomic<bool>& stop) const {
    Picture& picture = order.picture;
    if (ofTrick_) {
        std::unique_ptr<Execution> start = picture.moment.execution->clone();
        start->jumpTo({});
        picture.moment = {std::move(start)};
        picture.asked.reset();
    } else if (firstCall > 0) {
        const Count known = index_ ? std::min(firstCall, index_->known().ticks) : 0;
        std::unique_ptr<Execution> start =
            known > 0 ? index_->atTick(known) : picture.moment.execution->clone();
        if (known == 0) start->jumpTo({});
        const Moment from{std::move(start),
                          Tally{known, known > 0 ? index_->solutionsBefore(known) : 0}};
        const OrRefusal<Moment> first = reachCall(from, firstCall, stop);
        if (const auto* refusal = std::get_if<QString>(&first)) return {.remark = *refusal};
        picture.moment = std::get<Moment>(first);
        picture.asked.reset();
    }
    // What comes after a recorded program's wrong step teaches nothing.
    const bool leadsUp = !picture.hasCalls() && !ofTrick_ &&
                         !picture.moment.execution->snapshot({}).source.marked.empty() &&
                         picture.moment.execution->position() != Position{};
    const auto moments = leadsUp ? momentsUpTo(picture.moment, range.stepSize)
                                 : momentsOf(picture.moment, range, stop);
    if (const auto* refusal = std::get_if<QString>(&moments)) return {.remark = *refusal};
    order.moments = std::get<std::vector<Moment>>(moments);
    QString remark = Tr::tr("Steps: %1. One loop lasts %2.")
                         .arg(order.moments.size() - 1)
                         .arg(durationText(gifSeconds(order.moments, range.stepSize)));
    const Execution& last = *order.moments.back().execution;
    if (ofTrick_) {
        if (!last.atEnd()) remark += ' ' + Tr::tr("It ends before the trick does.");
    } else if (!leadsUp && !range.calls && !last.info(range.stepSize).solution) {
        remark += ' ' + Tr::tr("It ends before a solution is reached.");
    }
    return {order, remark, imageOf(drawingOf(picture), 1)};
}

void PictureDialog::showDraft(const Draft& draft) {
    order_ = draft.order;
    setStatus(draft.remark, order_.has_value());
    preview_->clear();
    if (!draft.preview.isNull()) {
        QPixmap small = QPixmap::fromImage(draft.preview.scaled(
            kPreviewSize * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
        small.setDevicePixelRatio(devicePixelRatioF());
        preview_->setPixmap(small);
    }
}

void PictureDialog::start() {
    if (!order_) return;
    const QString suffix = kPictureSuffixes.at(format_->currentIndex());
    const QStringList suffixes =
        QStringList(suffix) + QStringList(kPictureSuffixes.begin(), kPictureSuffixes.end());
    save({windowTitle(), (ofTrick_ ? "trick." : "queens.") + suffix, suffix.toUpper(), suffixes},
         [this, chosen = *order_](const File& file) {
             PictureOrder order = chosen;
             // Someone who types "queens.svg" means SVG, whatever the list says.
             order.format = pictureFormatOf(nameOf(file)).value_or(order.format);
             return [this, file, order](const Job::Run& run) {
                 const Stopwatch clock;
                 const auto report = [&](double share) {
                     run.post(
                         [this, now = Progress{share, clock.seconds()}] { showProgress({}, now); });
                 };
                 return writePicture(order, file, {*run.stop(), report});
             };
         });
}

}  // namespace bitqueens
