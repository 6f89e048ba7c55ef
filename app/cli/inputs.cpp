#include "cli/inputs.h"

#include <utility>

#include "cli/messages.h"
#include "io/board_folder.h"
#include "io/board_sizes.h"
#include "io/files.h"
#include "io/tables.h"

namespace bitqueens::cli {
namespace {

namespace fs = std::filesystem;

bool sameFile(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::is_regular_file(one, ignored) && fs::equivalent(one, other, ignored);
}

class InputReader {
public:
    InputReader(const Request& request, const Console& console, Problems& problems)
        : request_(request), console_(console), problems_(problems) {}

    std::vector<Input> read() && {
        for (const std::string& argument : request_.boards) addArgument(argument);
        for (const Edit& edit : request_.edits) apply(edit);
        return std::move(inputs_);
    }

private:
    void addArgument(const std::string& argument) {
        std::error_code ignored;
        const fs::path path = pathFromUtf8(argument);
        if (argument == "-") {
            addBoards("stdin", readWholeStream(console_.in));
        } else if (const auto sizes = parseSizes(argument)) {
            for (int n = sizes->first; n <= sizes->last; ++n) {
                inputs_.push_back({std::to_string(n), std::to_string(n), Board(n)});
            }
        } else if (looksLikeSizes(argument) && !fs::exists(path, ignored)) {
            problems_.push_back(describeBadSizes(argument));
        } else if (fs::is_directory(path, ignored)) {
            addFolder(path);
        } else {
            addFile({path}, false);
        }
    }

    void addFolder(const fs::path& folder) {
        const auto listing = boardFilesIn(folder);
        if (const auto* error = std::get_if<std::error_code>(&listing)) {
            problems_.push_back(describeUnreadable(utf8Of(folder), *error));
            return;
        }
        int taken = 0;
        for (const BoardFile& file : std::get<std::vector<BoardFile>>(listing))
            taken += addFile(file, true) ? 1 : 0;
        if (taken == 0) problems_.push_back(utf8Of(folder) + ": the folder holds no board file");
    }

    /// False if it is skipped.
    bool addFile(const BoardFile& entry, bool inFolder) {
        const fs::path& file = entry.path;
        const auto bytes = readWholeFile(file);
        const auto* text = std::get_if<std::string>(&bytes);
        if (text != nullptr && isTableOfResults(*text)) {
            if (inFolder)
                console_.note(utf8Of(file), "skipped, as it is a table of results");
            else
                problems_.push_back(utf8Of(file) + ": is a table of results, not a board file");
            return !inFolder;
        }
        if (sameFile(file, request_.output)) {
            problems_.push_back(utf8Of(file) +
                                ": is both an input and the output; give -o another file");
        } else {
            addBoards(utf8Of(file), bytes, entry.mayBeAnswers);
        }
        return true;
    }

    void addBoards(const std::string& source,
                   const std::variant<std::string, std::error_code>& bytes,
                   bool mayBeAnswers = false) {
        if (const auto* error = std::get_if<std::error_code>(&bytes)) {
            problems_.push_back(describeUnreadable(source, *error));
            return;
        }
        ReadOptions options = request_.reading;
        options.mayBeAnswers = mayBeAnswers;
        ReadResult result = readBoards(std::get<std::string>(bytes), options);
        if (const auto* error = std::get_if<ReadError>(&result)) {
            problems_.push_back(describeReadError(source, *error));
            return;
        }
        auto& boards = std::get<std::vector<ReadBoard>>(result);
        for (std::size_t i = 0; i < boards.size(); ++i) {
            ReadBoard& read = boards[i];
            std::string name = boards.size() == 1 ? source : source + " #" + std::to_string(i + 1);
            if (!read.title.empty()) name += " (" + read.title + ')';
            inputs_.push_back({source, std::move(name), std::move(read.board), i == 0,
                               std::move(read.otherReading)});
        }
    }

    /// One message for each edit, however many boards it does not fit.
    void apply(const Edit& edit) {
        for (Input& input : inputs_) {
            Board& board = input.board;
            if (!board.contains(edit.square) ||
                (board.at(edit.square) != Cell::Open && board.at(edit.square) != edit.cell)) {
                problems_.push_back(describeBadEdit(edit, input.name, board));
                return;
            }
            board.set(edit.square, edit.cell);
        }
    }

    const Request& request_;
    const Console& console_;
    Problems& problems_;
    std::vector<Input> inputs_;
};

}  // namespace

std::vector<Input> readInputs(const Request& request, const Console& console, Problems& problems) {
    return InputReader(request, console, problems).read();
}

}  // namespace bitqueens::cli
