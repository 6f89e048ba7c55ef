#pragma once

#include <QWidget>

#include "common/appearance.h"
#include "session.h"

namespace bitqueens {

class FindingsCard;
class GalleryView;

/// The heat map on the left; the gallery, and any findings above it, on the right.
class ExplorePage : public QWidget {
public:
    ExplorePage(Session& session, Appearance& appearance);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeGalleryPanel();
    void arrange();

    Session& session_;
    Appearance& appearance_;
    QWidget* heat_;
    FindingsCard* findings_;
    GalleryView* gallery_;
    QWidget* galleryPanel_;
};

}  // namespace bitqueens
