#pragma once

#include <map>

#include "analysis/solution_list.h"
#include "gui/common/canvas.h"
#include "gui/modes/explore/explorer.h"

class QScrollBar;

namespace bitqueens {

/// The solutions that go with Explore's map, made a page at a time as they are looked at.
class Gallery : public QObject {
    Q_OBJECT

public:
    Gallery(const ViewStateModel& viewState, const Explorer& explorer);

    bool grouped() const { return grouped_; }
    void setGrouped(bool grouped);

    const Board& board() const { return key_.board; }
    /// Unknown while the classes are being counted.
    std::optional<Count> size() const { return size_; }
    /// Null if it has not been made yet.
    const ListedSolution* entry(Count index) const;
    /// Makes these entries, and gives up on any that were wanted before.
    void want(Count first, Count last);

    std::optional<Count> selection() const { return selection_; }
    const ListedSolution* selected() const { return selection_ ? entry(*selection_) : nullptr; }
    void select(std::optional<Count> index);

signals:
    /// Another board, order or grouping: every index now means something else.
    void restarted();
    void changed();

private:
    struct Key {
        Board board;
        BitOrder bit0 = BitOrder::Right;
        /// With none there is no gallery.
        std::optional<Count> solutions;

        bool operator==(const Key&) const = default;
    };

    void follow();
    void restart();
    void keep(Count page, std::vector<ListedSolution> entries);

    const ViewStateModel& viewState_;
    const Explorer& explorer_;
    Key key_;
    bool grouped_ = false;
    std::optional<Count> size_;
    std::optional<Count> selection_;
    std::shared_ptr<SolutionList> list_;
    std::map<Count, std::vector<ListedSolution>> pages_;
    std::pair<Count, Count> wantedPages_{1, 0};
    Job sizeJob_;
    Job pageJob_;
};

/// Thumbnails of the solutions. It scrolls by its own 64-bit row, as there may be billions.
class GalleryView : public Canvas {
public:
    GalleryView(Gallery& gallery, Appearance& appearance);

    /// Selects that entry, from 0, and scrolls to it.
    void goTo(Count index);
    QRectF tileOf(Count index) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columns() const;
    QSizeF tileSize() const;
    Count wholeRows() const;
    Count lastTopRow() const;
    /// One past the last entry that is at least partly seen.
    Count endOfView() const;
    void scrollTo(Count row);
    void paint(QPainter& painter) override;

    Gallery& gallery_;
    QScrollBar* scrollBar_;
    Count topRow_ = 0;
    int wheel_ = 0;
};

}  // namespace bitqueens
