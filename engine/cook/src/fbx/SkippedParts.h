#pragma once

#include <string>
#include <vector>

namespace lantern
{
/// Assimp passes over a damaged FBX object, and says so only to its log. While this exists, it collects what is said
/// on its own thread.
class SkippedParts
{
public:
    SkippedParts();
    ~SkippedParts();
    SkippedParts(const SkippedParts&) = delete;
    SkippedParts& operator=(const SkippedParts&) = delete;

    std::vector<std::string> reasons;
};
}
