#include "gui/shell/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QObject>
#include <QScreen>

#include "gui/check/check_dialog.h"
#include "gui/common/controls.h"
#include "gui/common/drive.h"
#include "gui/common/follow.h"
#include "gui/common/prose.h"
#include "gui/common/text.h"
#include "gui/documents/saver.h"
#include "gui/shell/bars.h"
#include "gui/shell/board_table.h"
#include "gui/shell/menus.h"
#include "gui/views/timeline/transport_bar.h"

namespace bitqueens {
namespace {

/// Space and the arrows drive the search from anywhere in the window. A control that was reached
/// with Tab needs them for itself, so this gives them back to it, until Escape or a click.
class FocusKeys : public QObject {
public:
    /// `home` holds the focus while no control does.
    explicit FocusKeys(QWidget* home) : QObject(home), home_(home) {
        home->setFocusPolicy(Qt::ClickFocus);
        home->setFocus();
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // Qt would hand the keyboard of a control that is hidden, and so the arrows, to the next
        // one.
        if (event->type() == QEvent::Hide && !event->spontaneous() && home_->isVisible() &&
            watched == home_->window()->focusWidget() && watched != home_ &&
            home_->isAncestorOf(static_cast<QWidget*>(watched)))
            home_->setFocus();
        if (event->type() != QEvent::ShortcutOverride) return false;
        auto* control = qobject_cast<QWidget*>(watched);
        if (control == nullptr || !control->hasFocus() || !home_->isAncestorOf(control) ||
            control == home_)
            return false;

        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Escape) home_->setFocus();
        // An open question takes the keyboard by itself, and must leave a clicker its keys.
        if (control->property("asking").toBool()) return false;
        const int key = press->key();
        const bool hasItems =
            control->inherits("QComboBox") || control->inherits("QAbstractItemView");
        const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
        const bool picksItem = key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_Return;
        const bool wanted = qobject_cast<QAbstractButton*>(control) != nullptr
                                ? key == Qt::Key_Space
                                : isArrow || (hasItems && picksItem);
        if (wanted) event->accept();
        return wanted;
    }

private:
    QWidget* home_;
};

/// Tells a screen reader the sentence of each step at which the program comes to rest.
void announceSteps(const Workspace& workspace, QWidget* home) {
    const auto said = std::make_shared<Position>(workspace.playback.position());
    const auto tell = [&workspace, home, said] {
        const Playback& playback = workspace.playback;
        if (playback.running() || playback.position() == *said) return;
        *said = playback.position();
        const ViewOptions& view = workspace.view;
        // A lesson hides the sentence until its words have been taught.
        const bool untaught =
            view.flags().scripted && view.showsBoard() && !view.shows(Panel::Sentence);
        if (view.flags().showsSearch && !untaught)
            announce(*home, spokenText(proseOf(workspace.snapshot()->sentence)));
    };
    for (const auto signal : {&Playback::moved, &Playback::controlsChanged})
        QObject::connect(&workspace.playback, signal, home, tell);
}

}  // namespace

MainWindow::MainWindow(Session& session)
    : session_(session),
      appearance_(session.preferences, *this),
      saver_(session.documents, session.preferences, *this),
      opener_(session.documents, session.preferences, saver_,
              {programPatterns(), std::bind_front(&MainWindow::openPrograms, this)}) {
    build();
    setWindowIcon(QIcon(":/icons/bitqueens.png"));
    setAcceptDrops(true);
    setMinimumSize(900, 430);
    restoreSizeAndPlace();
    observe(this, {session.documents.board, session.documents.lesson, session.modes},
            [this] { showTitle(); });
    connect(&session.workspace.view, &ViewOptions::changed, this, &MainWindow::followPresenting);
    connect(&session.preferences, &Preferences::languageChosen, this, [this] {
        languageChosen_ = true;
        emit session_.preferences.wordingChosen();
    });
    // Later, since the menu that asked is one of the parts.
    connect(&session.preferences, &Preferences::wordingChosen, this, &MainWindow::reword,
            Qt::QueuedConnection);
}

void MainWindow::restoreSizeAndPlace() {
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
    endUnwaited();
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
    auto* sidePanels = new SidePanels(session_.workspace.view, appearance_, centralWidget());
    const WindowParts parts{commands, appearance_, opener_, saver_, *sidePanels};
    fillMenus(*menuBar(), session_, parts);
    const auto openBoard = [this](const Board& board) {
        session_.modes.switchToFirst();
        opener_.open(board);
    };
    const auto play = [&write = session_.write](const File& program, check::Task task) {
        write.openFile(program, task);
        write.file.run();
    };
    addCheckCommand(
        commands, commands.menu("teachMenu"),
        {session_.checking, session_.preferences, appearance_, saver_.chooser, openBoard, play});

    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TopBar(session_.workspace, session_.modes, session_.documents.board,
                                 appearance_, commands, centralWidget()));
    QLabel* warning = plainLabel(Tr::tr("The settings cannot be written, so your program and your "
                                        "ticks will be gone when you quit."),
                                 "warning");
    warning->setObjectName("settingsWarning");
    warning->setWordWrap(true);
    column->addWidget(warning);
    observe(warning, {session_.preferences, session_.workspace.view}, [this, warning] {
        warning->setHidden(session_.preferences.canBeStored() ||
                           session_.workspace.view.presenting());
    });
    addOfferForShownBoard(*column, session_.workspace.viewState, session_.workspace.count,
                          session_.documents.list, opener_);
    addPages(*column, parts);
    new FocusKeys(centralWidget());
    announceSteps(session_.workspace, centralWidget());
    new PresentBar(session_.workspace, appearance_, commands, centralWidget());
    menuBar()->setVisible(!appearance_.presenting());
}

void MainWindow::addPages(QBoxLayout& column, const WindowParts& parts) {
    QWidget* shared = makeSearchPage(session_.workspace, session_.modes, appearance_);
    auto* row = new QHBoxLayout;
    column.addLayout(row, 1);
    row->addWidget(shared, 1);
    std::map<const Mode*, QWidget*> pages;
    for (Mode* mode : session_.modes.all()) {
        if (QWidget* sidebar = mode->makeSidebar(appearance_)) {
            row->insertWidget(0, sidebar);
            observe(sidebar, {session_.modes, session_.workspace.view}, [this, mode, sidebar] {
                sidebar->setVisible(session_.modes.isCurrent(*mode) &&
                                    !session_.workspace.view.presenting());
            });
        }
        QWidget* own = mode->makePage(parts);
        if (own != nullptr) row->addWidget(own, 1);
        pages[mode] = own != nullptr ? own : shared;
    }
    row->addWidget(&parts.sidePanels);
    auto* transport = new TransportBar(session_.workspace.playback, appearance_, parts.commands);
    column.addWidget(transport);
    const ViewOptions& view = session_.workspace.view;
    observe(transport, {session_.modes, view}, [this, pages, transport, &view] {
        for (const auto& [mode, page] : pages)
            page->setVisible(page == pages.at(&session_.modes.current()));
        transport->setVisible(view.flags().showsSearch && !view.flags().isGuided() &&
                              !view.presenting());
    });
}

void MainWindow::followPresenting() {
    const bool presenting = session_.workspace.view.presenting();
    if (presenting == appearance_.presenting()) return;
    if (presenting) session_.preferences.windowGeometry.set(saveGeometry());
    appearance_.setPresenting(presenting);
    menuBar()->setVisible(!presenting);
    centralWidget()->setFocus();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void MainWindow::showTitle() {
    const Document* document = session_.modes.current().document();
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
        if (!appearance_.presenting()) session_.preferences.windowGeometry.set(saveGeometry());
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
    opener_.open(*event->mimeData());
}

bool MainWindow::openPrograms(std::vector<File> files) {
    std::erase_if(files, std::not_fn(check::isNamedLikeProgram));
    if (files.size() == 1) session_.write.openFile(files.front());
    if (files.size() > 1) {
        session_.checking.choose(files);
        Commands(*centralWidget()).action("checkProgram")->trigger();
    }
    return !files.empty();
}

}  // namespace bitqueens
