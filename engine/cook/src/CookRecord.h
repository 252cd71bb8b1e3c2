#pragma once

#include <lantern/cook/detail/ImportModel.h>

#include <optional>

namespace lantern
{
/// What an output was made from. It holds no path of the project, which may therefore move.
struct CookRecord
{
    /// None if it is missing or damaged, which only means cooking again.
    [[nodiscard]] static std::optional<CookRecord> Read(const std::string& path);
    [[nodiscard]] Result<> Write(const std::string& path) const;

    std::string recipe;              ///< Everything but the inputs that decides the output's bytes.
    std::vector<ImportInput> inputs; ///< The source is the first.
    ImportInput output;
};
}
