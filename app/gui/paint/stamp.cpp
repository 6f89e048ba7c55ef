#include "stamp.h"

#include <QCache>
#include <QPaintEngine>
#include <cmath>
#include <mutex>

namespace bitqueens {

void drawStamp(QPainter& painter, const QRectF& rect, std::size_t look,
               const std::function<void(QPainter&, const QRectF&)>& draw) {
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster &&
                          !painter.worldTransform().isScaling();
    // A size that is not whole belongs to something that grows or shrinks, and will not recur.
    if (!onPixels || QSizeF(rect.size().toSize()) != rect.size() || rect.isEmpty())
        return draw(painter, rect);

    constexpr qsizetype kMostBytes = 8 << 20;
    static QCache<std::size_t, QImage> cache(kMostBytes);
    static std::mutex mutex;
    const double ratio = painter.device()->devicePixelRatioF();
    const std::size_t key = qHashMulti(look, rect.width(), rect.height(), ratio);
    const QPointF corner(std::round(rect.x() * ratio) / ratio,
                         std::round(rect.y() * ratio) / ratio);
    std::unique_lock lock(mutex);
    if (const QImage* known = cache.object(key)) return painter.drawImage(corner, *known);
    lock.unlock();

    QImage image((rect.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter inner(&image);
    inner.setRenderHint(QPainter::Antialiasing);
    draw(inner, {{}, rect.size()});
    inner.end();
    painter.drawImage(corner, image);
    lock.lock();
    const qsizetype bytes = image.sizeInBytes();
    cache.insert(key, new QImage(std::move(image)), bytes);
}

}  // namespace bitqueens
