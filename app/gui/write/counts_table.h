#pragma once

#include "canvas.h"
#include "draft.h"

namespace bitqueens {

/// The program's counts of the small open boards, above the right ones.
class CountsTable : public Canvas {
public:
    CountsTable(const Draft& draft, Appearance& appearance);

private:
    /// The cells of each row, its heading first.
    std::array<QStringList, 3> rows() const;
    void paint(QPainter& painter) const;

    const Draft& draft_;
};

}  // namespace bitqueens
