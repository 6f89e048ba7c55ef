// What only the real program shows on Windows: arguments, consoles, pipes and open files.
#ifdef _WIN32

#include <windows.h>

#include <array>
#include <fstream>
#include <optional>
#include <thread>

#include "cli/cli_fixture.h"
#include "cli/eventually.h"
#include "cli/program.h"
#include "io/files.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
constexpr DWORD kReadWrite = GENERIC_READ | GENERIC_WRITE;
constexpr DWORD kShared = FILE_SHARE_READ | FILE_SHARE_WRITE;

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

Handle opened(const wchar_t* name, DWORD creation = CREATE_ALWAYS) {
    return Handle(CreateFileW(name, kReadWrite, kShared, &inheritable, creation, 0, nullptr));
}

/// The program, reading the file `in`, and by default writing the files `out` and `err`.
class Program {
public:
    explicit Program(const std::wstring& arguments, HANDLE output = nullptr,
                     HANDLE errors = nullptr) {
        const std::array files{opened(L"in", OPEN_ALWAYS), opened(L"out"), opened(L"err")};
        STARTUPINFOW startup{.cb = sizeof startup,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = files[0].get(),
                             .hStdOutput = output != nullptr ? output : files[1].get(),
                             .hStdError = errors != nullptr ? errors : files[2].get()};
        std::wstring line = L"bitqueens-cli " + arguments;
        EXPECT_TRUE(CreateProcessW(pathFromUtf8(BITQUEENS_CLI).c_str(), line.data(), nullptr,
                                   nullptr, TRUE, 0, nullptr, nullptr, &startup, &process_));
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() {
        TerminateProcess(process_.hProcess, 1);
        wait();
        CloseHandle(process_.hThread);
        CloseHandle(process_.hProcess);
    }

    std::optional<int> wait() const {
        DWORD status = 0;
        if (WaitForSingleObject(process_.hProcess, kPatienceMs) != WAIT_OBJECT_0) return {};
        GetExitCodeProcess(process_.hProcess, &status);
        return static_cast<int>(status);
    }

private:
    PROCESS_INFORMATION process_{};
};

using Windows = InScratchFolder;

TEST_F(Windows, ExitsWithThePromisedStatus) {
    EXPECT_EQ(Program(L"count 8").wait(), 0);
    EXPECT_EQ(Program(L"solve 3").wait(), 1);
    EXPECT_EQ(Program(L"count 65").wait(), 2);
}

TEST_F(Windows, TakesArgumentsOutsideTheCodePage) {
    putFile("棋盘 一/😀.in", "4\n空墙空空\n空空空空\n空空空空\n空空空空\n");
    EXPECT_EQ(Program(LR"(count "棋盘 一\😀.in" --blocked-char 墙 -o 答案.out)").wait(), 0);
    EXPECT_EQ(contentOf("答案.out"), "1\n");
    EXPECT_EQ(Program(L"count 没有.in").wait(), 2);
    EXPECT_THAT(contentOf("err"), HasSubstr("没有.in: no such file"));
}

TEST_F(Windows, ExpandsWildcardsInBoardsAlone) {
    putFile("a.in", "4\n.*..\n....\n....\n....\n");
    putFile("八.in", "8");
    EXPECT_EQ(Program(L"count *.in --blocked-char *").wait(), 0);
    EXPECT_EQ(contentOf("out"), "1\n92\n");
    EXPECT_EQ(Program(L"count *.txt").wait(), 2);
    EXPECT_THAT(contentOf("err"), HasSubstr("*.txt: no such file"));
}

TEST_F(Windows, PassesBytesUnchanged) {
    // The title is U+0A0D U+4E1A in UTF-16. As text, its bytes are CR LF and the end of the file.
    putFile("in", std::string("\xFF\xFE\x0D\x0A\x1A\x4E\n\0008\0", 10));
    EXPECT_EQ(Program(L"count - --format csv").wait(), 0);
    EXPECT_EQ(contentOf("out"), outputOf({"count", "-", "--format", "csv"}, contentOf("in")));
    EXPECT_THAT(contentOf("out"), HasSubstr("业"));
    EXPECT_EQ(Program(L"solve 10 --all").wait(), 0);
    EXPECT_EQ(contentOf("out"), outputOf({"solve", "10", "--all"}));
}

TEST_F(Windows, EndsQuietlyWhenItsReaderLeaves) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    ASSERT_TRUE(CreatePipe(&reading, &writing, &inheritable, 0));
    SetHandleInformation(reading, HANDLE_FLAG_INHERIT, 0);
    const Program solve(L"solve 19 --all", Handle(writing).get());
    std::string start(12, ' ');
    DWORD length = 0;
    ReadFile(Handle(reading).get(), start.data(), 12, &length, nullptr);
    EXPECT_EQ(start, "1 3 5 2 4 9 ");
    EXPECT_EQ(solve.wait(), 0);
    EXPECT_EQ(contentOf("err"), "");
}

TEST_F(Windows, WritesStraightToADevice) {
    for (const char* device : {"NUL", "nul", R"(.\NUL)", R"(\\.\NUL)"}) {
        EXPECT_TRUE(isWrittenDirectly(device)) << device;
        EXPECT_EQ(outputOf({"count", "8", "-o", device}), "");
    }
    EXPECT_TRUE(isWrittenDirectly(R"(\\.\pipe\counts)"));
    EXPECT_FALSE(isWrittenDirectly("null"));
    EXPECT_FALSE(isWrittenDirectly(R"(\\.\C:\counts.csv)"));
    EXPECT_EQ(filesIn("."), Names{});
}

TEST_F(Windows, RefusesBeforeCountingAFileThatASpreadsheetHolds) {
    putFile("a.csv", "old");
    const Handle held(
        CreateFileW(L"a.csv", kReadWrite, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
    EXPECT_EQ(checkWritable("a.csv"), std::errc::device_or_resource_busy);
    EXPECT_THAT(refusalOf({"count", "30", "-o", "a.csv"}),
                HasSubstr("a.csv: cannot write it: another program has it open"));
    EXPECT_EQ(contentOf("a.csv"), "old");
}

TEST_F(Windows, NamesTheCauseWhenAFileIsOpenedDuringTheWrite) {
    putFile("a.csv", "old");
    Handle held;
    const auto openMeanwhile = [&](std::ostream&) {
        held = opened(L"a.csv", OPEN_EXISTING);
        return true;
    };
    EXPECT_EQ(writeWholeFile("a.csv", openMeanwhile), std::errc::device_or_resource_busy);
    EXPECT_EQ(contentOf("a.csv"), "old");
    EXPECT_EQ(filesIn("."), Names{"a.csv"});
}

TEST_F(Windows, KeepsBothBackslashesAtTheStartOfAPattern) {
    putFile("class/a.in", "8");
    // These start as \\server\share does, and need no server.
    for (const std::string start : {R"(\\.\)", R"(\\?\)"}) {
        const std::string folder = start + utf8Of(std::filesystem::current_path());
        EXPECT_THAT(cli::expandWildcards(std::array{folder + R"(\c*\*.in)"}),
                    testing::ElementsAre(folder + R"(\class\a.in)"));
    }
}

TEST_F(Windows, RefusesBeforeCountingANameThatNoFileCanHave) {
    for (const char* name : {"a?.csv", "a|b", "*"}) {
        EXPECT_THAT(refusalOf({"count", "30", "-o", name}), HasSubstr("cannot write it"));
    }
    EXPECT_EQ(filesIn("."), Names{});
}

TEST_F(Windows, WaitsAMomentForAFileThatIsBeingRead) {
    const auto writeNew = [](std::ostream& out) { return static_cast<bool>(out << "new"); };
    putFile("a", "old");
    std::ifstream reader("a");
    EXPECT_EQ(writeWholeFile("a", writeNew), std::errc::device_or_resource_busy);
    EXPECT_EQ(contentOf("a"), "old");
    std::thread leaving([&] {
        Sleep(50);
        reader.close();
    });
    EXPECT_FALSE(writeWholeFile("a", writeNew));
    leaving.join();
    EXPECT_EQ(contentOf("a"), "new");
    EXPECT_EQ(filesIn("."), Names{"a"});
}

/// A console of the test's own, so that Ctrl-C reaches no other program.
class WindowsConsole : public InScratchFolder {
protected:
    void SetUp() override {
        // First, or the console would hold on to the scratch folder.
        FreeConsole();
        const bool hasConsole = AllocConsole() != 0;
        InScratchFolder::SetUp();
        ASSERT_TRUE(hasConsole);
        screen = opened(L"CONOUT$", OPEN_EXISTING);
        // A program inherits the wish to ignore Ctrl-C, but not a handler.
        SetConsoleCtrlHandler(nullptr, FALSE);
        SetConsoleCtrlHandler([](DWORD) WINAPI { return TRUE; }, TRUE);
    }

    /// Without blanks: a console may pad a wide character with one.
    std::string shown() const {
        std::wstring text(40'000, ' ');
        DWORD length = 0;
        ReadConsoleOutputCharacterW(screen.get(), text.data(), 40'000, {}, &length);
        std::erase(text, ' ');
        return utf8Of(text);
    }

    Handle screen;
};

TEST_F(WindowsConsole, ShowsChineseWhateverItsCodePage) {
    const UINT codePage = GetConsoleOutputCP();
    EXPECT_EQ(Program(L"count 没有.in", nullptr, screen.get()).wait(), 2);
    EXPECT_THAT(shown(), HasSubstr("没有.in:nosuchfile"));
    EXPECT_EQ(GetConsoleOutputCP(), codePage);
}

TEST_F(WindowsConsole, KeepsCharactersWholeInALongMessage) {
    // Several buffers long, and their size is no multiple of a character's three bytes.
    EXPECT_EQ(Program(std::wstring(8'000, L'后'), nullptr, screen.get()).wait(), 2);
    EXPECT_THAT(shown(), HasSubstr(utf8Of(std::wstring(8'000, L'后'))));
}

TEST_F(WindowsConsole, CanBeNamedAsTheOutput) {
    EXPECT_EQ(Program(L"count 8 -o CON").wait(), 0);
    EXPECT_THAT(shown(), HasSubstr("92"));
    EXPECT_EQ(filesIn("."), (Names{"err", "in", "out"}));
}

TEST_F(WindowsConsole, CtrlCKeepsTheCountsThatWerePrinted) {
    const Program count(L"count 8 30");
    ASSERT_TRUE(eventually([] { return contentOf("out") == "92\n"; }));
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    EXPECT_EQ(count.wait(), 130);
    EXPECT_EQ(contentOf("out"), "92\n");
}

TEST_F(WindowsConsole, CtrlCDuringAWriteLeavesTheOldFileAndNoOther) {
    putFile("kept/old", "old");
    // The word on board 3 shows that the write has begun.
    const Program solve(L"solve 3 64 -o kept/old");
    ASSERT_TRUE(eventually([] { return !contentOf("err").empty(); }));
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    EXPECT_EQ(solve.wait(), 130);
    EXPECT_EQ(contentOf("kept/old"), "old");
    EXPECT_EQ(filesIn("kept"), Names{"old"});
}

TEST_F(WindowsConsole, ShowsProgress) {
    const Program count(L"count 24", nullptr, screen.get());
    EXPECT_TRUE(eventually([&] { return shown().starts_with("Board24:0%"); }));
}

}  // namespace
}  // namespace bitqueens::test

#endif
