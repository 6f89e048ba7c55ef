#include "board_loader.h"

#include "files.h"
#include "paths.h"

namespace bitqueens {

void BoardLoader::load(const QString& file) {
    job_.start([this, file](const Job::Run& run) {
        const auto bytes = readWholeFile(toPath(file));
        if (const auto* error = std::get_if<std::error_code>(&bytes)) {
            run.post([this, file, error = *error] { emit unreadable(file, error); });
            return;
        }
        const ReadResult result = readBoards(std::get<std::string>(bytes));
        if (const auto* error = std::get_if<ReadError>(&result)) {
            run.post([this, file, error = *error] { emit malformed(file, error); });
            return;
        }
        const auto& boards = std::get<std::vector<ReadBoard>>(result);
        run.post([this, file, first = boards.front().board,
                  count = static_cast<int>(boards.size())] { emit loaded(file, first, count); });
    });
}

}  // namespace bitqueens
