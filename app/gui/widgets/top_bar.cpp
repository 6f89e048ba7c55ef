#include "top_bar.h"

#include "common/controls.h"
#include "common/forms.h"
#include "count_view.h"
#include "lesson_words.h"
#include "tr.h"

namespace bitqueens {
namespace {

QComboBox* sizeChooser(Document& document) {
    auto* box = new ChoiceBox;
    box->setObjectName("size");
    box->setAccessibleName(Tr::tr("Board size"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(20);
    for (int n = 1; n <= kMaxSize; ++n) box->addItem(QString::number(n));
    follow(document, &Document::boardChanged, box,
           [box, &document] { box->setCurrentIndex(document.board().size() - 1); });
    QObject::connect(box, &QComboBox::activated, &document, [&document](int index) {
        document.edit(document.board().resized(index + 1));
    });
    return box;
}

QComboBox* lessonChooser(LessonPlayer& player) {
    auto* box = new ChoiceBox;
    box->setObjectName("lesson");
    box->setAccessibleName(Tr::tr("Lesson"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    follow(player, &LessonPlayer::changed, box, [box, &player] {
        box->clear();
        for (const Lesson& lesson : player.course()) {
            const QString title = shownWords(lesson.title);
            box->addItem(QString("%1. %2").arg(box->count() + 1).arg(title.left(40)));
        }
        box->setCurrentIndex(player.lessonIndex());
    });
    QObject::connect(
        box, &QComboBox::activated, &player, [&player](int lesson) { player.goTo(lesson); },
        Qt::QueuedConnection);
    return box;
}

QPushButton* exportChooser(const Commands& commands) {
    QPushButton* button = namedButton("export", Tr::tr("Export"));
    button->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(button);
    for (const char* name : {"export", "exportPicture", "worksheet"})
        menu->addAction(commands.action(name));
    popUpOnClick(button, menu);
    return button;
}

QPushButton* whyButton(Session& session, QWidget* bar) {
    QPushButton* button = namedButton("why", Tr::tr("Why?"));
    button->setParent(bar);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, &session,
                     [&session] { session.setMode(Mode::Explore); });
    const auto update = [&session, button] {
        button->setVisible(session.count.count() == Count{0} && session.mode() == Mode::Watch &&
                           session.count.fault() == Fault::None &&
                           !session.panels().contains(Panel::Sandbox));
    };
    QObject::connect(&session.count, &LiveCount::changed, button, update);
    follow(session, &Session::viewChanged, button, update);
    return button;
}

}  // namespace

TopBar::TopBar(Session& session, Appearance& appearance, const Commands& commands)
    : Bar("topBar", appearance) {
    auto* editing = new QWidget;
    auto* tools = new QHBoxLayout(editing);
    tools->setContentsMargins({});
    tools->setSpacing(3);
    tools->addWidget(plainLabel(Tr::tr("Size") + ' ', "muted"));
    tools->addWidget(sizeChooser(session.document));
    tools->addSpacing(12);
    QLabel* clickTo = plainLabel(Tr::tr("Click to") + ' ', "muted");
    tools->addWidget(clickTo);
    // The tools for whole lines show here only while they are in use.
    const QList<QAction*> choices = commands.choice("tool")->actions();
    for (int i = 0; i < choices.size(); ++i) {
        QWidget* button = buttonFor(choices[i]);
        tools->addWidget(button);
        const auto tool = static_cast<Tool>(i);
        follow(session.brush, &Brush::toolChanged, button, [&session, button, tool] {
            button->setHidden(tool > Tool::Pin && tool != session.brush.tool());
        });
    }
    tools->addSpacing(12);
    tools->addWidget(iconButton(commands.action("undo"), Glyph::Undo));
    tools->addWidget(iconButton(commands.action("redo"), Glyph::Redo));
    QWidget* clear = buttonFor(commands.action("clear"));
    tools->addWidget(clear);

    QWidget* lessons = lessonChooser(session.lesson);
    QWidget* lock = buttonFor(commands.action("lock"));
    auto* left = new QHBoxLayout;
    for (QWidget* part : {lock, editing, lessons}) left->addWidget(part);
    left->addStretch();

    QWidget* count = new CountView(session.count);
    QWidget* exportButton = exportChooser(commands);
    // Its slot gives way to a long count; the button itself follows the mode.
    auto* exportSlot = new QWidget;
    (new QHBoxLayout(exportSlot))->addWidget(exportButton);
    exportSlot->layout()->setContentsMargins({});
    QWidget* present = buttonFor(commands.action("present"));
    auto* right = new QHBoxLayout;
    right->addStretch();
    QWidget* why = whyButton(session, this);
    for (QWidget* part : {count, why, exportSlot, present}) right->addWidget(part);

    spare_ = {clickTo, clear, exportSlot};
    auto* row = new QHBoxLayout(this);
    row->addLayout(left, 1);
    row->addLayout(segmentsFor(commands.choice("mode")));
    row->addLayout(right, 1);
    appearance.bind(this, [this, row] {
        row->setContentsMargins(scaled(16), 0, scaled(16), 0);
        row->setSpacing(scaled(10));
        setFixedHeight(scaled(48));
    });
    follow(session, &Session::viewChanged, this, [=, &session] {
        const bool onBoard = !session.panels().contains(Panel::Sandbox);
        const bool inLesson = session.lesson.active();
        editing->setVisible(onBoard && session.boardEditable());
        lock->setVisible(onBoard && !inLesson && session.locked());
        lessons->setVisible(inLesson);
        count->setVisible(onBoard);
        exportButton->setVisible(onBoard && !inLesson && !session.presenting());
        present->setVisible(inLesson || session.presenting());
    });
}

bool TopBar::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) fit();
    return Bar::event(event);
}

void TopBar::fit() {
    int needed = layout()->sizeHint().width();
    for (const QWidget* part : spare_)
        needed += part->isHidden() ? part->sizeHint().width() + scaled(10) : 0;
    for (QWidget* part : spare_) {
        // Slack for the parts that are shown keeps one from flickering at the very limit.
        const bool fits = needed <= width() - (part->isHidden() ? scaled(20) : 0);
        if (fits == part->isHidden()) part->setVisible(fits);
        if (!fits) needed -= part->sizeHint().width();
    }
}

}  // namespace bitqueens
