#pragma once

#include <lantern/assets/detail/AssetKind.h>

namespace lantern
{
inline constexpr std::string_view CookedContentRoot = "/Intermediates/Cooked";

struct AssetKindFacts
{
    std::string_view noun;
    std::string_view sourceExtensions; ///< As a message lists them.
    std::string_view cookedExtension;
    std::string_view example;
};

[[nodiscard]] const AssetKindFacts& GetFacts(AssetKind kind);
}
