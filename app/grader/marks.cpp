#include "grader/marks.h"

#include <charconv>

#include "grader/check_sentences.h"
#include "grader/printed_text.h"
#include "io/files.h"
#include "io/table_writer.h"

namespace bitqueens::check {
namespace {

Field answerField(const std::string& answer) {
    if (answer.empty()) return nullptr;
    Count count = 0;
    const auto [end, error] = std::from_chars(answer.data(), answer.data() + answer.size(), count);
    return error == std::errc() ? Field(count) : Field(answer);
}

}  // namespace

std::string keywordOf(Verdict verdict) {
    switch (verdict) {
        case Verdict::Right: return "right";
        case Verdict::Wrong: return "wrong";
        case Verdict::TooSlow: return "too-slow";
        case Verdict::Crashed: return "crashed";
        case Verdict::NoAnswer: return "no-answer";
        case Verdict::DoesNotCompile: return "does-not-compile";
        case Verdict::NotChecked: return "not-checked";
    }
    return {};
}

std::string printableName(const std::filesystem::path& path) {
    return printable(utf8Of(path));
}

void writeMarks(std::ostream& out, Format format, std::span<const Report> reports,
                const Settings& settings) {
    const bool scored = !settings.tests.empty();
    std::vector<std::string> columns{"program", "verdict", "size", "input", "expected", "got"};
    if (scored) columns.insert(columns.end(), {"passed", "tests"});
    columns.insert(columns.end(), {"cause", "student", "line"});

    bool allAscii = true;
    std::vector<std::vector<Field>> rows;
    for (const Report& report : reports) {
        const std::string name = utf8Of(report.shortName);
        const std::string cause = describeCause(report, settings);
        allAscii = allAscii && isAscii(name) && isAscii(cause) && isAscii(report.student);
        auto& row = rows.emplace_back(std::vector<Field>{name, keywordOf(report.verdict())});
        if (const auto& failure = report.failure) {
            row.insert(row.end(), {static_cast<Count>(failure->board.size()),
                                   inputOf(settings.task, failure->board), failure->expected,
                                   answerField(failure->got)});
        } else {
            row.insert(row.end(), 4, nullptr);
        }
        if (scored) {
            // Work that was not checked has no mark, which is not a mark of 0.
            row.emplace_back(nullptr);
            if (report.verdict() != Verdict::NotChecked) row.back().emplace<Count>(report.passed);
            row.emplace_back(settings.tests.size());
        }
        row.insert(row.end(), {cause, report.student, nullptr});
        if (report.line() > 0) row.back().emplace<Count>(report.line());
    }
    TableWriter table(out, format, columns, allAscii);
    for (const auto& row : rows) table.add(row);
    table.finish();
}

}  // namespace bitqueens::check
