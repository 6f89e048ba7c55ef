#include "tracer/record.h"

#include <bitqueens/bits.h>

#include <algorithm>
#include <cctype>

namespace bitqueens::tracer {
namespace {

bool isPrintable(std::int64_t code) {
    return code >= ' ' && code <= '~';
}

std::string rowText(const Value& value, const Value::Row& row, std::size_t mostItems) {
    const bool isText = value.item == Value::Item::Character && !row.empty() &&
                        std::ranges::all_of(row, isPrintable);
    std::string text(1, isText ? '"' : value.kind == Value::Kind::Set ? '{' : '[');
    for (std::size_t i = 0; i < std::min(row.size(), mostItems); ++i) {
        if (isText) {
            text += static_cast<char>(row[i]);
        } else {
            text.append(i > 0 ? 1 : 0, ' ') += std::to_string(row[i]);
        }
    }
    if (row.size() > mostItems) text += " …";
    return text + (isText ? '"' : value.kind == Value::Kind::Set ? '}' : ']');
}

}  // namespace

std::string textOf(std::int64_t number, Value::Item item) {
    if (item == Value::Item::Character && isPrintable(number))
        return {'\'', static_cast<char>(number), '\''};
    return std::to_string(number);
}

std::string textOf(const Value& value, std::size_t mostItems) {
    if (value.kind == Value::Kind::Number) return textOf(value.rows[0][0], value.item);
    std::string text;
    for (const Value::Row& row : value.rows)
        text.append(text.empty() ? 0 : 1, ' ') += rowText(value, row, mostItems);
    return text.empty() ? "[]" : text;
}

std::set<int> membersOf(const Value& value, int row) {
    std::set<int> members;
    if (row >= std::ssize(value.rows)) return members;
    const Value::Row& items = value.rows[row];
    if (value.kind == Value::Kind::Number) {
        for (auto rest = static_cast<Mask>(items[0]); rest != 0; rest &= rest - 1)
            members.insert(bitIndex(rest));
    } else if (value.kind == Value::Kind::Set) {
        for (const std::int64_t item : items) members.insert(static_cast<std::int16_t>(item));
    } else {
        for (int i = 0; i < std::ssize(items); ++i) {
            if (items[i] != 0) members.insert(i);
        }
    }
    return members;
}

int Record::addCall(int function, int parent) {
    const bool hasSite = parent >= 0 && !calls_.at(parent).stops.empty();
    calls_.push_back({function, parent, hasSite ? calls_[parent].stops.back() : -1});
    return static_cast<int>(calls_.size()) - 1;
}

void Record::addStop(int line, int call, const std::vector<Variable>& variables) {
    Stop stop{line, call};
    stop.bindings.reserve(variables.size());
    for (const Variable& variable : variables) {
        const auto [entry, isNew] =
            numberOfName_.emplace(variable.name, static_cast<int>(names_.size()));
        const int name = entry->second;
        if (isNew) {
            names_.push_back(variable.name);
            latestValue_.push_back(-1);
        }
        if (std::ranges::count(stop.bindings, name, &Binding::name) > 0) continue;
        int& latest = latestValue_[name];
        if (latest < 0 || values_[latest] != variable.value) {
            latest = static_cast<int>(values_.size());
            values_.push_back(variable.value);
        }
        stop.bindings.push_back({name, latest, variable.isLocal});
    }
    std::ranges::sort(stop.bindings, {},
                      [](Binding one) { return std::pair(!one.isLocal, one.name); });
    if (!stops_.empty() && stops_.back() == stop) return;
    stops_.push_back(std::move(stop));
    calls_.at(call).stops.push_back(lastStop());
    for (int within = call; within >= 0; within = calls_[within].parent)
        calls_[within].last = lastStop();
}

const Value* Record::valueAt(int stop, const std::string& name) const {
    const auto number = numberOfName_.find(name);
    if (stop < 0 || number == numberOfName_.end()) return nullptr;
    const std::vector<Binding>& bindings = stops_[stop].bindings;
    const auto binding = std::ranges::find(bindings, number->second, &Binding::name);
    return binding != bindings.end() ? &values_[binding->value] : nullptr;
}

std::optional<std::int64_t> Record::numberAt(int stop, const std::string& name) const {
    const Value* value = valueAt(stop, name);
    if (value == nullptr || value->kind != Value::Kind::Number) return std::nullopt;
    return value->rows[0][0];
}

std::string_view Record::codeAt(int stop) const {
    const int line = stops_[stop].line;
    return line >= 1 && line <= std::ssize(source) ? source[line - 1] : std::string_view();
}

std::vector<std::string> wordsIn(std::string_view code) {
    std::vector<std::string> words(1);
    for (const unsigned char sign : code.substr(0, std::min(code.find("//"), code.find('#')))) {
        if (sign == '_' || (sign < 0x80 && std::isalnum(sign) != 0)) {
            words.back() += static_cast<char>(sign);
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase_if(words, [](const std::string& word) { return word.empty() || word[0] <= '9'; });
    return words;
}

}  // namespace bitqueens::tracer
