#include "gui/common/theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QHash>
#include <QThread>
#include <algorithm>

/// Qt wants this outside any namespace.
static void linkFonts() {
    Q_INIT_RESOURCE(fonts);
}

namespace bitqueens {
namespace {

/// For the symbols and the Chinese that the first font lacks.
QStringList fallbackFamilies() {
    return {"DejaVu Sans", "WenQuanYi Micro Hei"};
}

QFont newFont(const char* family, QFont::StyleHint hint, double pixels, QFont::Weight weight) {
    QFont result;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // Given a list, Qt loads every installed font at once, and not at the first missing glyph.
    result.setFamily(family);
#else
    result.setFamilies(QStringList{family} + fallbackFamilies());
#endif
    result.setStyleHint(hint);
    result.setPixelSize(std::max(1, qRound(pixels)));
    result.setWeight(weight);
    // Horizontal hinting would round each glyph's width, and make text that was fitted overflow.
    result.setHintingPreference(QFont::PreferVerticalHinting);
    return result;
}

/// Finding the font behind a new QFont takes longer than drawing a word with it. Only the window's
/// thread keeps its fonts: a QFont cannot be shared, and MinGW frees a thread_local too early.
QFont font(const char* family, QFont::StyleHint hint, double pixels, QFont::Weight weight) {
    if (QThread::currentThread() != qApp->thread()) return newFont(family, hint, pixels, weight);
    static QHash<std::size_t, QFont> known;
    const std::size_t key = qHashMulti(hint, qRound(pixels), static_cast<int>(weight));
    if (!known.contains(key)) known[key] = newFont(family, hint, pixels, weight);
    return known[key];
}

}  // namespace

void Theme::loadFonts() {
    linkFonts();
    for (const QFileInfo& file : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    for (const QChar::Script script : {QChar::Script_Common, QChar::Script_Han})
        QFontDatabase::setApplicationFallbackFontFamilies(script, fallbackFamilies());
#endif
}

Theme Theme::light() {
    return {.window = 0xfbfaf7,
            .panel = 0xffffff,
            .border = 0xe0ddd3,
            .ink = 0x1f2430,
            .muted = 0x4b5365,
            .faint = 0x646b7a,
            .litLine = 0xe0e7f6,
            .litSpan = 0xffeaa8,
            .selectedRow = 0xedeae2,
            .lightSquare = 0xf2eee3,
            .darkSquare = 0xddd6c4,
            .blocked = 0x3a4050,
            .queenDisc = 0xffffff,
            .queenInk = 0x1f2430,
            .row = 0x0068a8,
            .ld = 0xb53f00,
            .rd = 0x00744f,
            .pos = 0x806000,
            .solution = 0x7447bd,
            .deadEnd = 0xbd1f35};
}

Theme Theme::dark() {
    return {.window = 0x171a21,
            .panel = 0x20242e,
            .border = 0x383e4c,
            .ink = 0xeceef3,
            .muted = 0xb8bfce,
            .faint = 0x99a1b3,
            .litLine = 0x2b3754,
            .litSpan = 0x453706,
            .selectedRow = 0x2a2f3b,
            .lightSquare = 0x4a505e,
            .darkSquare = 0x3b404d,
            .blocked = 0xc3c8d4,
            .queenDisc = 0xf4f4f6,
            .queenInk = 0x1f2430,
            .row = 0x56b4e9,
            .ld = 0xff8f45,
            .rd = 0x2fcf9e,
            .pos = 0xf0c445,
            .solution = 0xbb9cf2,
            .deadEnd = 0xff8590};
}

QColor Theme::colorOf(Role role) const {
    return std::array{row, ld, rd, muted, pos, ink}.at(static_cast<int>(role));
}

QFont Theme::sans(double pixels, bool bold) {
    return font("Inter", QFont::SansSerif, pixels, bold ? QFont::Bold : QFont::Normal);
}

QFont Theme::mono(double pixels, bool bold) {
    return font("DejaVu Sans Mono", QFont::Monospace, pixels, bold ? QFont::Bold : QFont::Normal);
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(color.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

}  // namespace bitqueens
