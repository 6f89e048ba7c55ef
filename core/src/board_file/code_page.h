// The encodings that Windows calls ANSI, decoded by the system.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bitqueens::board_file {

enum class CodePage { Chinese, Western };

class CodePageDecoder {
public:
    explicit CodePageDecoder(CodePage page);
    CodePageDecoder(const CodePageDecoder&) = delete;
    CodePageDecoder& operator=(const CodePageDecoder&) = delete;
    ~CodePageDecoder();

    /// Nothing if the bytes are not in this encoding, or if the system does not know it.
    std::optional<std::string> toUtf8(std::string_view bytes) const;

private:
    [[maybe_unused]] CodePage page_;
    [[maybe_unused]] void* converter_ = nullptr;
};

}  // namespace bitqueens::board_file
