#pragma once

#include "TestSupport.h"

#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/detail/Os.h>

namespace lantern::test
{
/// A blank project, into which a test cooks models from the sample files.
struct WithSamples : testing::Test
{
    void SetUp() override
    {
        if (!IsFolder(samples + "/kit"))
            GTEST_SKIP() << "LANTERN_TEST_DATA names no folder with the sample files";
        project = folder.Write("Game.lproj", R"({"Name": "Game"})");
    }
    void Cook(std::string_view sample, std::string_view path) const
    {
        const auto cooked =
            Must(os::RunProcess({{JoinPath(os::GetEngineBinaryFolder(), "lantern-cooker"), "cook-file",
                                  JoinPath(samples, sample), folder.GetPath() + GetCookedModelPath(path)}}));
        ASSERT_EQ(cooked.exitStatus, 0);
    }

    std::string samples = os::GetEnvironment("LANTERN_TEST_DATA").value_or("");
    Scratch folder;
    std::string project;
};
}
