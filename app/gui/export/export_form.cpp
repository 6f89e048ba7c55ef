#include "gui/export/export_form.h"

#include <QCheckBox>
#include <QRadioButton>
#include <array>

#include "gui/common/controls.h"
#include "gui/common/follow.h"
#include "gui/common/table_format.h"
#include "gui/common/text.h"
#include "io/board_sentences.h"

namespace bitqueens {
namespace {

struct FileKind {
    Format format;
    const char* suffix;
};
constexpr std::array<FileKind, 7> kFileKinds = {{{Format::Csv, "csv"},
                                                 {Format::Text, "txt"},
                                                 {Format::Json, "json"},
                                                 {Format::Markdown, "md"},
                                                 {Format::Cases, "out"},
                                                 {Format::Tsv, "tsv"},
                                                 {Format::Latex, "tex"}}};
constexpr int kPlainKind = 1;
/// In the order of `ExportKind`. Each is stored in the settings, and proposed as the file's name.
const QStringList kExportNames = {"counts",    "estimates", "heat", "heat-estimate",
                                  "solutions", "groups",    "why",  "classes"};
/// Follows the stored name.
constexpr const char* kAsGrid = " grid";
constexpr int kMostTypedSolutions = 1'000'000'000;

/// Whose count it is, unless it is the true one.
QString noteOn(const ViewState& shown) {
    if (shown.program) return Tr::tr("by your program");
    return shown.isAltered() ? Tr::tr("by the broken search") : QString();
}

/// Any board is counted by the search that is on show. `count` is that search's, if it is known.
ExportItem itemFor(const SourceBoard& entry, const ViewState& shown, std::optional<Count> count) {
    CountRow row{entry.origin.name.isEmpty() ? std::to_string(entry.board.size())
                                             : entry.origin.name.toStdString(),
                 entry.board, count.value_or(0)};
    if (entry.otherReading) row.note = noteOnNoSolution(entry.board, entry.otherReading);
    if (shown.isAltered()) row.note = noteOn(shown).toStdString();
    return {row, count.has_value(), shown.rules, shown.program};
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
    if (boards.size() < 2) return warning;
    auto* job = new Job;
    job->setParent(warning);
    job->startUnwaited([warning, origins = documents.list.origins()](const Job::Run& run) {
        const auto changed = std::ranges::find_if(origins, &Origin::hasChangedSince);
        if (changed == origins.end()) return;
        run.post([warning, name = nameOf(changed->file)] {
            warning->setText(Tr::tr("“%1” has changed since the table was made.").arg(name));
            warning->show();
        });
    });
    return warning;
}

QString countsText(const ViewState& shown) {
    return shown.isAltered() ? Tr::tr("The number of solutions, %1").arg(noteOn(shown))
                             : Tr::tr("The number of solutions");
}

/// A bare name would promise that the file has these figures.
QString rowNameOf(const Document& document) {
    const DocumentState& work = document.work();
    const bool edited =
        work.origin.file.empty() ? work.content != work.stored : document.isModified();
    return edited && !work.origin.name.isEmpty() ? Tr::tr("%1 (edited)").arg(work.origin.name)
                                                 : work.origin.name;
}

/// What follows the board's name in a table, where the figures are not simply its solutions.
QString labelOf(ExportKind kind, const HeatFilter& filter) {
    QStringList words;
    if (filter.through)
        words << Tr::tr("queen on row %1, column %2")
                     .arg(filter.through->row + 1)
                     .arg(filter.through->column + 1);
    if (filter.since && isHeatMap(kind)) words << Tr::tr("Last change");
    return words.isEmpty() ? QString() : " (" + words.join("; ") + ')';
}

QString heatText(const HeatFilter& filter) {
    if (filter.since) return Tr::tr("The last change, square by square");
    return filter.through ? Tr::tr("The heat map through the chosen square")
                          : Tr::tr("The heat map, as numbers");
}

}  // namespace

ExportForm::ExportForm(const Workspace& workspace, const Documents& documents, HeatFilter filter,
                       ExportBoards boards, Preferences& preferences)
    : workspace_(workspace),
      documents_(documents),
      preferences_(preferences),
      filter_(std::move(filter)),
      form_(new QFormLayout(this)),
      kind_(new ChoiceBox),
      boards_(new QWidget),
      thisBoard_(new QRadioButton(Tr::tr("&This board"))),
      wholeTable_(new QRadioButton(
          Tr::tr("&All %1 opened boards").arg(countText(documents.list.boards().size())))),
      edits_(new QRadioButton(Tr::tr("The %1 &boards in the list of edits")
                                  .arg(countText(workspace.count.edits().entries().size())))),
      first_(numberBox("firstSize", Tr::tr("Smallest size"), 1, kMaxSize,
                       preferences.exportFirstSize())),
      last_(
          numberBox("lastSize", Tr::tr("Largest size"), 1, kMaxSize, preferences.exportLastSize())),
      mostSolutions_(numberBox("mostSolutions", {}, 0, kMostTypedSolutions,
                               preferences.exportMostSolutions())),
      format_(new ChoiceBox),
      grid_(new QCheckBox(Tr::tr("As a &grid, for a spreadsheet’s chart"))),
      answerFiles_(new QCheckBox(Tr::tr("&One NAME.out for each file, in a folder"))),
      onlyCounted_(new QCheckBox) {
    mostSolutions_->setSpecialValueText(Tr::tr("All of them"));
    mostSolutions_->setKeyboardTracking(true);
    format_->addItems({Tr::tr("CSV, for a spreadsheet"), Tr::tr("Plain text"), "JSON", "Markdown",
                       Tr::tr("Lines like “Case 1: 92”, for a judge"), "TSV", "LaTeX"});
    const auto lastKind = std::ranges::find_if(kFileKinds, [&](const FileKind& kind) {
        return preferences.exportSuffix() == kind.suffix;
    });
    if (lastKind != kFileKinds.end())
        format_->setCurrentIndex(static_cast<int>(lastKind - kFileKinds.begin()));

    form_->setContentsMargins({});
    addField(*form_, "exportKind", Tr::tr("&What"), kind_);
    form_->addRow(boards_);
    addField(*form_, "mostSolutions", Tr::tr("At &most"), mostSolutions_);
    addField(*form_, "exportFormat", Tr::tr("&Format"), format_);
    form_->addRow(grid_);
    grid_->setObjectName("heatGrid");
    grid_->setChecked(preferences.exportWhat().endsWith(kAsGrid));
    offerKinds();
    offerBoards(boards);
    offerTableChoices();
    if (boards == ExportBoards::Shown)
        choose(static_cast<ExportKind>(std::max<qsizetype>(
            0, kExportNames.indexOf(preferences.exportWhat().section(' ', 0, 0)))));
    // A list of estimates is exported as it stands.
    if (boards == ExportBoards::Edits && !workspace.count->count && workspace.count->estimate)
        choose(ExportKind::Estimates);
    followChoices([this] { showWhatApplies(); });
}

void ExportForm::followChoices(const std::function<void()>& update) {
    for (const QComboBox* box : {kind_, format_})
        connect(box, &QComboBox::currentIndexChanged, this, update);
    for (const QSpinBox* box : {first_, last_, mostSolutions_})
        connect(box, &QSpinBox::valueChanged, this, update);
    for (const QAbstractButton* button : findChildren<QAbstractButton*>())
        connect(button, &QAbstractButton::toggled, this, update);
    update();
}

void ExportForm::offerKinds() {
    const auto offer = [this](ExportKind kind, const QString& text) {
        kind_->addItem(text, static_cast<int>(kind));
    };
    offer(ExportKind::Counts, countsText(*workspace_.viewState));
    // All the others are of the true solutions, which an altered search need not find.
    if (workspace_.viewState->isAltered()) return;
    offer(ExportKind::Estimates, Tr::tr("An estimate of that number"));
    offer(ExportKind::Classes, Tr::tr("The number of groups by symmetry (classes)"));
    if (!workspace_.view.showsBoard()) return;
    if (workspace_.count->count == Count{0})
        return offer(ExportKind::Explanation, Tr::tr("Why there is none, as a board file"));
    offer(ExportKind::Heat, heatText(filter_));
    offer(ExportKind::HeatEstimate, Tr::tr("An estimate of that map"));
    offer(ExportKind::Solutions, filter_.through ? Tr::tr("The solutions through the chosen square")
                                                 : Tr::tr("The solutions"));
    offer(ExportKind::Groups, Tr::tr("One solution of each group by symmetry"));
}

void ExportForm::offerBoards(ExportBoards boards) {
    auto* sizes = new QRadioButton(Tr::tr("Empty boards, &sizes"));
    sizes->setObjectName("sizeRange");
    auto* grid = new QGridLayout(boards_);
    grid->setContentsMargins({});
    grid->addWidget(thisBoard_, 0, 0, 1, 4);
    grid->addWidget(wholeTable_, 1, 0, 1, 4);
    grid->addWidget(edits_, 2, 0, 1, 4);
    grid->addWidget(sizes, 3, 0);
    grid->addWidget(first_, 3, 1);
    grid->addWidget(plainLabel(Tr::tr("to")), 3, 2);
    grid->addWidget(last_, 3, 3);
    grid->addWidget(answerFiles_, 4, 0, 1, 4);
    grid->addWidget(onlyCounted_, 5, 0, 1, 4);
    grid->addWidget(unsavedWarning(documents_), 6, 0, 1, 4);
    edits_->setHidden(
        boards != ExportBoards::Edits &&
        (workspace_.count.edits().entries().size() < 2 || !workspace_.view.flags().editsBoard));
    wholeTable_->setHidden(documents_.list.boards().size() < 2);
    thisBoard_->setEnabled(workspace_.view.showsBoard() && !workspace_.count->halted);
    const std::array choices{thisBoard_->isEnabled() ? thisBoard_ : sizes, wholeTable_, edits_};
    choices.at(static_cast<int>(boards))->setChecked(true);
    for (QSpinBox* box : {first_, last_}) {
        box->setKeyboardTracking(true);
        connect(box, &QSpinBox::valueChanged, sizes, [sizes] { sizes->setChecked(true); });
    }
}

void ExportForm::offerTableChoices() {
    const BoardList& opened = documents_.list;
    const auto missing = std::ranges::count(opened.counts(), std::optional<Count>());
    answerFiles_->setObjectName("answerFiles");
    // A judge's answers are the true counts, as are those that the table has so far.
    const bool altered = workspace_.viewState->isAltered();
    answerFiles_->setHidden(altered || wholeTable_->isHidden() || opened.source().paths.empty());
    onlyCounted_->setObjectName("onlyCounted");
    onlyCounted_->setText(
        Tr::tr("&Leave out the boards that take long: %1").arg(countText(missing)));
    onlyCounted_->setHidden(altered || opened.counting() || missing == 0 ||
                            missing == std::ssize(opened.counts()));
    connect(answerFiles_, &QCheckBox::toggled, this, [this](bool on) {
        if (on && isTable(format())) format_->setCurrentIndex(kPlainKind);
    });
}

void ExportForm::showWhatApplies() {
    form_->setRowVisible(boards_, takesManyBoards(kind()));
    form_->setRowVisible(mostSolutions_, listsSolutions(kind()));
    form_->setRowVisible(grid_, isHeatMap(kind()));
    grid_->setEnabled(isTable(format()));
    form_->setRowVisible(format_, kind() != ExportKind::Explanation);
    for (QCheckBox* box : {answerFiles_, onlyCounted_}) {
        box->setEnabled(wholeTable_->isChecked() && kind() == ExportKind::Counts);
        if (!box->isEnabledTo(this)) box->setChecked(false);
    }
}

ExportKind ExportForm::kind() const {
    return static_cast<ExportKind>(kind_->currentData().toInt());
}

void ExportForm::choose(ExportKind kind) {
    kind_->setCurrentIndex(std::max(0, kind_->findData(static_cast<int>(kind))));
}

std::optional<ExportKind> ExportForm::estimateInstead() const {
    if (kind() == ExportKind::Heat) return ExportKind::HeatEstimate;
    if (kind() == ExportKind::Counts && !workspace_.viewState->isAltered())
        return ExportKind::Estimates;
    return std::nullopt;
}

void ExportForm::rememberChoices() {
    preferences_.exportWhat.set(kExportNames.at(static_cast<int>(kind())) +
                                (grid_->isChecked() ? kAsGrid : ""));
    preferences_.exportSuffix.set(kFileKinds.at(format_->currentIndex()).suffix);
    preferences_.exportMostSolutions.set(mostSolutions_->value());
    preferences_.exportFirstSize.set(first_->value());
    preferences_.exportLastSize.set(last_->value());
}

Format ExportForm::format() const {
    return kFileKinds.at(format_->currentIndex()).format;
}

FileChooser::Target ExportForm::target() const {
    const QString& what = kExportNames.at(static_cast<int>(kind()));
    const QString suffix = kFileKinds.at(format_->currentIndex()).suffix;
    if (kind() == ExportKind::Explanation)
        return {Tr::tr("Export"), what + ".in", Tr::tr("Boards"), {"in", "txt"}};
    return {Tr::tr("Export"), what + '.' + suffix, format_->currentText(), tableSuffixes(suffix)};
}

bool ExportForm::wantsSizes() const {
    return !thisBoard_->isChecked() && !wholeTable_->isChecked() && !edits_->isChecked();
}

bool ExportForm::wantsAnswerFiles() const {
    return answerFiles_->isChecked();
}

bool ExportForm::leavesOutSlowBoards() const {
    return onlyCounted_->isChecked();
}

ExportOrder ExportForm::order() const {
    const BoardList& opened = documents_.list;
    const ViewState& shown = *workspace_.viewState;
    ExportOrder order{.kind = kind(),
                      .filter = filter_,
                      .mostSolutions = static_cast<Count>(mostSolutions_->value()),
                      .grid = grid_->isChecked()};
    if (thisBoard_->isChecked() || !takesManyBoards(kind())) {
        order.items.push_back(itemOnShow());
        if (!takesManyBoards(kind()))
            order.items.back().row.name += labelOf(kind(), filter_).toStdString();
    } else if (wholeTable_->isChecked()) {
        for (std::size_t i = 0; i < opened.boards().size(); ++i)
            order.items.push_back(itemFor(opened.boards()[i], shown,
                                          shown.isAltered() ? std::nullopt : opened.counts()[i]));
    } else if (edits_->isChecked()) {
        for (const EditList::Entry& entry : workspace_.count.edits().entries()) {
            order.items.push_back(itemFor({.board = entry.board}, shown,
                                          shown.isAltered() ? std::nullopt : entry.count));
            order.items.back().row.name =
                workspace_.count.edits().nameOf(order.items.size() - 1).toStdString();
            if (!entry.count) order.items.back().estimate = entry.estimate;
        }
    } else {
        const int last = std::max(first_->value(), last_->value());
        for (int n = std::min(first_->value(), last_->value()); n <= last; ++n)
            order.items.push_back(itemFor({.board = Board(n)}, shown, std::nullopt));
    }
    for (ExportItem& item : order.items) item.counted = item.counted && usesKnownCounts();
    return order;
}

bool ExportForm::usesKnownCounts() const {
    // A count is no number of classes, and stands among estimates only in the list of edits.
    return kind() != ExportKind::Classes &&
           (kind() != ExportKind::Estimates || edits_->isChecked());
}

ExportItem ExportForm::itemOnShow() const {
    const std::vector<SourceBoard>& boards = documents_.list.boards();
    SourceBoard entry{.board = workspace_.viewState->board};
    if (!workspace_.view.flags().scripted && entry.board == documents_.board.board())
        entry.origin.name = rowNameOf(documents_.board);
    const auto asRead = std::ranges::find(boards, entry.board, &SourceBoard::board);
    if (asRead != boards.end()) entry.otherReading = asRead->otherReading;
    ExportItem item = itemFor(entry, *workspace_.viewState, workspace_.count->count);
    if (!item.counted) item.estimate = workspace_.count->estimate;
    return item;
}

}  // namespace bitqueens
