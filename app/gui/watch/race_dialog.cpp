#include "race_dialog.h"

#include "canvas.h"
#include "controls.h"
#include "forms.h"
#include "race_painter.h"
#include "tr.h"

namespace bitqueens {

RaceDialog::RaceDialog(const Board& board, Appearance& appearance, QWidget* parent)
    : QDialog(parent), race_(board) {
    setObjectName("raceDialog");
    setWindowTitle(Tr::tr("Why Bits?"));
    setAttribute(Qt::WA_DeleteOnClose);

    QLabel* title =
        plainLabel(Tr::tr("Four ways to count this %1×%1 board").arg(board.size()), "figure");
    QLabel* note = plainLabel(
        Tr::tr("Timed now, on this computer, each on one thread so that it is fair. A quick count "
               "is repeated, and its best time is shown. A shorter bar is faster."),
        "muted");
    note->setWordWrap(true);
    auto* lanes = new Canvas(appearance, Tr::tr("Race results"),
                             [this](QPainter& painter, const QRectF& area, const Theme& theme) {
                                 paintRace(painter, area, race_.standings(), theme);
                             });
    lanes->setObjectName("raceLanes");
    lanes->setMinimumSize((kRaceDesignSize / 2).toSize());
    QPushButton* again = namedButton("raceAgain", Tr::tr("&Run again"));
    QPushButton* stop = namedButton("raceStop", Tr::tr("&Stop"));
    QPushButton* close = namedButton("raceClose", Tr::tr("&Close"));
    again->setDefault(true);

    auto* foot = new QHBoxLayout;
    foot->addWidget(note, 1);
    for (QPushButton* button : {again, stop, close}) foot->addWidget(button);
    QVBoxLayout* column = layOutForShow(*this, {940, 600}, appearance);
    column->addWidget(title);
    column->addWidget(lanes, 1);
    column->addLayout(foot);

    connect(again, &QPushButton::clicked, &race_, &Race::start);
    connect(stop, &QPushButton::clicked, &race_, &Race::stop);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::finished, &race_, &Race::stop);
    connect(&race_, &Race::changed, this, [this, lanes, stop] {
        stop->setEnabled(race_.running());
        lanes->setAccessibleDescription(raceText(race_.standings()));
        lanes->update();
    });
    race_.start();
}

}  // namespace bitqueens
