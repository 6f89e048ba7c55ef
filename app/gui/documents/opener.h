#pragma once

#include "gui/documents/saver.h"

namespace bitqueens {

/// Reads what is opened, dropped or pasted, and hands it to the document of its kind. If anything
/// is bad there is a message, and the documents stay as they are.
class Opener : public QObject {
    Q_OBJECT
public:
    struct Programs {
        /// For a file dialog: "*.cpp *.py".
        QString patterns;
        /// Is offered the files first, and says whether it took them.
        std::function<bool(std::vector<File>)> open;
    };

    Opener(Documents& documents, Preferences& preferences, Saver& saver, Programs programs)
        : documents_(documents),
          preferences_(preferences),
          saver_(saver),
          programs_(std::move(programs)) {}

    void chooseAndOpen(bool lessonsFirst = false);
    void chooseAndOpenFolder();
    /// Sizes and ranges of sizes, or else files and folders.
    void openArguments(const QStringList& arguments);
    void open(const std::vector<File>& paths);
    /// Dropped or pasted: files, or text.
    void open(const QMimeData& data);
    void open(const Board& board);
    /// Reads what was last opened again, with those files read in their other way.
    void reopenWith(const Readings& readings);
    /// Puts one board of the list in the document.
    void openListed(std::size_t index);

signals:
    void lessonOpened();

private:
    using Contents = std::shared_ptr<SourceContents>;

    void read(const Source& source);
    void confirmReplacing(const Source& source, const Contents& contents);
    void take(const Source& source, SourceContents& contents);
    void refuse(const Source& source, const std::vector<SourceProblem>& problems);
    void askHowToRead(const Source& source, const std::vector<SourceProblem>& problems,
                      const SourceProblem& first);
    void showListed(const SourceBoard& picked);
    /// Whether the board has no file and is still in the list, so that leaving it loses nothing.
    bool holdsListed() const;

    Documents& documents_;
    Preferences& preferences_;
    Saver& saver_;
    Programs programs_;
    Job job_;
};

}  // namespace bitqueens
