#include "lesson_editor_controls.h"

#include <QAction>

#include "common/controls.h"
#include "language.h"

namespace bitqueens {
namespace {

QString withoutMnemonic(const QString& text) {
    const QAction action(text);
    return plainText(&action);
}

}  // namespace

QPushButton* editorButton(const char* name, const QString& text, std::function<void()> run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAccessibleName(withoutMnemonic(text));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(run));
    return button;
}

void addField(QFormLayout& form, const char* name, const QString& label, QWidget* field) {
    field->setObjectName(name);
    field->setAccessibleName(withoutMnemonic(label));
    form.addRow(label, field);
}

QString ownWords(const Words& words) {
    return words.byLanguage.contains(currentLanguage()) ? shownWords(words) : QString();
}

QString shownWords(const Words& words) {
    return QString::fromStdString(words.in(currentLanguage()));
}

Words withOwnWords(Words words, const QString& text) {
    words.byLanguage.erase(currentLanguage());
    if (!text.isEmpty()) words.byLanguage.emplace(currentLanguage(), text.toStdString());
    return words;
}

}  // namespace bitqueens
