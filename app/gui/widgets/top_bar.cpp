#include "top_bar.h"

#include "controls.h"
#include "count_view.h"
#include "language.h"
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
            const QString title = QString::fromStdString(lesson.title.in(currentLanguage()));
            box->addItem(QString("%1. %2").arg(box->count() + 1).arg(title.left(40)));
        }
        box->setCurrentIndex(player.lessonIndex());
    });
    QObject::connect(
        box, &QComboBox::activated, &player, [&player](int lesson) { player.goTo(lesson); },
        Qt::QueuedConnection);
    return box;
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
    tools->addWidget(plainLabel(Tr::tr("Click to") + ' ', "muted"));
    tools->addLayout(segmentsFor(commands.choice("tool")));
    tools->addSpacing(12);
    tools->addWidget(iconButton(commands.action("undo"), Glyph::Undo));
    tools->addWidget(iconButton(commands.action("redo"), Glyph::Redo));
    tools->addWidget(buttonFor(commands.action("clear")));

    QWidget* lessons = lessonChooser(session.lesson);
    QWidget* lock = buttonFor(commands.action("lock"));
    auto* left = new QHBoxLayout;
    for (QWidget* part : {lock, editing, lessons}) left->addWidget(part);
    left->addStretch();

    QWidget* count = new CountView(session.count);
    QWidget* exportButton = buttonFor(commands.action("export"));
    QWidget* present = buttonFor(commands.action("present"));
    auto* right = new QHBoxLayout;
    right->addStretch();
    for (QWidget* part : {count, exportButton, present}) right->addWidget(part);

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

}  // namespace bitqueens
