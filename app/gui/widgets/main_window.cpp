#include "main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include "dialogs.h"
#include "error_sentences.h"
#include "focus_keys.h"
#include "menus.h"
#include "top_bar.h"
#include "tr.h"
#include "transport_bar.h"
#include "watch_page.h"

namespace bitqueens {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

}  // namespace

MainWindow::MainWindow(Session& session)
    : session_(session), appearance_(session.preferences, *this), files_(session, *this) {
    auto* watch = new WatchPage(session, appearance_);
    Commands commands(*this);
    fillFileMenu(menuBar()->addMenu(Tr::tr("&File")), commands, session, files_);
    fillEditMenu(menuBar()->addMenu(Tr::tr("&Edit")), commands, session, watch->stage());
    fillSearchMenu(menuBar()->addMenu(Tr::tr("&Search")), commands, session);
    fillViewMenu(menuBar()->addMenu(Tr::tr("&View")), commands, session, watch->stage());
    fillHelpMenu(menuBar()->addMenu(Tr::tr("&Help")), commands);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TopBar(session, appearance_, commands));
    column->addWidget(watch, 1);
    column->addWidget(new TransportBar(session.playback, appearance_, commands));
    new FocusKeys(centralWidget());

    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setMinimumSize(960, 600);
    if (!restoreGeometry(session.preferences.windowGeometry())) {
        const QSize room = screen()->availableSize() - QSize(0, 30);
        resize((room * 0.8).expandedTo({1366, 768}).boundedTo(room));
    }
    connect(&session.document, &Document::fileChanged, this, &MainWindow::showTitle);
    showTitle();
}

// The parts refer to our members, so they go first.
MainWindow::~MainWindow() {
    delete centralWidget();
}

void MainWindow::openArgument(const QString& argument) {
    bool isNumber = false;
    const int size = argument.toInt(&isNumber);
    if (!isNumber) {
        files_.open(argument);
    } else if (size >= 1 && size <= kMaxSize) {
        session_.document.open(Board(size), {});
        session_.document.history().clear();
    } else {
        showError(
            this, Tr::tr("Cannot open “%1”.").arg(argument),
            describeError({.cause = ReadError::Cause::BadSize, .text = argument.toStdString()}));
    }
}

void MainWindow::showTitle() {
    const QString name = QFileInfo(session_.document.file()).fileName();
    setWindowTitle(name.isEmpty() ? "BitQueens[*]" : name + "[*] – BitQueens");
    setWindowModified(session_.document.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard());
    if (event->isAccepted()) session_.preferences.setWindowGeometry(saveGeometry());
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    appearance_.fitTo(event->size());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.open(droppedFile(*event));
}

}  // namespace bitqueens
