#pragma once

#include "src/os/Descriptor.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace lantern::os
{
/// Text of a fixed size, built with nothing that a signal handler may not call. What does not fit is dropped.
template <std::size_t Capacity>
class FixedText
{
public:
    FixedText& operator<<(std::string_view text)
    {
        size_ += text.copy(letters_.data() + size_, Capacity - 1 - size_);
        letters_[size_] = '\0';
        return *this;
    }

    FixedText& AddNumber(std::uint64_t number, unsigned base = 10)
    {
        if (number >= base)
            AddNumber(number / base, base);
        return *this << std::string_view("0123456789abcdef").substr(number % base, 1);
    }

    [[nodiscard]] std::string_view GetText() const { return {letters_.data(), size_}; }
    [[nodiscard]] const char* GetCString() const { return letters_.data(); }

private:
    std::array<char, Capacity> letters_{};
    std::size_t size_ = 0;
};

/// Where one thread was, and what it was doing.
struct ThreadSnapshot
{
    /// Call it in a signal handler, with the handler's third argument. The handler's own frames are left out.
    void Capture(const void* signalContext);

    FixedText<1024> heading;
    std::array<std::uintptr_t, 64> frames{};
    std::size_t frameCount = 0;
};

/// A crash or hang report. Safe in a signal handler, except where it says otherwise.
class Report
{
public:
    /// Not safe in a signal handler.
    static void SetFolder(const std::string& folder);

    /// Creates <folder>/<kind>-<time>-<process>.txt, with the build's identity below the title.
    Report(std::string_view kind, std::string_view title);

    [[nodiscard]] bool IsOpen() const { return static_cast<bool>(file_); }
    [[nodiscard]] std::string_view GetPath() const { return path_.GetText(); }

    void Write(std::string_view text) const { WriteAll(file_.Get(), text); }
    void WriteLogTail() const;
    /// Each frame as its library and offset.
    void WriteAddresses(const ThreadSnapshot& thread) const;

private:
    FixedText<4096> path_;
    Descriptor file_;
};

/// Each frame as function, file and line. Not safe in a signal handler.
std::string DescribeFrames(const ThreadSnapshot& thread);
}
