// Text for the user that needs no Qt. The window translates it; the command line leaves it English.
#pragma once

#include <fmt/core.h>

#include <array>
#include <string>

namespace bitqueens {

inline constexpr std::array kLanguages{"en", "zh_CN"};

struct Msg {
#ifdef ONLY_FOR_LUPDATE
    // lupdate reads past the #ifdef, and takes the name of the context from here.
    Q_DECLARE_TR_FUNCTIONS(Msg)
#endif
    /// The translation of a literal. Number its placeholders: `{0}`, `{1}`.
    static std::string tr(const char* text) { return translator(text); }

    /// Set once, before any other thread starts.
    static inline std::string (*translator)(const char*) = [](const char* text) {
        return std::string(text);
    };
};

/// Fills the placeholders of a translated text.
template <class... Values>
std::string formatted(const std::string& text, const Values&... values) {
    return fmt::vformat(text, fmt::make_format_args(values...));
}

}  // namespace bitqueens
