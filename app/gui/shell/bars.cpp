#include "gui/shell/bars.h"

#include <QKeyEvent>
#include <QProgressBar>
#include <QStyle>
#include <QWindow>

#include "gui/common/card.h"
#include "gui/common/follow.h"
#include "gui/common/text.h"

namespace bitqueens {
namespace {

QString describeEstimate(const Estimate& estimate) {
    if (estimate.hits == 0) return Tr::tr("no sample reached a solution");
    return Tr::tr("95% sure: %1 to %2").arg(roughText(estimate.low), roughText(estimate.high));
}

/// The count and its change, or the progress of a long one with a button to stop it.
class CountView : public QWidget {
public:
    CountView(const ViewStateModel& viewState, LiveCount& count)
        : viewState_(viewState),
          count_(count),
          figure_(plainLabel({}, "figure")),
          remark_(plainLabel({}, "muted")),
          progress_(new QProgressBar),
          button_(new ActionButton("stopCount", this)) {
        figure_->setObjectName("count");
        remark_->setObjectName("countRemark");
        progress_->setTextVisible(false);
        progress_->setAccessibleName(Tr::tr("Progress of the count"));
        progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        QBoxLayout* words = vbox({remark_, progress_}, 3);
        words->setAlignment(Qt::AlignVCenter);
        withLayout(hbox({figure_, words, button_}), this);

        observe(this, {count}, [this] { refresh(); });
    }

private:
    void refresh() {
        const std::optional<Count> count = count_->count;
        const std::optional<Progress> progress = count_->progress;
        const bool stopped = !count && !count_->running && !count_->halted;
        const std::optional<Estimate> estimate = count_->estimate;
        QString figure;
        if (estimate) figure = estimate->hits > 0 ? "≈ " + roughText(estimate->count) : "?";
        if (count_->halted) figure = "✕";
        figure_->setText(count ? countText(*count) : figure);
        const bool wrong = count_->halted || (count && count_->right && count != count_->right);
        if (figure_->property("wrong").toBool() != wrong) {
            figure_->setProperty("wrong", wrong);
            figure_->style()->polish(figure_);
        }
        if (viewState_->program && (count || count_->halted)) {
            remark_->setText(typedRemark());
        } else if (count) {
            remark_->setText(remark(*count));
        } else if (estimate && stopped) {
            remark_->setText(Tr::tr("solutions, estimated") + '\n' + describeEstimate(*estimate));
        } else {
            remark_->setText(stopped ? Tr::tr("not counted")
                                     : progressText(progress.value_or(Progress{})));
        }
        progress_->setVisible(progress.has_value());
        progress_->setValue(progress ? static_cast<int>(progress->share * 100) : 0);
        ButtonAction offer;
        if (progress) offer = {Tr::tr("Stop"), [this] { count_.stop(); }};
        if (stopped) offer = {Tr::tr("Count"), [this] { count_.countExactly(); }};
        button_->setAction(offer);
        button_->setToolTip(stopped && estimate
                                ? Tr::tr("Count exactly. That takes %1.")
                                      .arg(durationText(count_->secondsToCount.value()))
                                : QString());
    }

    QString remark(Count count) const {
        QString text = count == 1 ? Tr::tr("solution") : Tr::tr("solutions");
        const std::optional<Board> edited = count_.boardBeforeEdit();
        const Count before = edited ? count_.recall(*edited).value_or(count) : count;
        const std::optional<Count> open = count_.recall(Board(viewState_->board.size()));
        const bool changed = before != count;
        if (changed) {
            const QString change =
                count > before ? "+" + countText(count - before) : "−" + countText(before - count);
            text += "  " + Tr::tr("%1 (was %2)").arg(change, countText(before));
        }
        if (viewState_->isAltered()) return text + '\n' + Tr::tr("by the broken search");
        if (viewState_->recording) return text + '\n' + Tr::tr("the right count");
        if (open && viewState_->board != Board(viewState_->board.size()) &&
            !(changed && before == open)) {
            text += '\n' + Tr::tr("%1 on an empty board").arg(countText(*open));
        }
        return text;
    }

    QString typedRemark() const {
        QString whose = count_->halted ? Tr::tr("yours is stopped") : Tr::tr("your search");
        if (!count_->right) return whose;
        return whose + '\n' + Tr::tr("%1 is right").arg(countText(*count_->right));
    }

    const ViewStateModel& viewState_;
    LiveCount& count_;
    QLabel* figure_;
    QLabel* remark_;
    QProgressBar* progress_;
    ActionButton* button_;
};

constexpr int kTopBarHeight = 48;

QComboBox* sizeChooser(Document& document) {
    auto* box = new ChoiceBox("size", Tr::tr("Board size"));
    for (int n = 1; n <= kMaxSize; ++n) box->addItem(QString::number(n));
    observe(box, {{document, &Document::contentChanged}},
            [box, &document] { box->setCurrentIndex(document.board().size() - 1); });
    QObject::connect(box, &QComboBox::activated, &document, [&document](int index) {
        document.edit(document.board().resized(index + 1));
    });
    return box;
}

QPushButton* exportChooser(const Commands& commands) {
    QPushButton* button = barButton("export", Tr::tr("Export"));
    auto* menu = new QMenu(button);
    for (const char* name : {"export", "exportPicture", "copyPicture", "worksheet", "slides"})
        menu->addAction(commands.action(name));
    popUpOnClick(button, menu);
    return button;
}

QPushButton* whyButton(const Workspace& workspace, QAction* explore, QWidget* bar) {
    auto* button = new ActionButton("why", bar);
    observe(button, {workspace.count, workspace.view}, [&workspace, button, explore] {
        const ModeFlags& flags = workspace.view.flags();
        const bool none = workspace.count->count == Count{0} && !workspace.viewState->isAltered();
        button->setAction(none && flags.editsBoard && flags.showsSearch
                              ? ButtonAction{Tr::tr("Why?"), [explore] { explore->trigger(); }}
                              : ButtonAction());
    });
    return button;
}

QLayout* tabsFor(const QActionGroup* modes, Appearance& appearance) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : modes->actions()) {
        QPushButton* tab = buttonFor(action);
        tab->setProperty("role", "tab");
        // Wide enough for bold, so that choosing one moves none.
        observe(tab, {appearance}, [tab, &appearance] {
            const QFontMetrics bold(Theme::sans(appearance.scaled(15), true));
            tab->setFixedSize(bold.horizontalAdvance(tab->text()) + appearance.scaled(22),
                              appearance.scaled(kTopBarHeight) - 1);
        });
        row->addWidget(tab);
    }
    return row;
}

QWidget* sideBySide(LayoutItems parts) {
    return withLayout(hbox(parts, 3));
}

bool isInTextBox(const QWidget* widget) {
    return widget != nullptr && (isTextBox(*widget) || isInTextBox(widget->parentWidget()));
}

}  // namespace

TopBar::TopBar(Workspace& workspace, Modes& modes, Document& board, Appearance& appearance,
               const Commands& commands, QWidget* parent)
    : Bar("topBar", appearance) {
    setParent(parent);
    const auto button = [&commands](const char* name) { return buttonFor(commands.action(name)); };
    QWidget* sizeLabel = plainLabel(Tr::tr("Size") + ' ', "muted");
    QWidget* clickTo = plainLabel("  " + Tr::tr("Click to") + ' ', "muted");
    QWidget* tools = sideBySide({button("blockTool"), button("pinTool")});
    QWidget* history = sideBySide({iconButton(commands.action("undo"), Glyph::Undo),
                                   iconButton(commands.action("redo"), Glyph::Redo)});
    QWidget* clear = button("clear");
    QWidget* editing = sideBySide({sizeLabel, sizeChooser(board), clickTo, tools, history, clear});

    QWidget* lock = button("lock");
    QWidget* count = new CountView(workspace.viewState, workspace.count);
    // The remark on an estimate goes whole, since a clipped number would mislead.
    spare_ = {clickTo, clear, history, sizeLabel, tools, count->findChild<QWidget*>("countRemark")};

    // Without it, the first label would pass for a tab.
    auto* divider = new QFrame;
    divider->setObjectName("divider");
    QBoxLayout* row = hbox({tabsFor(commands.choice("tabs"), appearance), divider});
    setLayout(row);
    // Before the editing tools, which come and go, so that a click never moves what was clicked.
    for (Mode* mode : modes.all()) {
        QWidget* control = mode->makeBarControl();
        if (control == nullptr) continue;
        row->addWidget(control);
        observe(control, {modes}, [=, &modes] { control->setVisible(modes.isCurrent(*mode)); });
    }
    row->addWidget(lock);
    row->addWidget(editing);
    row->addStretch();
    row->addWidget(count);
    row->addWidget(whyButton(workspace, commands.action("explore"), this));
    QWidget* always = sideBySide({button("present"), exportChooser(commands)});
    always->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    row->addWidget(always);
    observe(this, {appearance}, [this, row, editing] {
        row->setContentsMargins(scaled(12), 0, scaled(14), 0);
        row->setSpacing(scaled(12));
        editing->layout()->setSpacing(scaled(8));
        setFixedHeight(scaled(kTopBarHeight));
    });
    observe(this, {workspace.view},
            [=, this, &view = workspace.view, &brush = workspace.brush, &board] {
                setVisible(!view.presenting());
                editing->setVisible(view.editable());
                lock->setVisible(view.flags().editsBoard && board.isLocked());
                // A puzzle's count would give away whether a pin is right.
                count->setVisible(view.showsBoard() && !brush.pinsOnly());
            });
}

bool TopBar::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) fit();
    return Bar::event(event);
}

void TopBar::fit() {
    // The groups must have their true sizes now, and not some rounds of events later.
    const auto layOutGroups = [this] {
        for (const QWidget* part : spare_) part->parentWidget()->layout()->activate();
        layout()->activate();
    };
    layOutGroups();

    int needed = layout()->sizeHint().width();
    for (const QWidget* part : spare_)
        needed += part->isHidden() ? part->sizeHint().width() + scaled(8) : 0;
    for (QWidget* part : spare_) {
        // Slack for the parts that are shown keeps one from flickering at the very limit.
        const bool fits = needed <= width() - (part->isHidden() ? scaled(20) : 0);
        if (fits == part->isHidden()) part->setVisible(fits);
        if (!fits) needed -= part->sizeHint().width() + scaled(8);
    }
    layOutGroups();
}

PresentBar::PresentBar(Workspace& workspace, Appearance& appearance, const Commands& commands,
                       QWidget* page)
    : Bar("presentBar", appearance), view_(workspace.view), blank_(new QWidget(page)) {
    constexpr int kLingerMilliseconds = 2500;
    setParent(page);
    blank_->setObjectName("blank");
    blank_->setStyleSheet("background: black");
    blank_->setCursor(Qt::BlankCursor);

    const auto button = [&commands](const char* name) { return buttonFor(commands.action(name)); };
    QWidget* steps = withLayout(hbox({button("back"), button("play"), button("forward"),
                                      segmentsFor(commands.choice("stepSize"))}));
    QWidget* count = new CountView(workspace.viewState, workspace.count);
    QWidget* lock = button("lock");
    setLayout(vbox({steps, hbox({count, kStretch, lock, button("present")})}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    linger_.setInterval(kLingerMilliseconds);
    connect(&linger_, &QTimer::timeout, this, [this] {
        if (underMouse()) return;
        hide();
        linger_.stop();
    });
    observe(this, {view_}, [=, this, &brush = workspace.brush] {
        steps->setVisible(view_.flags().showsSearch && !view_.flags().isGuided());
        count->setVisible(view_.showsBoard() && !brush.pinsOnly());
        lock->setVisible(view_.flags().editsBoard);
        if (view_.presenting()) return;
        hide();
        blank_->hide();
    });
    hide();
    blank_->hide();
    qApp->installEventFilter(this);
}

void PresentBar::resizeEvent(QResizeEvent* /*event*/) {
    const QWidget* page = parentWidget();
    QRegion taken;
    for (const QWidget* part : page->findChildren<QWidget*>()) {
        const bool isInUse = part->inherits("QAbstractButton") || isTextBox(*part) ||
                             dynamic_cast<const Card*>(part) != nullptr;
        if (isInUse && part->isVisible() && !isAncestorOf(part))
            taken += QRect(part->mapTo(page, QPoint()), part->size());
    }
    const QRect room = page->rect() - (QMargins() + scaled(10));
    const QPoint last = room.bottomRight() - rect().bottomRight();
    const std::array corners{last, QPoint(room.left(), last.y()), QPoint(last.x(), room.top())};
    move(std::ranges::min(corners, {}, [&](QPoint at) { return taken.intersects({at, size()}); }));
}

void PresentBar::appear() {
    resizeEvent(nullptr);
    raise();
    show();
    linger_.start();
}

bool PresentBar::takeKey(QWidget& target, QKeyEvent& key) {
    const bool blanks = (key.key() == Qt::Key_B || key.key() == Qt::Key_Period) &&
                        !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                        !isTextBox(target);
    if (!blanks && blank_->isHidden()) return false;
    key.accept();
    if (key.type() == QEvent::KeyPress) {
        blank_->setGeometry(parentWidget()->rect());
        blank_->raise();
        blank_->setVisible(blank_->isHidden());
    }
    return true;
}

bool PresentBar::eventFilter(QObject* watched, QEvent* event) {
    if (!view_.presenting()) return false;
    const QEvent::Type type = event->type();
    // The window itself sees every move, whichever widget is under the mouse.
    if (type == QEvent::MouseMove && watched == window()->windowHandle() && blank_->isHidden()) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const QPointF at = mouse->globalPosition();
        if (std::exchange(lastMouse_, at) != at && mouse->buttons() == Qt::NoButton &&
            !isInTextBox(window()->childAt(mouse->position().toPoint())))
            appear();
    }
    auto* target = qobject_cast<QWidget*>(watched);
    // It would cover the verdict on what is being typed.
    if ((type == QEvent::KeyPress || type == QEvent::MouseButtonPress) && isInTextBox(target))
        hide();
    if (type == QEvent::MouseButtonPress && watched == blank_) blank_->hide();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress) return false;
    return target != nullptr && target->window() == window() &&
           takeKey(*target, *static_cast<QKeyEvent*>(event));
}

}  // namespace bitqueens
