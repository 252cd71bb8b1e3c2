#pragma once

#include <span>
#include <string_view>

namespace lantern::ui
{
struct BuiltInFont
{
    std::string_view family;
    int weight = 400;
    bool isItalic = false;
    std::span<const unsigned char> bytes;
};

/// They are compiled in, so that an SDK, a package and a test all have them, and a server never does.
[[nodiscard]] std::span<const BuiltInFont> GetBuiltInFonts();
}
