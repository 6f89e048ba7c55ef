#include "main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include "board_sizes.h"
#include "common/dialogs.h"
#include "common/focus_keys.h"
#include "error_sentences.h"
#include "explore/explore_page.h"
#include "files/reading_offer.h"
#include "language.h"
#include "menus/board_menu.h"
#include "menus/edit_menu.h"
#include "menus/file_menu.h"
#include "menus/help_menu.h"
#include "menus/lessons_menu.h"
#include "menus/search_menu.h"
#include "menus/teach_menu.h"
#include "menus/view_menu.h"
#include "top_bar.h"
#include "tr.h"
#include "watch/transport_bar.h"
#include "watch/watch_page.h"

namespace bitqueens {

MainWindow::MainWindow(Session& session)
    : session_(session),
      appearance_(session, *this),
      files_(session, *this, [this](const QString& lesson) { editor().open(lesson); }) {
    build();
    setWindowIcon(QIcon(":/icons/bitqueens.png"));
    setAcceptDrops(true);
    setMinimumSize(960, 600);
    if (!restoreGeometry(session.preferences.windowGeometry())) {
        const QSize room = screen()->availableSize() - QSize(0, 30);
        resize((room * 0.8).expandedTo({1366, 768}).boundedTo(room));
    }
    follow(session.document, &Document::fileChanged, this, [this] { showTitle(); });
    connect(&session, &Session::viewChanged, this, &MainWindow::followPresenting);
}

// The parts refer to our members, so they go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

void MainWindow::build() {
    delete takeCentralWidget();
    setMenuBar(new QMenuBar);
    setCentralWidget(new QWidget);

    auto* watch = new WatchPage(session_, appearance_);
    auto* explore = new ExplorePage(session_, appearance_);
    Commands commands(*centralWidget());
    const auto menu = [this](const QString& title) { return menuBar()->addMenu(title); };
    fillFileMenu(menu(Tr::tr("&File")), commands, session_, files_, appearance_);
    fillEditMenu(menu(Tr::tr("&Edit")), commands, session_, files_);
    fillBoardMenu(menu(Tr::tr("&Board")), commands, session_, appearance_);
    fillSearchMenu(menu(Tr::tr("&Search")), commands, session_);
    fillTeachMenu(menu(Tr::tr("&Teach")), commands, session_, appearance_);
    fillLessonsMenu(menu(Tr::tr("&Lessons")), commands, session_,
                    [this]() -> LessonEditor& { return editor(); });
    fillViewMenu(menu(Tr::tr("&View")), commands, session_,
                 [this](const QString& language) { switchLanguage(language); });
    fillHelpMenu(menu(Tr::tr("&Help")), commands);

    auto* transport = new TransportBar(session_.playback, appearance_, commands);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TopBar(session_, appearance_, commands));
    ReadingOffer* offer = offerForShownBoard(session_, files_);
    column->addWidget(offer);
    offer->refresh();
    column->addWidget(watch, 1);
    column->addWidget(explore, 1);
    column->addWidget(transport);
    follow(session_, &Session::viewChanged, transport, [this, watch, explore, transport] {
        watch->setHidden(session_.exploring());
        explore->setHidden(!session_.exploring());
        transport->setHidden(session_.exploring() || session_.panels().contains(Panel::Sandbox));
    });
    new FocusKeys(centralWidget());
}

void MainWindow::switchLanguage(const QString& language) {
    session_.preferences.setLanguage(language);
    // Later, since the menu that asked is one of the parts.
    QTimer::singleShot(0, this, [this, language] {
        useLanguage(language);
        build();
        if (editor_ != nullptr && editor_->mayDiscard()) delete std::exchange(editor_, nullptr);
    });
}

void MainWindow::followPresenting() {
    if (presenting_ == session_.presenting()) return;
    presenting_ = session_.presenting();
    if (presenting_) session_.preferences.setWindowGeometry(saveGeometry());
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting_));
}

LessonEditor& MainWindow::editor() {
    if (editor_ == nullptr) editor_ = new LessonEditor(session_, this);
    return *editor_;
}

void MainWindow::openArguments(const QStringList& arguments) {
    if (arguments.size() == 1) return openArgument(arguments.first());
    if (arguments.isEmpty()) return;
    const std::optional<BoardSource> sizes = sourceOfSizes(arguments);
    sizes ? session_.opened.read(*sizes) : files_.open(arguments);
}

void MainWindow::openArgument(const QString& argument) {
    const std::string text = argument.toStdString();
    const std::optional<SizeRange> sizes = parseSizes(text);
    if (sizes && sizes->first == sizes->last) {
        session_.document.open({.board = Board(sizes->first)});
        session_.document.history().clear();
    } else if (sizes) {
        session_.opened.read(sourceOfSizes({argument}).value());
    } else if (looksLikeSizes(text) && !QFileInfo::exists(argument)) {
        showError(this, Tr::tr("Cannot open “%1”.").arg(argument),
                  describeError({.cause = ReadError::Cause::BadSize, .text = text}));
    } else {
        files_.open({argument});
    }
}

void MainWindow::showTitle() {
    const QString name = session_.document.name();
    setWindowTitle(name.isEmpty() ? "BitQueens[*]" : name + "[*] – BitQueens");
    setWindowModified(session_.document.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard() && (editor_ == nullptr || editor_->mayDiscard()));
    if (event->isAccepted() && !presenting_) session_.preferences.setWindowGeometry(saveGeometry());
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    appearance_.fitTo(event->size());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.open(*event->mimeData());
}

}  // namespace bitqueens
