#pragma once

#include <QWidget>

#include "appearance.h"
#include "explorer.h"
#include "gallery.h"
#include "stage.h"

namespace bitqueens {

class FindingsCard;
class GalleryView;

/// The heat map on the left; the gallery, and any findings above it, on the right.
class ExplorePage : public QWidget {
public:
    using Watch = std::function<void(const Path& solution)>;

    ExplorePage(Stage& stage, Document& board, Explorer& explorer, Gallery& gallery,
                Appearance& appearance, const Watch& watchArrival);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeGalleryPanel(Gallery& gallery, const Watch& watchArrival);
    void arrange();

    const Document& board_;
    const LiveCount& count_;
    Appearance& appearance_;
    QWidget* heat_;
    FindingsCard* findings_;
    GalleryView* gallery_;
    QWidget* galleryPanel_;
};

}  // namespace bitqueens
