#pragma once

#include <lantern/modules/ModuleInterface.h>

#include <string_view>

namespace lantern
{
/// Lays a test's own content over the project's, between the mounting of /Game and the first map.
class TestingModule final : public ModuleInterface
{
public:
    /// Within the saved folder.
    static constexpr std::string_view ContentFolder = "TestContent";

    Result<> StartupModule(Engine& engine) override;
};
}
