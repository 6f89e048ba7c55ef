#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace bitqueens::test {

using Names = std::set<std::string>;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Each test works in an empty folder of its own.
class InScratchFolder : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

private:
    std::filesystem::path home_;
    std::filesystem::path folder_;
};

/// Runs the program within this process.
Outcome runCli(const std::vector<std::string>& arguments, const std::string& input = "");
/// The output of a run that has to succeed with nothing to remark.
std::string outputOf(const std::vector<std::string>& arguments, const std::string& input = "");
/// The message of a run that has to be refused with no output.
std::string refusalOf(const std::vector<std::string>& arguments, const std::string& input = "");

std::string dataFile(const std::string& name);
void putFile(const std::string& name, const std::string& bytes);
std::string contentOf(const std::string& name);
Names filesIn(const std::string& folder);

}  // namespace bitqueens::test
