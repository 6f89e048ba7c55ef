#include "random_blocks_dialog.h"

#include <bitqueens/making.h>

#include <QDialogButtonBox>
#include <QRandomGenerator>

#include "forms.h"
#include "tr.h"

namespace bitqueens {
namespace {

constexpr int kUsualPercent = 20;

}  // namespace

RandomBlocksDialog::RandomBlocksDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setObjectName("randomBlocksDialog");
    setWindowTitle(Tr::tr("Random Blocks"));
    setAttribute(Qt::WA_DeleteOnClose);

    const QString shareLabel = Tr::tr("Squares &blocked");
    const QString seedLabel = Tr::tr("See&d");
    QSpinBox* share = numberBox("blockedShare", shareLabel, 0, 100, kUsualPercent);
    share->setSuffix("%");
    QSpinBox* seed = numberBox("blockSeed", seedLabel, 0, kLargestTypedSeed,
                               QRandomGenerator::global()->bounded(kLargestTypedSeed));
    seed->setToolTip(Tr::tr("The same seed gives the same board."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("blockAtRandom");

    auto* form = new QFormLayout(this);
    form->addRow(shareLabel, share);
    form->addRow(seedLabel, seed);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &document, share, seed] {
        // On macOS a click leaves the focus, and so the typing, where it was.
        for (QSpinBox* box : {share, seed}) box->interpretText();
        document.edit(randomlyBlocked(document.board().size(), share->value(), seed->value()));
        accept();
    });
}

}  // namespace bitqueens
