#include "progress.h"

#include "numbers.h"
#include "tr.h"

namespace bitqueens {

QString progressText(const Progress& progress) {
    const std::optional<double> left = progress.secondsLeft();
    if (!left) return Tr::tr("counting…");
    return Tr::tr("%1% counted, %2 left")
        .arg(static_cast<int>(progress.share * 100))
        .arg(durationText(*left));
}

}  // namespace bitqueens
