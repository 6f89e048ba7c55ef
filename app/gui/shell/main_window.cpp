#include "main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include "check_dialog.h"
#include "controls.h"
#include "focus_keys.h"
#include "language.h"
#include "menus/menus.h"
#include "present_bar.h"
#include "recovery_offer.h"
#include "search_page.h"
#include "table/reading_offer.h"
#include "top_bar.h"
#include "tr.h"
#include "transport_bar.h"

namespace bitqueens {

MainWindow::MainWindow(Session& session)
    : session_(session),
      appearance_(session.preferences, *this),
      saver_(session.documents, session.preferences, *this),
      opener_(session.documents, session.preferences, saver_) {
    build();
    setWindowIcon(QIcon(":/icons/bitqueens.png"));
    setAcceptDrops(true);
    setMinimumSize(900, 430);
    takeLastPlace();
    followAll(
        this, [this] { showTitle(); }, session.documents.board, session.documents.lesson,
        session.activities);
    connect(&session.stage.view, &View::changed, this, &MainWindow::followPresenting);
    connect(&session.preferences, &Preferences::languageChosen, this,
            [this] { languageChosen_ = true; });
    // Later, since the menu that asked is one of the parts.
    connect(&session.preferences, &Preferences::wordingChosen, this, &MainWindow::reword,
            Qt::QueuedConnection);
}

void MainWindow::takeLastPlace() {
    const bool restored = restoreGeometry(session_.preferences.windowGeometry());
    const QRect free = screen()->availableGeometry();
    const QSize room = free.size() - QSize(0, 30);
    if (!restored) return resize((room * 0.8).expandedTo({1366, 768}).boundedTo(room));
    // It was last on a larger screen, or at a smaller scale.
    if (isMaximized() || size() == size().boundedTo(free.size())) return;
    resize(size().boundedTo(room));
    move(free.topLeft());
}

void MainWindow::reword() {
    afterDialogs(this, [this] {
        // New names must not undo --lang.
        if (std::exchange(languageChosen_, false)) useLanguage(session_.preferences.language());
        build();
    });
}

// The parts refer to our members, so they go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

void MainWindow::start(const QStringList& arguments) {
    opener_.openArguments(arguments);
    offerRecovery(session_.documents, saver_);
}

void MainWindow::build() {
    delete takeCentralWidget();
    setMenuBar(new QMenuBar);
    setCentralWidget(new QWidget);

    Commands commands(*centralWidget());
    auto* sidePanels = new SidePanels(session_.stage.view, appearance_, centralWidget());
    const WindowParts parts{commands, appearance_, opener_, saver_, *sidePanels};
    const std::pair<const char*, QString> menus[] = {
        {"fileMenu", Tr::tr("&File")},   {"editMenu", Tr::tr("&Edit")},
        {"boardMenu", Tr::tr("&Board")}, {"searchMenu", Tr::tr("&Search")},
        {"teachMenu", Tr::tr("&Teach")}, {"lessonsMenu", Tr::tr("&Lessons")},
        {"viewMenu", Tr::tr("&View")},   {"helpMenu", Tr::tr("&Help")}};
    for (const auto& [name, title] : menus) commands.addMenu(*menuBar(), name, title);
    fillHelpMenu(commands);
    for (const auto fill : {fillFileMenu, fillEditMenu, fillBoardMenu, fillSearchMenu,
                            fillActivityMenus, fillViewMenu})
        fill(session_, parts);
    const auto openBoard = [this](const QMimeData& board) {
        session_.activities.switchToFirst();
        opener_.open(board);
    };
    addCheckCommand(
        commands, commands.menu("teachMenu"),
        {session_.checking, session_.preferences, appearance_, saver_.chooser, openBoard});

    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TopBar(session_.stage, session_.activities, session_.documents.board,
                                 appearance_, commands, centralWidget()));
    QLabel* warning = plainLabel(Tr::tr("The settings cannot be written, so your program and your "
                                        "ticks will be gone when you quit."),
                                 "warning");
    warning->setObjectName("settingsWarning");
    warning->setWordWrap(true);
    column->addWidget(warning);
    followAll(
        warning,
        [this, warning] {
            warning->setHidden(session_.preferences.canBeStored() ||
                               session_.stage.view.presenting());
        },
        session_.preferences, session_.stage.view);
    addOfferForShownBoard(*column, session_.stage.onShow, session_.stage.count,
                          session_.documents.list, opener_);
    addPages(*column, parts);
    new FocusKeys(centralWidget());
    new PresentBar(session_.stage, appearance_, commands, centralWidget());
    menuBar()->setVisible(!appearance_.presenting());
}

void MainWindow::addPages(QBoxLayout& column, const WindowParts& parts) {
    QWidget* shared = new SearchPage(session_.stage, session_.activities, appearance_);
    auto* row = new QHBoxLayout;
    column.addLayout(row, 1);
    row->addWidget(shared, 1);
    std::map<const Activity*, QWidget*> pages;
    for (Activity* activity : session_.activities.all()) {
        QWidget* own = activity->makePage(parts);
        if (own != nullptr) row->addWidget(own, 1);
        pages[activity] = own != nullptr ? own : shared;
    }
    row->addWidget(&parts.sidePanels);
    auto* transport = new TransportBar(session_.stage.playback, appearance_, parts.commands);
    column.addWidget(transport);
    const View& view = session_.stage.view;
    followAll(
        transport,
        [this, pages, transport, &view] {
            for (const auto& [activity, page] : pages)
                page->setVisible(page == pages.at(&session_.activities.current()));
            transport->setVisible(view.manner().showsSearch && view.showsBoard() &&
                                  !view.manner().isGuided() && !view.presenting());
        },
        session_.activities, view);
}

void MainWindow::followPresenting() {
    const bool presenting = session_.stage.view.presenting();
    if (presenting == appearance_.presenting()) return;
    if (presenting) session_.preferences.setWindowGeometry(saveGeometry());
    appearance_.setPresenting(presenting);
    menuBar()->setVisible(!presenting);
    centralWidget()->setFocus();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void MainWindow::showTitle() {
    const Document* document = session_.activities.current().document();
    // Qt reads [*] as the place of the mark, and a doubled one as those three characters.
    QString name = document != nullptr ? document->origin().name : QString();
    setWindowTitle(name.isEmpty() ? "BitQueens[*]"
                                  : name.replace("[*]", "[*][*]") + "[*] – BitQueens");
    setWindowModified(document != nullptr && document->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    Documents& documents = session_.documents;
    event->setAccepted(mayClose_ ||
                       (!documents.board.isModified() && !documents.lesson.isModified()));
    if (event->isAccepted()) {
        if (!appearance_.presenting()) session_.preferences.setWindowGeometry(saveGeometry());
        for (Document* document : {&documents.board, &documents.lesson}) document->abandon();
        for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) dialog->hide();
        return;
    }
    if (QApplication::activeModalWidget() != nullptr) return;
    saver_.offerToSave(documents.board, [this] {
        saver_.offerToSave(session_.documents.lesson, [this] {
            mayClose_ = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    });
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    appearance_.fitTo(event->size());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (!session_.checking.chooseProgramsIn(*event->mimeData()))
        return opener_.open(*event->mimeData());
    Commands(*centralWidget()).action("checkProgram")->trigger();
}

}  // namespace bitqueens
