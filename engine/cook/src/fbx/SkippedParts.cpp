#include "src/fbx/SkippedParts.h"

#include <assimp/DefaultLogger.hpp>
#include <assimp/NullLogger.hpp>

#include <string_view>

namespace lantern
{
namespace
{
thread_local SkippedParts* collectingParts = nullptr;

struct SkippedPartLogger final : Assimp::NullLogger
{
    void OnError(const char* message) override
    {
        constexpr std::size_t MaxReasons = 10;
        const std::string_view text = message;
        if (collectingParts && collectingParts->reasons.size() < MaxReasons &&
            (text.starts_with("FBX-DOM") || text.starts_with("FBX-Parser")))
            collectingParts->reasons.emplace_back(text);
    }
};

/// Assimp has one logger for the process, and owns it.
void InstallSkippedPartLogger()
{
    [[maybe_unused]] static const bool IsInstalled = (Assimp::DefaultLogger::set(new SkippedPartLogger), true);
}
}

SkippedParts::SkippedParts()
{
    InstallSkippedPartLogger();
    collectingParts = this;
}

SkippedParts::~SkippedParts()
{
    collectingParts = nullptr;
}
}
