#include "lesson_json.h"

#include <algorithm>

namespace bitqueens::lesson_json {
namespace {

using enum LessonError::Cause;

constexpr int kDeepestNesting = 16;

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

std::string excerptOf(std::string_view text) {
    constexpr std::size_t kLongest = 70;
    std::string excerpt;
    for (const char byte : text) {
        if (excerpt.size() >= kLongest && startsCharacter(byte)) return excerpt + "…";
        excerpt += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    return excerpt;
}

/// A first pass that builds nothing. It finds where the syntax fails, and stops at nesting that
/// would overflow the stack later on.
class SyntaxCheck : public nlohmann::json_sax<Json> {
public:
    explicit SyntaxCheck(std::string_view bytes) : bytes_(bytes) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return nest(+1); }
    bool end_object() override { return nest(-1); }
    bool start_array(std::size_t /*size*/) override { return nest(+1); }
    bool end_array() override { return nest(-1); }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const Json::exception& /*why*/) override {
        LessonError error{.cause = Syntax, .line = 1, .column = 1};
        for (const char byte : bytes_.substr(0, std::max<std::size_t>(bytesRead, 1) - 1)) {
            error.line += byte == '\n' ? 1 : 0;
            error.column = byte == '\n' ? 1 : error.column + (startsCharacter(byte) ? 1 : 0);
        }
        throw Refusal(error);
    }

private:
    bool nest(int change) {
        depth_ += change;
        if (depth_ > kDeepestNesting) throw Refusal({.cause = TooDeep});
        return true;
    }

    std::string_view bytes_;
    int depth_ = 0;
};

}  // namespace

Json parse(std::string_view bytes) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    SyntaxCheck check(bytes);
    Json::sax_parse(bytes, &check);
    return Json::parse(bytes);
}

void Field::refuse(LessonError::Cause cause, std::string expected) const {
    throw Refusal({.cause = cause,
                   .scene = scene_,
                   .field = excerptOf(name_),
                   .found = excerptOf(json_->dump()),
                   .expected = std::move(expected)});
}

void Field::allowOnly(std::initializer_list<std::string_view> keys) const {
    if (!json_->is_object()) refuse(ExpectedObject);
    for (const auto& item : json_->items()) {
        if (std::ranges::find(keys, item.key()) == keys.end())
            member(item.key(), item.value()).refuse(UnknownField);
    }
}

std::optional<Field> Field::find(const std::string& key) const {
    if (!json_->contains(key)) return std::nullopt;
    return member(key, json_->at(key));
}

Field Field::at(const std::string& key) const {
    if (!json_->contains(key)) member(key, Json()).refuse(MissingField);
    return member(key, json_->at(key));
}

std::vector<Field> Field::list() const {
    if (!json_->is_array()) refuse(ExpectedList);
    std::vector<Field> items;
    for (const Json& item : *json_) items.emplace_back(item, scene_, name_);
    return items;
}

std::string Field::text() const {
    if (!json_->is_string()) refuse(ExpectedText);
    return json_->get<std::string>();
}

int Field::number(int low, int high) const {
    if (!json_->is_number_integer() || json_->get<double>() < low || json_->get<double>() > high)
        refuse(ExpectedNumber, std::to_string(low) + "–" + std::to_string(high));
    return json_->get<int>();
}

Field Field::member(const std::string& key, const Json& value) const {
    return {value, scene_, name_.empty() ? key : name_ + "." + key};
}

}  // namespace bitqueens::lesson_json
