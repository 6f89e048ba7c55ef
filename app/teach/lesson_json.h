// JSON as the lesson reader needs it: every fault is a LessonError that says where it is.
#pragma once

#include <nlohmann/json.hpp>

#include "lesson_file.h"

namespace bitqueens::lesson_json {

using Json = nlohmann::json;

/// Carries the first error out to readLesson.
struct Refusal : std::exception {
    explicit Refusal(LessonError why) : error(std::move(why)) {}
    LessonError error;
};

/// Throws a Refusal.
Json parse(std::string_view bytes);

/// A JSON value that knows where it stands in the file. What it cannot give, it refuses.
class Field {
public:
    Field(const Json& json, int scene, std::string name)
        : json_(&json), scene_(scene), name_(std::move(name)) {}

    const Json& json() const { return *json_; }

    [[noreturn]] void refuse(LessonError::Cause cause, std::string expected = {}) const;
    /// A misspelt field would otherwise be dropped without a word.
    void allowOnly(std::initializer_list<std::string_view> keys) const;

    std::optional<Field> find(const std::string& key) const;
    Field at(const std::string& key) const;
    std::vector<Field> list() const;
    std::string text() const;
    int number(int low, int high) const;

    template <class Enum>
    Enum oneOf(const auto& names) const {
        std::string choices;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (json_->is_string() && text() == names[i]) return static_cast<Enum>(i);
            choices.append(i > 0 ? ", " : "").append(names[i]);
        }
        refuse(LessonError::Cause::UnknownName, choices);
    }

private:
    Field member(const std::string& key, const Json& value) const;

    const Json* json_;
    int scene_;
    std::string name_;
};

}  // namespace bitqueens::lesson_json
