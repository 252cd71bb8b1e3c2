#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>
#include <lantern/rhi/detail/Device.h>

#include <cstring>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace lantern::rhi
{
namespace
{
using testing::HasSubstr;
constexpr std::size_t MiB = std::size_t{1} << 20U;

class DeviceTest : public testing::Test
{
protected:
    void SetVariable(const char* name, const std::optional<std::string>& value)
    {
        previous_.emplace_back(name, os::GetEnvironment(name));
        os::SetEnvironment(name, value);
    }
    void TearDown() override
    {
        for (const auto& [name, value] : previous_)
            os::SetEnvironment(name, value);
    }

    static std::unique_ptr<Device> Open(std::size_t memoryLimit = 0)
    {
        return Device::Create({.validates = true, .forcesSoftware = true, .memoryLimit = memoryLimit}).value();
    }

    std::vector<std::string> log;

private:
    std::vector<std::pair<const char*, std::optional<std::string>>> previous_;
    LogListener listener_{[this](LogLevel, std::string_view line) { log.emplace_back(line); }};
};

TEST_F(DeviceTest, FallsBackToSoftwareAndSaysSoOnce)
{
    const TemporaryFolder folder;
    SetVariable("VK_DRIVER_FILES", folder / "absent.json");
    const auto device = Device::Create({});
    ASSERT_TRUE(device) << device.error().message;
    EXPECT_TRUE((*device)->GetInfo().isSoftware);
    EXPECT_THAT(log, testing::Contains(HasSubstr("in software")).Times(1));
    EXPECT_EQ(os::GetEnvironment("VK_DRIVER_FILES"), folder / "absent.json");
}

TEST_F(DeviceTest, SaysWhatToInstallWhenNothingCanDraw)
{
    const TemporaryFolder folder;
    SetVariable("VK_DRIVER_FILES", folder / "absent.json");
    SetVariable("LANTERN_SOFTWARE_VULKAN", std::nullopt);
    const auto device = Device::Create({});
    ASSERT_FALSE(device);
    EXPECT_THAT(device.error().message, HasSubstr("Install a Vulkan 1.3 driver"));
}

TEST_F(DeviceTest, ATextureComesBackAsItWasSent)
{
    const auto device = Open();
    const std::array<std::uint32_t, 5> pixelsAndMip{1, 2, 3, 4, 5};
    const Texture texture = device->CreateTexture({.size = {2, 2}, .mipCount = 2}).value();
    const Buffer copy = device->CreateBuffer({"copy", 16, MemoryKind::ReadBack}).value();
    ASSERT_TRUE(device->BeginFrame());
    const Upload upload = device->AllocateUpload(sizeof(pixelsAndMip)).value();
    std::memcpy(upload.memory, pixelsAndMip.data(), sizeof(pixelsAndMip));
    ASSERT_TRUE(device->AllocateUpload(40 * MiB)) << "growing must leave the first upload in place";
    device->GetCommands().FillTexture(upload.view, texture);
    device->GetCommands().ReadTexture(texture, {copy});
    ASSERT_TRUE(device->EndFrame());
    ASSERT_TRUE(device->WaitUntilIdle());
    EXPECT_EQ(std::memcmp(device->GetMapping(copy), pixelsAndMip.data(), 16), 0);
    EXPECT_EQ(device->CountValidationMessages(), 0U);
}

TEST_F(DeviceTest, AReleasedBufferLastsUntilItsFrameHasFinished)
{
    const auto device = Open();
    const std::size_t before = device->GetMemoryInUse();
    ASSERT_TRUE(device->BeginFrame());
    {
        const Buffer buffer = device->CreateBuffer({"brief", 2 * MiB}).value();
        device->GetCommands().CopyBuffer({buffer}, {buffer, MiB}, MiB);
    }
    for (std::size_t frame = 0; frame < FramesInFlight; ++frame)
    {
        EXPECT_EQ(device->GetMemoryInUse(), before + 2 * MiB);
        ASSERT_TRUE(device->EndFrame());
        ASSERT_TRUE(device->BeginFrame());
    }
    EXPECT_EQ(device->GetMemoryInUse(), before);
    EXPECT_EQ(device->CountValidationMessages(), 0U);
}

TEST_F(DeviceTest, ValidationReportsAMissingBarrier)
{
    const auto device = Open();
    const Buffer buffer = device->CreateBuffer({"contested", 64}).value();
    ASSERT_TRUE(device->BeginFrame());
    device->GetCommands().CopyBuffer({buffer}, {buffer, 16}, 16);
    device->GetCommands().CopyBuffer({buffer, 16}, {buffer, 32}, 16);
    EXPECT_EQ(device->CountValidationMessages(), 1U);
    EXPECT_THAT(log, testing::Contains(testing::AllOf(HasSubstr("SYNC-HAZARD"), HasSubstr("contested"))));
}

TEST_F(DeviceTest, PassesThatDeclareTheirBuffersNeedNoBarrierAndAreTimedByName)
{
    const auto device = Open();
    const Buffer first = device->CreateBuffer({"first", 16}).value();
    const Buffer second = device->CreateBuffer({"second", 16}).value();
    ASSERT_TRUE(device->BeginFrame());
    CommandList commands = device->GetCommands();
    for (const auto& [name, from, to] : {std::tuple<const char*, BufferId, BufferId>("There", first, second),
                                         {"Back", second, first},
                                         {"There", first, second},
                                         {"There", first, second}})
    {
        commands.BeginPass({.name = name, .work = Access::Copy, .reads = {from}, .writes = {to}});
        commands.CopyBuffer({from}, {to}, 16);
        commands.EndPass();
    }
    ASSERT_TRUE(device->EndFrame());
    ASSERT_TRUE(device->WaitUntilIdle());
    EXPECT_EQ(device->CountValidationMessages(), 0U);
    using testing::Field;
    using testing::StrEq;
    EXPECT_THAT(device->GetPassTimes(),
                testing::ElementsAre(Field(&PassTime::name, StrEq("Upload")), Field(&PassTime::name, StrEq("There")),
                                     Field(&PassTime::name, StrEq("Back"))));
}

TEST_F(DeviceTest, ThePipelineCacheIsKeptAndADamagedOneReplaced)
{
    const TemporaryFolder folder;
    const auto openAndClose = [&] {
        EXPECT_EQ(Device::Create({.validates = true, .forcesSoftware = true, .pipelineCache = folder / "Cache"})
                      .value()
                      ->CountValidationMessages(),
                  0U);
        return ReadFile(folder / "Cache", MiB).value();
    };
    const std::string whole = openAndClose();
    EXPECT_THAT(whole, testing::StartsWith("Lantern pipelines 1 "));
    for (const std::string& damaged :
         {whole.substr(0, whole.size() - 1), whole + "x", std::string("\n"), std::string()})
    {
        ASSERT_TRUE(WriteFile(folder / "Cache", damaged));
        EXPECT_EQ(openAndClose(), whole);
    }
}

TEST_F(DeviceTest, RefusesWhatDoesNotFit)
{
    const auto device = Open(16 * MiB);
    const auto buffer = device->CreateBuffer({"the ocean", 64 * MiB});
    ASSERT_FALSE(buffer);
    EXPECT_THAT(buffer.error().message, testing::AllOf(HasSubstr("out of memory"), HasSubstr("the ocean")));
    const auto texture = device->CreateTexture({"Mural.png", {1'000'000, 1}});
    ASSERT_FALSE(texture);
    EXPECT_THAT(texture.error().message, HasSubstr("Mural.png: a size of 1000000x1"));
}
}
}
