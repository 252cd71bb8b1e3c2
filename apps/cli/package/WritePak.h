#pragma once

#include "package/PackagedContent.h"

#include <lantern/assets/detail/Pak.h>

namespace lantern::cli
{
struct PakRequest
{
    std::string path;
    bool isForServer = false;
    /// With it, the pak is a patch that holds only what differs.
    const detail::PakStack* base = nullptr;
    /// An earlier package, from which files that have not changed are taken ready compressed.
    const detail::PakStack* earlier = nullptr;
};

/// Writes the content that is reached, as the game reads it. Returns how many entries that took.
Result<std::size_t> WritePak(const PackagedContent& content, const PakRequest& request);
}
