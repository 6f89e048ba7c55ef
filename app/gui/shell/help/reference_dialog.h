#pragma once

#include <QDialog>

namespace bitqueens {

struct ReferenceSection {
    QString title;
    /// Each a key or a word, and what it means.
    QList<std::pair<QString, QString>> entries;
};

using ReferenceColumn = QList<ReferenceSection>;

/// Lists to look things up in, side by side. It deletes itself.
class ReferenceDialog : public QDialog {
public:
    ReferenceDialog(const QString& title, const QList<ReferenceColumn>& columns, QWidget* window);
};

}  // namespace bitqueens
