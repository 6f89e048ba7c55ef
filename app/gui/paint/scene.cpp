#include "scene.h"

#include <algorithm>
#include <cmath>

namespace bitqueens {

QRectF Scene::cellOf(BitRow row, double bit) const {
    const double highest = pose.shown.size() - 1;
    const double past = bit - highest;
    if (past <= 0) return layout.bitCell(row, bit);

    double furthest = 1;
    for (const Ray& other : pose.rays) furthest = std::max(furthest, other.tip() - highest);
    const QRectF room = layout.spill(row);
    const double narrowest = std::min(layout.cell(), 12 * theme.unit);
    const double width = std::clamp(room.width() / furthest, narrowest, layout.cell());
    // While it crosses the edge, a bit narrows from a square's width to its width outside.
    const double near = past < 1 ? (past - 1) * layout.cell() : (past - 1) * width;
    const double far = past * width;
    const double left = layout.highBitsOnLeft() ? room.right() - far : room.left() + near;
    return {left, room.top(), far - near, room.height()};
}

bool Scene::isLit(const Ray& ray) const {
    if (!pointer || ray.joined < 1 || ray.lost) return false;
    const std::optional<Square> square = layout.squareAt(*pointer);
    if (!square)
        return layout.showsBits() && ray.tip() >= 0 &&
               cellOf(bitRowOf(ray.attack), ray.tip()).contains(*pointer);
    const int distance = square->row - ray.row;
    const auto bit = static_cast<int>(std::lround(ray.bitAfter(distance)));
    return distance >= 0 && pose.shown.columnOfBit(bit) == square->column;
}

double slopeOnScreen(const Scene& scene, Role attack) {
    const double bits =
        std::clamp(scene.pose.shown.masks[static_cast<int>(attack)].drift.later, -1, 1);
    return scene.layout.highBitsOnLeft() ? -bits : bits;
}

}  // namespace bitqueens
