#include "grader/layout.h"

#include <fmt/core.h>
#include <algorithm>

#include "grader/printed_text.h"

namespace bitqueens::check {
namespace {

using tracer::Value;

/// Room for an array of diagonals with a generous offset, such as `d[r - c + 100]`.
constexpr Address kLongestList = 128;
/// A table of so few rows may hold the columns and the diagonals.
constexpr std::size_t kFewRows = 4;
/// `this`, a member, its rows and their items, behind a reference.
constexpr int kDeepestType = 5;

std::string withoutQualifiers(std::string type) {
    for (const std::string_view word : {"const", "volatile", "restrict"}) {
        for (std::size_t at = 0; (at = type.find(word)) != std::string::npos;)
            type.erase(at, word.size());
    }
    const std::size_t start = type.find_first_not_of(' ');
    return start == std::string::npos ? ""
                                      : type.substr(start, type.find_last_not_of(' ') + 1 - start);
}

/// What makes it a pointer, a reference or an array: all that follows a class's members.
std::string declaratorOf(const std::string& type) {
    return withoutQualifiers(type.substr(type.rfind('}') + 1));
}

std::optional<Layout> integerLayout(const std::string& type) {
    const std::vector<std::string> words = tracer::wordsIn(type);
    const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    using enum Value::Item;
    if (has("bool") || has("_Bool")) return Layout{.item = Boolean};
    if (has("char")) return Layout{.isSigned = !has("unsigned"), .item = Character};
    if (has("double") || !(has("int") || has("long") || has("short"))) return std::nullopt;
    return Layout{.isSigned = !has("unsigned")};
}

/// From gdb's listing of a class, which has one on each line.
std::vector<std::string> memberNames(const std::string& type) {
    std::vector<std::string> names;
    for (const std::string_view line : linesOf(type)) {
        const auto words = tracer::wordsIn(line.substr(0, line.find_first_of("[;")));
        if (line.ends_with(';') && !words.empty() && words.front() != "static")
            names.push_back(words.back());
    }
    return names;
}

bool isRow(const Layout& layout) {
    if (layout.kind == Layout::Kind::Struct) {
        return std::ranges::all_of(layout.members, [](const Layout::Member& member) {
            return member.layout->kind == Layout::Kind::Integer;
        });
    }
    return layout.element && layout.element->kind == Layout::Kind::Integer;
}

Value::Item itemOf(const Layout& layout) {
    return layout.element ? itemOf(*layout.element) : layout.item;
}

}  // namespace

ValueReader::ValueReader(Debugger& debugger, int boardSize, const std::vector<std::string>& source)
    : debugger_(debugger),
      boardSize_(boardSize),
      word_(static_cast<int>(debugger.number("sizeof(char*)").value_or(8))) {
    for (const std::string& line : source) code_ += line;
    std::erase(code_, ' ');
}

std::shared_ptr<const Layout> ValueReader::layoutOf(const std::string& expression, int depth) {
    if (depth > kDeepestType) return nullptr;
    return layoutOf(expression, debugger_.typeOf(expression), depth);
}

std::shared_ptr<const Layout> ValueReader::layoutOf(const std::string& expression,
                                                    const std::string& type, int depth) {
    using enum Layout::Kind;
    const std::string declarator = declaratorOf(type);
    if (type.empty() || type.starts_with('<') || declarator.ends_with(')')) return nullptr;
    Layout layout;
    if (const std::size_t sign = declarator.find('&'); sign != std::string::npos) {
        std::string referred = type;
        const bool bracketed = sign > 0 && declarator[sign - 1] == '(';
        referred.erase(referred.rfind('&') - (bracketed ? 1 : 0), bracketed ? 3 : 1);
        layout = {.kind = Reference, .element = layoutOf(expression, referred, depth + 1)};
    } else if (declarator.ends_with('*') || declarator.find("(*") != std::string::npos) {
        // Only a plain variable can be looked for in the source.
        const bool indexed =
            depth > 0 || declarator.ends_with(']') ||
            code_.find(expression.substr(expression.rfind(':') + 1) + '[') != std::string::npos;
        layout = {.kind = indexed ? Pointer : Reference,
                  .element = layoutOf("(*" + expression + ')', depth + 1)};
    } else if (declarator.ends_with(']')) {
        layout = {.kind = Array, .element = layoutOf("(*" + expression + ')', depth + 1)};
    } else if (type.find('{') != std::string::npos) {
        layout = classLayout(expression, withoutQualifiers(type), depth);
    } else if (const auto integer = integerLayout(type)) {
        layout = *integer;
    } else {
        return nullptr;
    }
    if (layout.kind != Integer && !layout.element && layout.members.empty()) return nullptr;
    layout.size = debugger_.number("sizeof(" + expression + ')').value_or(0);
    return layout.size > 0 ? std::make_shared<Layout>(layout) : nullptr;
}

Layout ValueReader::classLayout(const std::string& expression, const std::string& type, int depth) {
    using enum Layout::Kind;
    const std::string name = type.substr(type.find(' ') + 1);
    const auto inner = [&](const std::string& text) { return layoutOf(text, depth + 1); };
    const auto integer = [](Value::Item item) {
        return std::make_shared<Layout>(Layout{.size = 1, .item = item});
    };
    if (name.starts_with("std::bitset<")) return {};
    if (name.starts_with("std::__cxx11::basic_string<char") ||
        name.starts_with("std::basic_string<char"))
        return {.kind = String, .element = integer(Value::Item::Character)};
    if (name.starts_with("std::vector<bool"))
        return {.kind = BitVector, .element = integer(Value::Item::Boolean)};
    if (name.starts_with("std::vector<"))
        return {.kind = Vector, .element = inner("(*" + expression + "._M_impl._M_start)")};
    if (name.starts_with("std::array<"))
        return {.kind = Array, .element = inner("(*" + expression + "._M_elems)")};
    if (name.starts_with("std::set<") || name.starts_with("std::unordered_set<")) {
        const std::size_t start = name.find('<') + 1;
        return {.kind = name.starts_with("std::set<") ? TreeSet : HashSet,
                .element = inner("(*(" + name.substr(start, name.find(',') - start) + "*)0)")};
    }
    Layout layout{Struct};
    if (name.starts_with("std::") && !name.starts_with("std::pair<")) return layout;
    for (const std::string& member : memberNames(type)) {
        const std::string path = fmt::format("{}.{}", expression, member);
        const auto offset =
            debugger_.number(fmt::format("(char*)&{} - (char*)&{}", path, expression));
        const auto held = offset ? inner(path) : nullptr;
        if (held && held->kind != Reference) layout.members.push_back({member, *offset, held});
    }
    return layout;
}

std::optional<std::int64_t> ValueReader::integerAt(const Layout& layout, Address address) {
    const int size = static_cast<int>(std::min<Address>(layout.size, 8));
    const auto bits = debugger_.read(address, size);
    if (!bits) return std::nullopt;
    const int spare = layout.isSigned ? 64 - 8 * size : 0;
    return static_cast<std::int64_t>(*bits << spare) >> spare;
}

/// A hash set is a list of nodes: {next, value}. A tree's are {colour, parent, left, right, value},
/// and its root is the parent of a node that follows the comparator.
std::vector<ValueReader::Place> ValueReader::setElements(const Layout& layout, Address address,
                                                         Address most) {
    const Address word = word_;
    const bool isTree = layout.kind == Layout::Kind::TreeSet;
    const Address value = isTree ? 4 * word : std::max(word, layout.element->size);
    std::vector<Place> places;
    for (std::vector nodes{pointerAt(address + 2 * word)};
         !nodes.empty() && places.size() < most;) {
        const Address node = nodes.back();
        nodes.pop_back();
        if (node == 0) continue;
        places.emplace_back(layout.element.get(), node + value);
        nodes.push_back(pointerAt(isTree ? node + 2 * word : node));
        if (isTree) nodes.push_back(pointerAt(node + 3 * word));
    }
    return places;
}

std::vector<ValueReader::Place> ValueReader::elementsOf(const Layout& layout, Address address,
                                                        Address most) {
    using enum Layout::Kind;
    if (layout.kind == TreeSet || layout.kind == HashSet) return setElements(layout, address, most);
    std::vector<Place> places;
    places.reserve(most);
    for (const Layout::Member& member : layout.members)
        places.emplace_back(member.layout.get(), address + member.offset);
    if (layout.kind == Struct) return places;
    const Address stride = layout.element->size;
    const Address start = layout.kind == Array ? address : pointerAt(address);
    const Address count = layout.kind == Array    ? layout.size / stride
                          : layout.kind == Vector ? (pointerAt(address + word_) - start) / stride
                                                  : 2 * boardSize_ + 2;
    for (Address i = 0; start != 0 && i < std::min(count, most); ++i)
        places.emplace_back(layout.element.get(), start + i * stride);
    return places;
}

Value::Row ValueReader::rowAt(const Layout& layout, Address address, Address most) {
    Value::Row row;
    row.reserve(most);
    if (layout.kind == Layout::Kind::BitVector) {
        // Each end is a pointer to a word, and then a place in that word.
        const Address word = word_;
        const Address start = pointerAt(address);
        const Address count = 8 * (pointerAt(address + 2 * word) - start) +
                              debugger_.read(address + 3 * word, 4).value_or(0);
        for (Address bit = 0; bit < std::min(count, most); ++bit)
            row.push_back(
                static_cast<int>(debugger_.read(start + bit / 8, 1).value_or(0) >> bit % 8) & 1);
        return row;
    }
    for (const auto& [element, place] : elementsOf(layout, address, most)) {
        const auto item = integerAt(*element, place);
        if (!item || (*item == 0 && layout.kind == Layout::Kind::String)) break;
        row.push_back(*item);
    }
    if (layout.kind == Layout::Kind::TreeSet || layout.kind == Layout::Kind::HashSet)
        std::ranges::sort(row);
    const bool isText = itemOf(layout) == Value::Item::Character && !row.empty() && row[0] >= ' ';
    if (isText) row.erase(std::ranges::find(row, 0), row.end());
    return row;
}

void ValueReader::read(const std::string& name, const Layout& layout, Address address, bool isLocal,
                       std::vector<tracer::Record::Variable>& variables) {
    using enum Layout::Kind;
    if (layout.kind == Reference)
        return read(name, *layout.element, pointerAt(address), isLocal, variables);
    for (const Layout::Member& member : layout.members) {
        const bool isOwn = name == "this";
        read(isOwn ? member.name : name + '.' + member.name, *member.layout,
             address + member.offset, isLocal && !isOwn, variables);
    }
    if (layout.kind == Struct) return;
    Value value{.item = itemOf(layout)};
    if (layout.kind == Integer) {
        const auto number = integerAt(layout, address);
        if (!number) return;
        value.rows = {{*number}};
    } else if (isRow(layout)) {
        const bool isSet = layout.kind == TreeSet || layout.kind == HashSet;
        value.kind = isSet ? Value::Kind::Set : Value::Kind::List;
        value.rows = {rowAt(layout, address, kLongestList)};
    } else if (isRow(*layout.element)) {
        value.kind = Value::Kind::Table;
        const std::vector<Place> rows =
            elementsOf(layout, address, std::max<Address>(boardSize_ + 1, kFewRows + 1));
        const Address width = rows.size() <= kFewRows ? kLongestList : boardSize_ + 1;
        for (const auto& [row, place] : rows) value.rows.push_back(rowAt(*row, place, width));
    } else {
        return;
    }
    variables.push_back({name, std::move(value), isLocal});
}

}  // namespace bitqueens::check
