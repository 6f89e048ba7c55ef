#include "gui/export/drawing.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "gui/export/gif.h"
#include "io/files.h"

namespace bitqueens {
namespace {

constexpr int kPixelsPerInch = 96;
constexpr double kPointsPerPixel = 72.0 / kPixelsPerInch;

void paintWith(QPainter& painter, const Drawing& drawing) {
    painter.fillRect(QRect({}, drawing.size), drawing.background);
    painter.setRenderHint(QPainter::Antialiasing);
    drawing.paint(painter);
}

void paintOn(QPaintDevice& device, const Drawing& drawing) {
    QPainter painter(&device);
    paintWith(painter, drawing);
}

/// Qt names only a font's first family, which the reader's machine may lack.
void addFallbacks(QString& svg, const QFont& font, const QString& others) {
    const QString attribute = "font-family=\"%1\"";
    svg.replace(attribute.arg(font.family()),
                attribute.arg(QString("'%1', %2").arg(font.family(), others)));
}

QByteArray svgOf(const Drawing& drawing) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(kPixelsPerInch);
    generator.setSize(drawing.size);
    generator.setViewBox(QRect({}, drawing.size));
    generator.setTitle(drawing.title);
    generator.setDescription("BitQueens");
    paintOn(generator, drawing);

    QString svg = QString::fromUtf8(buffer.data());
    // Qt opens a group for every change of pen, and most stay empty.
    svg.remove(QRegularExpression(R"(<g [^>]*>\s*</g>\s*)"));
    addFallbacks(svg, Theme::sans(1),
                 "'DejaVu Sans', 'WenQuanYi Micro Hei', 'Segoe UI', 'Microsoft YaHei', sans-serif");
    addFallbacks(svg, Theme::mono(1), "'Consolas', 'Menlo', 'WenQuanYi Micro Hei', monospace");
    return svg.toUtf8();
}

QByteArray pngOf(const Drawing& drawing) {
    QBuffer buffer;
    return imageOf(drawing).save(&buffer, "PNG") ? buffer.data() : QByteArray();
}

}  // namespace

std::optional<PictureFormat> pictureFormatOf(const QString& file) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    for (std::size_t i = 0; i < kPictureSuffixes.size(); ++i) {
        if (suffix == kPictureSuffixes[i]) return static_cast<PictureFormat>(i);
    }
    return std::nullopt;
}

QImage imageOf(const Drawing& drawing, double pixelRatio) {
    // With an alpha channel, Qt smooths text in grey and not for the subpixels of one screen.
    QImage image(drawing.size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(drawing.background);
    image.setDevicePixelRatio(pixelRatio);
    paintOn(image, drawing);
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

QByteArray pdfOf(const QString& title, const QPageLayout& page, int resolution,
                 const std::function<void(QPdfWriter&, QPainter&)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator("BitQueens");
    pdf.setResolution(resolution);
    pdf.setPageLayout(page);
    QPainter painter(&pdf);
    paint(pdf, painter);
    painter.end();
    return buffer.data();
}

QByteArray pdfOf(std::span<const Drawing> pages, const std::atomic<bool>* stop) {
    const QPageSize size(QSizeF(pages.front().size) * kPointsPerPixel, QPageSize::Point, {},
                         QPageSize::ExactMatch);
    return pdfOf({}, {size, QPageLayout::Portrait, {}}, kPixelsPerInch,
                 [&](QPdfWriter& pdf, QPainter& painter) {
                     for (const Drawing& page : pages) {
                         if (stop != nullptr && *stop) return;
                         if (&page != pages.data()) pdf.newPage();
                         painter.save();
                         paintWith(painter, page);
                         painter.restore();
                     }
                 });
}

std::error_code writeBytes(const QByteArray& bytes, const std::filesystem::path& file,
                           const std::atomic<bool>& stop) {
    if (stop) return std::make_error_code(std::errc::operation_canceled);
    if (bytes.isEmpty()) return std::make_error_code(std::errc::not_enough_memory);
    return writeWholeFile(file, std::string_view(bytes.constData(), bytes.size()), &stop);
}

QByteArray bytesOf(const Drawing& drawing, PictureFormat format) {
    switch (format) {
        case PictureFormat::Png: return pngOf(drawing);
        case PictureFormat::Svg: return svgOf(drawing);
        case PictureFormat::Pdf: return pdfOf({&drawing, 1});
        case PictureFormat::Gif: return stillGif(imageOf(drawing, 1));
    }
    return {};
}

}  // namespace bitqueens
