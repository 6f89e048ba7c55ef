#include "gui/export/picture_file.h"

#include "io/files.h"

namespace bitqueens {

std::error_code writePicture(PictureOrder order, const std::filesystem::path& file,
                             const ProgressObserver& watcher) {
    if (const std::error_code error = checkWritable(file)) return error;
    addHeatIfMissing(order.picture, {.stop = &watcher.stop, .onProgress = watcher.onProgress});
    const bool moves = order.format == PictureFormat::Gif && !order.moments.empty();
    const QByteArray bytes = moves ? animatedGif(order.picture, order.moments, watcher)
                                   : bytesOf(drawingOf(order.picture), order.format);
    if (watcher.stop) return std::make_error_code(std::errc::operation_canceled);
    if (bytes.isEmpty()) return std::make_error_code(std::errc::not_enough_memory);
    return writeWholeFile(file, [&](std::ostream& out) {
        out.write(bytes.constData(), bytes.size());
        return !watcher.stop;
    });
}

}  // namespace bitqueens
