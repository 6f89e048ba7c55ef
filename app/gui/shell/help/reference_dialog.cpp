#include "reference_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QTextBrowser>

namespace bitqueens {
namespace {

QString htmlOf(const ReferenceColumn& column, const QColor& accent) {
    QString rows;
    for (const ReferenceSection& section : column) {
        rows += QString("<tr><td colspan=2 style='padding-top: 9px'><b>%1</b></td></tr>")
                    .arg(section.title.toHtmlEscaped());
        for (const auto& [term, meaning] : section.entries) {
            rows += QString(
                        "<tr><td style='color: %1; white-space: pre; padding-right: "
                        "10px'>%2</td><td>%3</td></tr>")
                        .arg(accent.name(), term.toHtmlEscaped(), meaning.toHtmlEscaped());
        }
    }
    return "<table cellspacing=0 cellpadding=1>" + rows + "</table>";
}

}  // namespace

ReferenceDialog::ReferenceDialog(const QString& title, const QList<ReferenceColumn>& columns,
                                 QWidget* window)
    : QDialog(window) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);

    QString cells;
    for (const ReferenceColumn& column : columns) {
        cells += QString("<td width='%1%'>").arg(100 / columns.size()) +
                 htmlOf(column, palette().highlight().color()) + "</td>";
    }
    auto* page = new QTextBrowser;
    page->setObjectName("reference");
    page->setAccessibleName(title);
    page->setHtml("<table width='100%' cellspacing=8><tr>" + cells + "</tr></table>");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(page);
    column->addWidget(buttons);
    resize(window->size() * 0.92);
}

}  // namespace bitqueens
