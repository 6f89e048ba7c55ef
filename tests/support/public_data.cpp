#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "support/public_data.h"

namespace bitqueens::test {

std::optional<std::filesystem::path> publicData() {
    const char* folder = std::getenv("BITQUEENS_PUBLIC_DATA");
    if (folder == nullptr || *folder == '\0') return std::nullopt;
    return folder;
}

std::map<int, std::vector<Count>> published(std::string_view what) {
    std::ifstream file(publicData().value() / "published.tsv");
    std::map<int, std::vector<Count>> values;
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields(line);
        std::string kind;
        int n = 0;
        if (!(fields >> kind >> n) || kind != what) continue;
        for (Count value = 0; fields >> value;) values[n].push_back(value);
    }
    if (values.empty()) throw std::runtime_error("published.tsv has no " + std::string(what));
    return values;
}

}  // namespace bitqueens::test
