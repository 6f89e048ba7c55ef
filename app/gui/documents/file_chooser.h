#pragma once

#include <QStringList>
#include <functional>

#include "gui/common/preferences.h"
#include "gui/documents/documents.h"

class QFileDialog;

namespace bitqueens {

struct TargetFile;

/// Every file dialog. Each starts in the folder last used, and calls `then` unless it is cancelled.
class FileChooser {
public:
    FileChooser(const Documents& documents, Preferences& preferences)
        : documents_(documents), preferences_(preferences) {}

    struct Target {
        QString title;
        /// A name, or a whole path.
        QString suggestion;
        /// The words for this kind of file.
        QString kind;
        /// The first is added to a new name that ends in none of them.
        QStringList suffixes;
        /// The document that is being saved. Without one this is an export, which may not replace a
        /// file that is open.
        const Document* document = nullptr;
    };
    using FileCallback = std::function<void(const File&)>;

    void toRead(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const std::vector<File>&)>& then);
    void folder(QWidget* parent, const QString& title, const FileCallback& then,
                const File& start = {});
    /// The file can be written, and the user knows what it replaces.
    void toWrite(QWidget* parent, const Target& target, const FileCallback& then);

private:
    QFileDialog* newDialog(QWidget* parent, const QString& title, const QString& filter);
    void confirm(QWidget* parent, Target target, const TargetFile& found, const FileCallback& then);

    const Documents& documents_;
    Preferences& preferences_;
};

}  // namespace bitqueens
