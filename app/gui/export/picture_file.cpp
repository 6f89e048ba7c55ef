#include "picture_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "files.h"

namespace bitqueens {
namespace {

constexpr int kPixelsPerInch = 96;
constexpr double kPointsPerPixel = 72.0 / kPixelsPerInch;

void paintOn(QPaintDevice& device, const Picture& picture) {
    QPainter painter(&device);
    paintPicture(painter, picture);
}

/// Qt names only a font's first family, which the reader's machine may lack.
void addFallbacks(QString& svg, const QFont& font, const QString& generic) {
    const QString attribute = "font-family=\"%1\"";
    svg.replace(attribute.arg(font.family()),
                attribute.arg(QString("'%1', %2").arg(font.families().join("', '"), generic)));
}

QByteArray svgOf(const Picture& picture) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(kPixelsPerInch);
    generator.setSize(sizeOf(picture));
    generator.setViewBox(QRect({}, sizeOf(picture)));
    generator.setTitle(QString("%1×%1").arg(picture.board.size()));
    generator.setDescription("BitQueens");
    paintOn(generator, picture);

    QString svg = QString::fromUtf8(buffer.data());
    // Qt opens a group for every change of pen, and most stay empty.
    svg.remove(QRegularExpression(R"(<g [^>]*>\s*</g>\s*)"));
    addFallbacks(svg, Theme::sans(1), "sans-serif");
    addFallbacks(svg, Theme::mono(1), "monospace");
    return svg.toUtf8();
}

QByteArray pdfOf(const Picture& picture) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("BitQueens");
    pdf.setResolution(kPixelsPerInch);
    const QPageSize page(QSizeF(sizeOf(picture)) * kPointsPerPixel, QPageSize::Point, {},
                         QPageSize::ExactMatch);
    pdf.setPageLayout({page, QPageLayout::Portrait, {}});
    paintOn(pdf, picture);
    return buffer.data();
}

QByteArray pngOf(const Picture& picture) {
    QBuffer buffer;
    return imageOf(picture).save(&buffer, "PNG") ? buffer.data() : QByteArray();
}

QByteArray bytesOf(const PictureOrder& order, const Watcher& watcher) {
    switch (order.format) {
        case PictureFormat::Png: return pngOf(order.picture);
        case PictureFormat::Svg: return svgOf(order.picture);
        case PictureFormat::Pdf: return pdfOf(order.picture);
        case PictureFormat::Gif:
            return order.moments.empty() ? stillGif(imageOf(order.picture, 1))
                                         : animatedGif(order.picture, order.moments, watcher);
    }
    return {};
}

}  // namespace

std::optional<PictureFormat> pictureFormatOf(const QString& file) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    for (std::size_t i = 0; i < kPictureSuffixes.size(); ++i) {
        if (suffix == kPictureSuffixes[i]) return static_cast<PictureFormat>(i);
    }
    return std::nullopt;
}

std::error_code writePicture(PictureOrder order, const std::filesystem::path& file,
                             const Watcher& watcher) {
    if (const std::error_code error = checkWritable(file)) return error;
    Picture& picture = order.picture;
    if (picture.view == PictureView::Heat && !picture.heat) {
        picture.heat =
            heatOf(picture.board, {.stop = &watcher.stop, .onProgress = watcher.onProgress});
    }
    const QByteArray bytes = watcher.stop ? QByteArray() : bytesOf(order, watcher);
    if (watcher.stop) return std::make_error_code(std::errc::operation_canceled);
    if (bytes.isEmpty()) return std::make_error_code(std::errc::not_enough_memory);
    return writeWholeFile(file, [&](std::ostream& out) {
        out.write(bytes.constData(), bytes.size());
        return !watcher.stop;
    });
}

}  // namespace bitqueens
