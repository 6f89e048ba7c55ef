#include <fstream>
#include <random>
#include <sstream>

#include "cli/cli_fixture.h"
#include "cli/program.h"
#include "io/files.h"

namespace bitqueens::test {

namespace fs = std::filesystem;

void InScratchFolder::SetUp() {
    home_ = fs::current_path();
    do {
        folder_ =
            fs::temp_directory_path() / ("bitqueens-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(folder_));
    fs::current_path(folder_);
}

void InScratchFolder::TearDown() {
    fs::current_path(home_);
    fs::remove_all(folder_);
}

Outcome runCli(const std::vector<std::string>& arguments, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    cli::Interrupt interrupt;
    const cli::ExitStatus status = cli::runProgram(arguments, {in, out, err, interrupt});
    return {static_cast<int>(status), out.str(), err.str()};
}

std::string outputOf(const std::vector<std::string>& arguments, const std::string& input) {
    const Outcome outcome = runCli(arguments, input);
    EXPECT_EQ(outcome.status, 0) << testing::PrintToString(arguments);
    EXPECT_EQ(outcome.err, "");
    return outcome.out;
}

std::string refusalOf(const std::vector<std::string>& arguments, const std::string& input) {
    const Outcome outcome = runCli(arguments, input);
    EXPECT_EQ(outcome.status, 2) << testing::PrintToString(arguments);
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
}

std::string dataFile(const std::string& name) {
    return BITQUEENS_TEST_DATA "/" + name;
}

void putFile(const std::string& name, const std::string& bytes) {
    const fs::path file = fs::absolute(pathFromUtf8(name));
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

std::string contentOf(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(pathFromUtf8(name), std::ios::binary).rdbuf();
    return bytes.str();
}

Names filesIn(const std::string& folder) {
    Names names;
    for (const auto& entry : fs::directory_iterator(pathFromUtf8(folder))) {
        names.insert(utf8Of(entry.path().filename()));
    }
    return names;
}

}  // namespace bitqueens::test
