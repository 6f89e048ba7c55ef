#include "grader/debugger.h"

#include <fmt/core.h>

#include <charconv>
#include <sstream>
#include <utility>

namespace bitqueens::check {
namespace {

constexpr Address kBlockSize = 128;
constexpr std::string_view kPrompt = "<ready>";

/// The C string that `text` starts within, up to its closing quote.
std::string unquoted(std::string_view text) {
    std::string value;
    for (std::size_t i = 0; i < text.size() && text[i] != '"'; ++i) {
        const bool escaped = text[i] == '\\' && ++i < text.size();
        if (i < text.size()) value += escaped && text[i] == 'n' ? '\n' : text[i];
    }
    return value;
}

std::string readCommand(Address start) {
    return fmt::format("interpreter-exec mi \"-data-read-memory-bytes {} {}\"\n", start,
                       kBlockSize);
}

/// A pointer may come after its type, and a reference after an @.
std::optional<Address> numberIn(const std::string& text) {
    const std::size_t hex = text.find("0x");
    const char* start = text.data() + (hex == std::string::npos ? 0 : hex + 2);
    Address value = 0;
    const auto error =
        std::from_chars(start, text.data() + text.size(), value, hex == std::string::npos ? 10 : 16)
            .ec;
    return error == std::errc() ? std::optional(value) : std::nullopt;
}

}  // namespace

std::vector<std::string> fieldsOf(std::string_view record, std::string_view name) {
    const std::string key = std::string(name) + "=\"";
    std::vector<std::string> values;
    for (std::size_t at = 0; (at = record.find(key, at + 1)) != std::string_view::npos;) {
        if (record[at - 1] == ',' || record[at - 1] == '{')
            values.push_back(unquoted(record.substr(at + key.size())));
    }
    return values;
}

std::string fieldOf(std::string_view record, std::string_view name) {
    const std::vector<std::string> values = fieldsOf(record, name);
    return values.empty() ? "" : values.front();
}

CommandLine Debugger::arguments() {
    return {"-nx", "-q", "-iex", "set auto-load off", "-iex", "set prompt " + std::string(kPrompt)};
}

Debugger::Debugger(Channel& channel) : channel_(channel) {
    nextReply();
    // Most of these only save time, and an older gdb lacks some. The thread library alone would
    // triple the cost of a stop.
    for (const char* setting :
         {"height 0", "width 0", "confirm off", "auto-solib-add off", "startup-with-shell off",
          "breakpoint always-inserted on", "displaced-stepping off", "trust-readonly-sections on",
          "libthread-db-search-path none", "stack-cache off", "code-cache off",
          "print frame-arguments none", "print frame-info short-location"}) {
        run(std::string("set ") + setting);
    }
}

std::string Debugger::nextReply() {
    std::size_t end = 0;
    while ((end = received_.find(kPrompt)) == std::string::npos) {
        const std::string more = channel_.receive();
        if (more.empty()) throw Gone();
        received_ += more;
    }
    std::string reply = received_.substr(0, end);
    received_.erase(0, end + kPrompt.size());
    return reply;
}

std::string Debugger::run(const std::string& command) {
    channel_.send(command + '\n');
    return nextReply();
}

std::string Debugger::ask(const std::string& command) {
    const std::string reply = run("interpreter-exec mi \"" + command + '"');
    return reply.find("^done") != std::string::npos ? reply : "";
}

void Debugger::breakAt(Address address) {
    // Versions of gdb differ in how often they prompt within a list of commands.
    channel_.send(fmt::format("break *{}\ncommands\nsilent\nend\necho listed\n", address));
    while (!nextReply().ends_with("listed")) continue;
}

std::optional<Debugger::Registers> Debugger::resume(const std::string& command) {
    // Much of a stop's cost is waiting for gdb, so the likely questions go with the command.
    constexpr std::size_t kMostAtOnce = 64;
    while (used_.size() > kMostAtOnce) used_.erase(used_.begin());
    std::string commands = command + "\nprintf \"%llx %llx\", $pc, $sp\n";
    for (const Address start : used_) commands += readCommand(start);
    channel_.send(commands);
    const std::string stop = nextReply();
    crashed_ = stop.find(" signal SIG") != std::string::npos ||
               stop.find(" signal ?") != std::string::npos;
    std::istringstream printed(nextReply());
    blocks_.clear();
    for (const Address start : std::exchange(used_, {})) receiveBlock(start);
    Registers registers;
    printed >> std::hex >> registers.instruction >> registers.stack;
    return printed && !crashed_ ? std::optional(registers) : std::nullopt;
}

std::optional<std::string> Debugger::evaluate(const std::string& expression) {
    const std::string result = ask("-data-evaluate-expression \\\"" + expression + "\\\"");
    return result.empty() ? std::nullopt : std::optional(fieldOf(result, "value"));
}

std::optional<Address> Debugger::number(const std::string& expression) {
    return numberIn(evaluate(expression).value_or(""));
}

std::string Debugger::typeOf(const std::string& expression) {
    constexpr std::string_view kStart = "type = ";
    const std::string reply = run("ptype/mtr " + expression);
    if (!reply.starts_with(kStart)) return {};
    return reply.substr(kStart.size(), reply.find_last_not_of("\r\n") + 1 - kStart.size());
}

void Debugger::receiveBlock(Address start) {
    const std::string hex = fieldOf(nextReply(), "contents");
    blocks_[start] = hex.size() == 2 * kBlockSize ? hex : "";
}

const std::string& Debugger::blockAt(Address start) {
    used_.insert(start);
    if (!blocks_.contains(start)) {
        channel_.send(readCommand(start));
        receiveBlock(start);
    }
    return blocks_[start];
}

std::optional<std::uint64_t> Debugger::read(Address address, int size) {
    std::uint64_t value = 0;
    const std::string* hex = nullptr;
    for (int i = 0; i < size; ++i) {
        const Address place = (address + i) % kBlockSize;
        if (hex == nullptr || place == 0) hex = &blockAt(address + i - place);
        if (hex->empty()) return std::nullopt;
        std::uint64_t byte = 0;
        std::from_chars(hex->data() + 2 * place, hex->data() + 2 * place + 2, byte, 16);
        value |= byte << (8 * i);
    }
    return value;
}

}  // namespace bitqueens::check
