#include "gui/common/screen_reader.h"

#include <QAccessible>

namespace bitqueens {

void announce(QWidget& source, const QString& text) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
#else
    source.setAccessibleDescription(text);
#endif
}

}  // namespace bitqueens
