#include "gui/shell/menus.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QRandomGenerator>

#include "generate/generate.h"
#include "gui/common/controls.h"
#include "gui/common/follow.h"
#include "gui/common/text.h"
#include "gui/documents/document.h"
#include "gui/documents/saver.h"
#include "gui/export/export_dialog.h"
#include "gui/export/picture_dialog.h"
#include "gui/shell/board_table.h"

namespace bitqueens {
namespace {

constexpr int kUsualPercent = 20;

/// Asks for a share and a seed, and replaces the board with one blocked at random.
void askForRandomBlocks(Document& document, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("randomBlocksDialog");
    dialog->setWindowTitle(Tr::tr("Random Blocks"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    const QString shareLabel = Tr::tr("Squares &blocked");
    const QString seedLabel = Tr::tr("See&d");
    QSpinBox* share = numberBox("blockedShare", shareLabel, 0, 100, kUsualPercent);
    share->setSuffix("%");
    QSpinBox* seed = numberBox("blockSeed", seedLabel, 0, kLargestTypedSeed,
                               QRandomGenerator::global()->bounded(kLargestTypedSeed));
    seed->setToolTip(Tr::tr("The same seed gives the same board."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("blockAtRandom");

    auto* form = new QFormLayout(dialog);
    form->addRow(shareLabel, share);
    form->addRow(seedLabel, seed);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(
        buttons, &QDialogButtonBox::accepted, dialog, [dialog, &document, share, seed] {
            // On macOS a click leaves the focus, and so the typing, where it was.
            for (QSpinBox* box : {share, seed}) box->interpretText();
            document.edit(randomlyBlocked(document.board().size(), share->value(), seed->value()));
            dialog->accept();
        });
    dialog->open();
}

void addOpening(QMenu* menu, Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    Opener& opener = parts.opener;
    commands.add(menu, {"open", Tr::tr("&Open…"), {QKeySequence::Open}},
                 [&] { opener.chooseAndOpen(); });
    commands.add(menu, {"openFolder", Tr::tr("Open a &Folder…")},
                 [&] { opener.chooseAndOpenFolder(); });
    QMenu* recent = menu->addMenu(Tr::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&, recent] {
        recent->clear();
        for (const QString& file : session.preferences.recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(file).replace("&", "&&"),
                              [&, file] { opener.open(toPaths({file})); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    commands.add(menu, {"recover", Tr::tr("Recover &Unsaved Work…")}, [&, &saver = parts.saver] {
        if (!offerRecovery(session.documents, saver))
            showNotice(saver.dialogParent(), Tr::tr("No unsaved work was left behind."));
    });
}

void addTable(QMenu* menu, Session& session, const WindowParts& parts) {
    BoardList& list = session.documents.list;
    ViewOptions& view = session.workspace.view;
    QAction* action =
        parts.commands.add(menu, {"table", Tr::tr("&Table of Opened Boards"), {{"Ctrl+T"}}},
                           [&view] { view.showSidePanel(BoardTable::kName); });
    observe(action, {{list, &BoardList::replaced}}, [&list, &view, action] {
        action->setEnabled(list.boards().size() > 1);
        if (view.sidePanel() == BoardTable::kName && !action->isEnabled()) view.showSidePanel({});
    });
    QObject::connect(&list, &BoardList::opened, action, [&list, action] {
        list.startCounting();
        action->trigger();
    });
}

void addSaving(QMenu* menu, Session& session, const WindowParts& parts) {
    const auto saveBy = [&session, &saver = parts.saver](auto how) {
        return [&session, &saver, how] {
            if (Document* document = session.modes.current().document())
                return (saver.*how)(*document, [] {});
            showNotice(saver.dialogParent(), Tr::tr("There is nothing of yours to save on this "
                                                    "board. What you type is kept by itself."));
        };
    };
    parts.commands.add(menu, {"save", Tr::tr("&Save"), {QKeySequence::Save}}, saveBy(&Saver::save));
    parts.commands.add(menu, {"saveAs", Tr::tr("Save &As…"), {{"Ctrl+Shift+S"}}},
                       saveBy(&Saver::saveAs));
}

void addExports(QMenu* menu, Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QWidget* window = commands.window();
    Workspace& workspace = session.workspace;
    FileChooser& chooser = parts.saver.chooser;
    const auto picture = [&, &appearance = parts.appearance] {
        return pictureOnShow(workspace, session.modes.current(), appearance.theme());
    };
    const auto exportFigures = [&, picture, window](ExportBoards boards) {
        return [&, picture, window, boards] {
            auto* form = new ExportForm(workspace, session.documents, picture().analysis.filter,
                                        boards, session.preferences);
            (new ExportDialog(form, workspace.maps, session.documents, chooser, window))->open();
        };
    };
    enable({commands.add(menu, {"export", Tr::tr("&Export…"), {{"Ctrl+E"}}},
                         exportFigures(ExportBoards::Shown))},
           workspace.view, [&workspace] { return workspace.view.showsBoard(); });
    QAction* exportAll =
        commands.add(nullptr, {"exportListed", {}}, exportFigures(ExportBoards::Opened));
    commands.add(nullptr, {"exportEditList", {}}, exportFigures(ExportBoards::Edits));
    parts.sidePanels.add(BoardTable::kName, [&, &opener = parts.opener, exportAll] {
        return new BoardTable(session.documents, opener, exportAll);
    });

    commands.add(menu, {"exportPicture", Tr::tr("Export P&icture or GIF…")}, [&, picture, window] {
        workspace.playback.pause();
        const bool secret = session.documents.board.hidesAnswer() &&
                            !workspace.view.flags().scripted && workspace.view.showsBoard();
        (new PictureDialog(picture(), workspace.playback.index(), secret, session.preferences,
                           chooser, window))
            ->open();
    });
    QAction* copy = commands.add(commands.menu("windowKeys"),
                                 {"copyPicture", Tr::tr("Cop&y Picture"), {{"Ctrl+C"}}}, {});
    auto* job = new Job;
    job->setParent(copy);
    QObject::connect(copy, &QAction::triggered, job, [job, picture, window] {
        job->start([window, now = picture()](const Job::Run& run) {
            run.post([window, image = imageOf(drawingOf(now))] {
                QGuiApplication::clipboard()->setImage(image);
                showNotice(window, Tr::tr("Copied the picture."));
            });
        });
    });
}

void fillFileMenu(Session& session, const WindowParts& parts) {
    QMenu* menu = parts.commands.menu("fileMenu");
    addOpening(menu, session, parts);
    addTable(menu, session, parts);
    addSaving(menu, session, parts);
    menu->addSeparator();
    addExports(menu, session, parts);
    menu->addSeparator();
    parts.commands.add(menu, {"quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}},
                       [window = parts.commands.window()] { window->close(); });
}

void fillEditMenu(Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("editMenu");
    Workspace& workspace = session.workspace;
    Document& document = session.documents.board;
    QUndoStack& history = document.history();
    QAction* undo = commands.add(menu, {"undo", Tr::tr("&Undo"), {QKeySequence::Undo}},
                                 [&] { history.undo(); });
    QAction* redo = commands.add(menu, {"redo", Tr::tr("&Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}},
                                 [&] { history.redo(); });

    menu->addSeparator();
    QAction* copy = commands.add(menu, {"copyBoard", Tr::tr("Copy the Board as &Text")}, [&] {
        QApplication::clipboard()->setText(
            QString::fromStdString(writeBoard(workspace.viewState->board)));
    });
    QAction* paste = commands.add(
        menu, {"paste", Tr::tr("P&aste a Board"), {QKeySequence::Paste}}, [&opener = parts.opener] {
            if (const QMimeData* data = QApplication::clipboard()->mimeData()) opener.open(*data);
        });
    QMenu* keys = commands.menu("boardKeys");
    commands.addChoice(keys, "tool",
                       {{"blockTool", Tr::tr("Click to &Block"), {{"B"}}, Tr::tr("Block")},
                        {"pinTool", Tr::tr("Click to &Pin a Queen"), {{"Q"}}, Tr::tr("Pin queen")}},
                       [&](int tool) { workspace.brush.setTool(static_cast<Tool>(tool)); });
    tick(commands.choice("tool"), workspace.brush, [&] { return workspace.brush.tool(); });
    const auto resizeBy = [&](int change) {
        return [&document, change] {
            const Board& board = document.board();
            document.edit(board.resized(std::clamp(board.size() + change, 1, kMaxSize)));
        };
    };
    commands.add(keys, {"larger", Tr::tr("&Larger Board"), {{"]"}}}, resizeBy(+1));
    commands.add(keys, {"smaller", Tr::tr("&Smaller Board"), {{"["}}}, resizeBy(-1));
    QAction* clear =
        commands.add(menu, {"clear", Tr::tr("&Clear Board"), {{"Ctrl+L"}}, Tr::tr("Clear")},
                     [&] { workspace.brush.clear(); });

    const ViewOptions& view = workspace.view;
    enable(keys->actions() << clear, view, [&] { return view.editable(); });
    enable({undo}, view, [&] { return view.editable() && history.canUndo(); });
    enable({redo}, view, [&] { return view.editable() && history.canRedo(); });
    // Like a drop, it asks about a lock.
    enable({paste}, view, [&] { return view.flags().editsBoard; });
    enable({copy}, view, [&] { return view.showsBoard(); });
}

void addExamples(QMenu* menu, Document& document, const WindowParts& parts) {
    // Each is named after its file.
    const QList<Commands::Spec> examples{
        {"five-blocks", Tr::tr("Five Blocks")},
        {"two-pins", Tr::tr("Two Pins, Two Solutions")},
        {"pinwheel", Tr::tr("Pinwheel: the Same After a Quarter Turn")},
        {"no-diagonals", Tr::tr("Both Long Diagonals Blocked")},
        {"crowded-rows", Tr::tr("No Solution: Three Rows Share Two Columns")},
        {"no-plain-reason", Tr::tr("No Solution, and No Plain Reason")},
        {"crowded-large", Tr::tr("A Crowded 24×24")},
        {"blocked-corner", Tr::tr("64×64 with a 33×32 Corner Blocked")}};
    for (const Commands::Spec& example : examples) {
        parts.commands.add(menu, example, [&document, &saver = parts.saver, name = example.name] {
            saver.beforeReplacing(document,
                                  [&document, name] { document.open({exampleBoard(name)}); });
        });
    }
}

void fillBoardMenu(Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("boardMenu");
    Document& document = session.documents.board;
    commands.add(menu, {"randomBlocks", Tr::tr("Random &Blocks…")},
                 [&document, window = commands.window()] { askForRandomBlocks(document, window); });
    commands.add(menu, {"invert", Tr::tr("&Invert")},
                 [&document] { document.edit(inverted(document.board())); });
    QMenu* examples = menu->addMenu(Tr::tr("&Examples"));
    addExamples(examples, document, parts);
    const ViewOptions& view = session.workspace.view;
    enable(menu->actions() + examples->actions(), view, [&view] { return view.editable(); });
}

/// Clickers send any of these keys. In front of a class, and in a lesson, all go on or back.
void shareClickerKeys(const Commands& commands, const ViewOptions& view) {
    using Keys = QList<QKeySequence>;
    const std::tuple<const char*, Keys, Keys> usualAndClicking[] = {
        {"play", {{"Space"}, {"P"}}, {{"P"}}},
        {"forward", {{"Right"}}, {}},
        {"back", {{"Left"}}, {}},
        {"faster", {{"Up"}}, {}},
        {"slower", {{"Down"}}, {}},
        {"next", {{"PgDown"}}, {{"PgDown"}, {"Right"}, {"Down"}, {"Space"}}},
        {"previous", {{"PgUp"}}, {{"PgUp"}, {"Left"}, {"Up"}}}};
    for (const auto& entry : usualAndClicking) {
        QAction* action = commands.action(std::get<0>(entry));
        observe(action, {view}, [&view, action, entry] {
            const bool clicking = view.presenting() || view.flags().isGuided();
            action->setShortcuts(clicking ? std::get<2>(entry) : std::get<1>(entry));
        });
    }
}

void addSearchKeys(Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("searchKeys");
    Playback& playback = session.workspace.playback;
    LiveCount& count = session.workspace.count;
    ViewOptions& view = session.workspace.view;
    commands.add(menu, {"play", Tr::tr("&Play or Pause")},
                 [&] { playback.running() ? playback.pause() : playback.play(); });
    commands.add(menu, {"forward", Tr::tr("Step &Forward"), {}, Tr::tr("Step")},
                 [&] { playback.stepForward(); });
    commands.add(menu, {"back", Tr::tr("Step &Back"), {}, Tr::tr("Back")},
                 [&] { playback.stepBack(); });
    commands.add(menu, {"next", Tr::tr("&Next, on a Clicker")},
                 [&] { session.modes.current().next(); });
    commands.add(menu, {"previous", Tr::tr("P&revious, on a Clicker")},
                 [&] { session.modes.current().previous(); });
    commands.add(menu, {"stepOver", Tr::tr("Step O&ver a Call"), {{"O"}}},
                 [&] { playback.stepOver(); });
    commands.add(menu, {"stepOut", Tr::tr("Step Ou&t of This Call"), {{"U"}}},
                 [&] { playback.stepOut(); });
    commands.add(menu, {"deadEnd", Tr::tr("Run to the Next &Dead End"), {{"D"}}},
                 [&] { playback.toNextDeadEnd(); });
    commands.add(menu, {"toStart", Tr::tr("To the &Start"), {{"Home"}}},
                 [&] { playback.toStart(); });
    commands.add(menu, {"toEnd", Tr::tr("To the &End"), {{"End"}}}, [&] { playback.toEnd(); });
    commands.addChoice(menu, "stepSize",
                       {{"byOperator", Tr::tr("Step by &Operator"), {{"1"}}, Tr::tr("Operator")},
                        {"byLine", Tr::tr("Step by &Line"), {{"2"}}, Tr::tr("Line")},
                        {"byQueen", Tr::tr("Step by &Queen"), {{"3"}}, Tr::tr("Queen")},
                        {"bySolution", Tr::tr("Step by Sol&ution"), {{"4"}}, Tr::tr("Solution")}},
                       [&](int size) { playback.setStepSize(static_cast<StepSize>(size)); });
    tick(commands.choice("stepSize"), {playback, &Playback::controlsChanged},
         [&] { return playback.stepSize(); });
    commands.add(menu, {"faster", Tr::tr("F&aster")},
                 [&] { playback.setSpeed(playback.speed() + 2); });
    commands.add(menu, {"slower", Tr::tr("Slo&wer")},
                 [&] { playback.setSpeed(playback.speed() - 2); });
    shareClickerKeys(commands, view);
    // In Explore the search is out of sight, and the gallery needs its keys.
    enable(menu->actions(), view, [&] { return view.flags().showsSearch; });
    for (const char* name : {"byQueen", "bySolution", "stepOver", "stepOut", "deadEnd"}) {
        QAction* action = commands.action(name);
        observe(action, {view}, [action, &view] { action->setVisible(view.showsBoard()); });
    }
    commands.add(menu, {"toggleCount", Tr::tr("Start or Stop the Exact &Count"), {{"Ctrl+R"}}},
                 [&] { count->running ? count.stop() : count.countExactly(); });
    commands.add(menu, {"escape", Tr::tr("Pause, or Leave Full Screen"), {{"Esc"}}}, [&] {
        playback.pause();
        if (view.presenting()) view.setPresenting(false);
    });
}

void fillPanelsMenu(QMenu* menu, Commands& commands, ViewOptions& view) {
    const std::pair<Panel, Commands::Spec> switches[] = {
        {Panel::Bits, {"showBits", Tr::tr("&Bits")}},
        {Panel::Workbench, {"showWorkbench", Tr::tr("&Workbench, When Stepping by Operator")}},
        {Panel::Code, {"showCode", Tr::tr("&Code")}},
        {Panel::Sentence, {"showSentence", Tr::tr("&Sentence")}},
        {Panel::Stack, {"showStack", Tr::tr("Call St&ack")}},
        {Panel::Tree, {"showTree", Tr::tr("Search &Tree")}}};
    for (const auto& entry : switches) {
        const Panel panel = entry.first;
        tick(commands.addSwitch(menu, entry.second,
                                [&, panel](bool on) { view.showPanel(panel, on); }),
             view, [&, panel] { return view.shows(panel); });
    }
}

void addPresenting(QMenu* menu, Commands& commands, Session& session) {
    Preferences& preferences = session.preferences;
    ViewOptions& view = session.workspace.view;
    Document& board = session.documents.board;
    QMenu* keys = commands.menu("windowKeys");
    QAction* present =
        commands.addSwitch(keys, {"present", Tr::tr("&Present in Full Screen"), {{"F11"}}},
                           [&](bool on) { view.setPresenting(on); });
    observe(present, {view}, [&, present] {
        present->setChecked(view.presenting());
        present->setIconText(view.presenting() ? Tr::tr("Leave full screen") : Tr::tr("Present"));
    });
    // A clicker's start button sends one of these, and may be pressed twice.
    commands.add(keys, {"startPresenting", Tr::tr("Start Presenting"), {{"F5"}, {"Shift+F5"}}},
                 [&] {
                     if (!view.presenting()) view.setPresenting(true);
                 });
    tick(commands.addSwitch(
             commands.menu("boardKeys"),
             {"lock", Tr::tr("Loc&k the Board"), {{"Ctrl+K"}}, Tr::tr("Board locked")},
             [&](bool on) { board.setLocked(on); }),
         board, [&] { return board.isLocked(); });
    commands.add(menu, {"largerText", Tr::tr("L&arger Text"), {{"Ctrl++"}, {"Ctrl+="}}},
                 [&] { preferences.textSize.set(preferences.textSize() + 10); });
    commands.add(menu, {"smallerText", Tr::tr("&Smaller Text"), {{"Ctrl+-"}}},
                 [&] { preferences.textSize.set(preferences.textSize() - 10); });
    commands.add(keys, {"normalText", Tr::tr("&Normal Text"), {{"Ctrl+0"}}},
                 [&] { preferences.textSize.set(100); });
}

void fillViewMenu(Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    QMenu* menu = commands.menu("viewMenu");
    Workspace& workspace = session.workspace;
    Preferences& preferences = session.preferences;
    addPresenting(menu, commands, session);
    fillPanelsMenu(menu->addMenu(Tr::tr("Pan&els")), commands, workspace.view);
    tick(commands.addSwitch(
             menu, {"bit0Left", Tr::tr("Bit 0 on the &Left, as in Contest Programs")},
             [&](bool on) { workspace.setBitOrder(on ? BitOrder::Left : BitOrder::Right); }),
         workspace.viewState, [&] { return workspace.viewState->rules.bit0 == BitOrder::Left; });
    QMenu* keys = commands.menu("boardKeys");
    commands.add(keys, {"zoomIn", Tr::tr("Zoom &In on the Board"), {{"+"}, {"="}}},
                 [&] { emit workspace.view.zoomRequested(1.5); });
    commands.add(keys, {"zoomOut", Tr::tr("Zoom &Out"), {{"-"}}},
                 [&] { emit workspace.view.zoomRequested(1 / 1.5); });
    menu->addSeparator();
    commands.addChoice(
        menu->addMenu(Tr::tr("&Colours")), "colors",
        {{"systemColors", Tr::tr("As the &System")},
         {"lightColors", Tr::tr("&Light")},
         {"darkColors", Tr::tr("&Dark")}},
        [&](int scheme) { preferences.colorScheme.set(static_cast<ColorScheme>(scheme)); });
    tick(commands.choice("colors"), preferences, [&] { return preferences.colorScheme(); });
    // These names are never translated: they are for someone who cannot read the present language.
    commands.addChoice(menu->addMenu("Lan&guage / 语言"), "language",
                       {{"english", "&English"}, {"chinese", "简体中文(&C)"}},
                       [&](int choice) { preferences.language.set(languages().at(choice)); });
    tick(commands.choice("language"), preferences,
         [] { return languages().indexOf(toQString(currentLanguage())); });
}

void addModes(Session& session, const WindowParts& parts) {
    Modes& modes = session.modes;
    QList<Mode*> tabs;
    QList<Commands::Spec> specs;
    for (Mode* mode : modes.all()) {
        if (!mode->tab()) continue;
        tabs << mode;
        specs << mode->tab().value();
        specs.last().keys = {QString("Ctrl+%1").arg(tabs.size())};
    }
    parts.commands.addChoice(parts.commands.menu("windowKeys"), "tabs", specs,
                             [&modes, tabs](int tab) { modes.switchTo(*tabs[tab]); });
    tick(parts.commands.choice("tabs"), modes,
         [&modes, tabs] { return std::max<qsizetype>(tabs.indexOf(&modes.current()), 0); });
}

}  // namespace

void fillMenus(QMenuBar& bar, Session& session, const WindowParts& parts) {
    Commands& commands = parts.commands;
    commands.addMenu(bar, "fileMenu", Tr::tr("&File"));
    commands.addMenu(bar, "editMenu", Tr::tr("&Edit"));
    commands.addMenu(bar, "boardMenu", Tr::tr("&Board"));
    commands.addMenu(bar, "teachMenu", Tr::tr("&Teach"));
    commands.addMenu(bar, "viewMenu", Tr::tr("&View"));
    commands.addMenu(bar, "helpMenu", Tr::tr("&Help"));
    commands.addKeyGroup("searchKeys", Tr::tr("The search"));
    commands.addKeyGroup("boardKeys", Tr::tr("The board"));
    commands.addKeyGroup("windowKeys", Tr::tr("The window"));
    for (const auto fill :
         {addModes, fillFileMenu, fillEditMenu, fillBoardMenu, addSearchKeys, fillViewMenu})
        fill(session, parts);
    for (Mode* mode : session.modes.all()) mode->addCommands(parts);
    fillHelpMenu(commands);
}

Picture pictureOnShow(const Workspace& workspace, const Mode& mode, const Theme& theme) {
    Picture picture{.board = workspace.viewState->board,
                    .moment = {workspace.playback.execution().clone(), workspace.playback.tally()},
                    .stepSize = workspace.playback.stepSize(),
                    .theme = theme,
                    .altered = workspace.viewState->isAltered(),
                    .asked = workspace.snapshotOptions().asked};
    mode.addToPicture(picture);
    return picture;
}

Board exampleBoard(const QString& name) {
    QFile file(":/boards/" + name + ".in");
    if (!file.open(QIODevice::ReadOnly))
        throw std::invalid_argument("no example is called " + name.toStdString());
    return std::get<std::vector<ReadBoard>>(readBoards(file.readAll().toStdString())).front().board;
}

}  // namespace bitqueens
