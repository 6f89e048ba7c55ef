#pragma once

#include <QPlainTextEdit>

#include "gui/common/theme.h"

namespace bitqueens {

/// A text box for code, which every key reaches as it is printed on the keyboard.
class CodeEdit : public QPlainTextEdit {
public:
    explicit CodeEdit(QWidget* parent);
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    /// How a syntax error is marked.
    static QTextCharFormat errorFormat(const Theme& theme);

protected:
    void setType(const Theme& theme, int pixels);
    void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace bitqueens
