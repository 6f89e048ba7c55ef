#include "board_file/code_page.h"

#if defined(_WIN32)
#include <utf8cpp/utf8.h>
#include <windows.h>

#include <algorithm>
#elif defined(__linux__)
// Only here is iconv sure to be part of the C library, with nothing more to link.
#include <iconv.h>

#include <cstdint>
#endif

namespace bitqueens::board_file {

#if defined(__linux__)

CodePageDecoder::CodePageDecoder(CodePage page)
    : page_(page),
      converter_(iconv_open("UTF-8", page == CodePage::Chinese ? "GB18030" : "CP1252")) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) converter_ = nullptr;
}

CodePageDecoder::~CodePageDecoder() {
    if (converter_ != nullptr) iconv_close(converter_);
}

std::optional<std::string> CodePageDecoder::toUtf8(std::string_view bytes) const {
    if (converter_ == nullptr) return std::nullopt;
    std::string text(3 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    if (iconv(converter_, &in, &unread, &out, &room) != 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

#else

CodePageDecoder::CodePageDecoder(CodePage page) : page_(page) {}
CodePageDecoder::~CodePageDecoder() = default;

std::optional<std::string> CodePageDecoder::toUtf8([[maybe_unused]] std::string_view bytes) const {
#if defined(_WIN32)
    // GBK is most of GB18030, and some systems have only that.
    const UINT chinese = IsValidCodePage(54936) ? 54936 : 936;
    const int size = static_cast<int>(bytes.size());
    std::u16string text(bytes.size(), u'\0');
    text.resize(MultiByteToWideChar(page_ == CodePage::Chinese ? chinese : 1252,
                                    MB_ERR_INVALID_CHARS, bytes.data(), size,
                                    reinterpret_cast<wchar_t*>(text.data()), size));
    // Windows turns the bytes that 1252 leaves undefined into control characters.
    const auto isUndefined = [](char16_t unit) { return unit >= 0x80 && unit < 0xA0; };
    if (!text.empty() && std::ranges::none_of(text, isUndefined)) return utf8::utf16to8(text);
#endif
    return std::nullopt;
}

#endif

}  // namespace bitqueens::board_file
