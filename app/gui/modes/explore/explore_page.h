#pragma once

#include <QWidget>

#include "gui/common/appearance.h"
#include "gui/common/dialogs.h"
#include "gui/modes/explore/explore_sentences.h"
#include "gui/modes/explore/explorer.h"
#include "gui/modes/explore/gallery.h"
#include "gui/state/workspace.h"
#include "gui/views/board/board_view.h"
#include "gui/views/board/heat_painter.h"
#include "program/step_sentences.h"

namespace bitqueens {

/// Explore's board, with a sentence below it on the square that is pointed at.
class HeatView : public BoardView {
public:
    HeatView(Workspace& workspace, const Document& board, Explorer& explorer,
             const Gallery& gallery, Appearance& appearance);

    BoardLayout boardLayout() const override;
    HeatScene scene() const;
    Caption sentence() const;

protected:
    bool pick(Square square, Qt::KeyboardModifiers keys) override;

private:
    double sentenceHeight() const { return 66 * theme().unit; }

    const Document& board_;
    Explorer& explorer_;
    const Gallery& gallery_;
};

class FindingsCard;
class GalleryView;

/// The heat map on the left; its lenses, the findings, the gallery and the edits on the right.
class ExplorePage : public QWidget {
public:
    using Watch = std::function<void(const Path& solution)>;

    ExplorePage(Workspace& workspace, Document& board, Explorer& explorer, Gallery& gallery,
                Appearance& appearance, const Watch& watchArrival, const Callback& exportEdits);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeGalleryPanel(Gallery& gallery, const Watch& watchArrival);
    QWidget* makeLensRow(Explorer& explorer);
    void arrange();

    const Document& board_;
    const LiveCount& count_;
    const Explorer& explorer_;
    Appearance& appearance_;
    QWidget* heat_;
    QWidget* lenses_;
    FindingsCard* findings_;
    GalleryView* gallery_;
    QWidget* galleryPanel_;
    QWidget* editPanel_;
    /// The card does not shrink from click to click, so that the gallery holds still.
    int cardHeight_ = 0;
    int boardSize_ = 0;
};

}  // namespace bitqueens
