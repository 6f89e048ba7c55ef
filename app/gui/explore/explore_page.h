#pragma once

#include <QWidget>

#include "appearance.h"
#include "explorer.h"
#include "gallery.h"
#include "stage.h"

namespace bitqueens {

class FindingsCard;
class GalleryView;

/// The heat map on the left; its lenses, the findings and the gallery on the right.
class ExplorePage : public QWidget {
public:
    using Watch = std::function<void(const Path& solution)>;

    ExplorePage(Stage& stage, Document& board, Explorer& explorer, Gallery& gallery,
                Appearance& appearance, const Watch& watchArrival);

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
    /// The card does not shrink from click to click, so that the gallery holds still.
    int cardHeight_ = 0;
    int boardSize_ = 0;
};

}  // namespace bitqueens
