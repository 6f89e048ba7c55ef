#include <gmock/gmock.h>

#include <QFontMetricsF>

#include "gui/common/canvas.h"
#include "gui/views/code/code_painter.h"
#include "gui/window_fixture.h"
#include "gui/written_text.h"

namespace bitqueens::test {
namespace {

class LongLine : public Window {
protected:
    /// The rows that it is drawn in, where there is room for about that many characters.
    QStringList rowsOf(const std::string& line, int columns) const {
        QWidget holder;
        Appearance appearance(session->preferences, holder);
        Canvas canvas(appearance, {},
                      [&](QPainter& painter, const QRectF& area, const Theme& /*theme*/) {
                          paintCode(painter, area, {.lines = {line}}, Theme::light());
                      });
        const double advance = QFontMetricsF(Theme::mono(14)).horizontalAdvance('0');
        canvas.resize(qRound((columns + 4) * advance), 300);
        QStringList rows;
        double last = canvas.width();
        for (const WrittenText& written : textWrittenBy(canvas)) {
            if (written.place.left() < last) rows << "";
            last = written.place.left();
            rows.back() += written.text;
        }
        for (QString& row : rows) row = row.trimmed();
        return rows;
    }
};

TEST_F(LongLine, BreaksOutsideItsInnerBrackets) {
    EXPECT_THAT(rowsOf("if (!col[c] && !up[r + c] && !down[r - c + n]) {", 38),
                testing::ElementsAre("if (!col[c] && !up[r + c] &&", "!down[r - c + n]) {"));
}

TEST_F(LongLine, BreaksBetweenArgumentsOrBeforeAComment) {
    EXPECT_THAT(rowsOf("place(row | p, (ld | p) << 1, (rd | p) >> 1);", 40),
                testing::ElementsAre("place(row | p, (ld | p) << 1,", "(rd | p) >> 1);"));
    EXPECT_THAT(rowsOf("pos -= p;  // the square is crossed off now", 36),
                testing::ElementsAre("pos -= p;", "// the square is crossed off now"));
}

TEST_F(LongLine, SplitsNoNameThatFitsARow) {
    EXPECT_THAT(rowsOf("place_queens_recursively(occupied_columns);", 32),
                testing::ElementsAre("place_queens_recursively(", "occupied_columns);"));
    EXPECT_THAT(rowsOf("if (row == all) { // every row has a queen", 30),
                testing::ElementsAre("if (row == all) {", "// every row has a queen"));
}

}  // namespace
}  // namespace bitqueens::test
