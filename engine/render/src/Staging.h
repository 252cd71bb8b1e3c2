#pragma once

#include <lantern/rhi/detail/Device.h>

#include <cstring>
#include <ranges>

namespace lantern
{
/// Copies items into the open frame's upload memory.
template <std::ranges::contiguous_range Items>
[[nodiscard]] Result<rhi::Upload> Stage(rhi::Device& device, const Items& items)
{
    const std::span<const std::byte> bytes = std::as_bytes(std::span(items));
    const rhi::Upload upload = LN_TRY(device.AllocateUpload(bytes.size()));
    if (!bytes.empty())
        std::memcpy(upload.memory, bytes.data(), bytes.size());
    return upload;
}

/// A pass that copies them to the start of a buffer.
template <std::ranges::contiguous_range Items>
[[nodiscard]] Result<> Send(rhi::Device& device, const char* pass, const Items& items, rhi::BufferId buffer)
{
    const rhi::Upload upload = LN_TRY(Stage(device, items));
    rhi::CommandList commands = device.GetCommands();
    commands.BeginPass({.name = pass, .work = rhi::Access::Copy, .writes = {buffer}});
    commands.CopyBuffer(upload.view, {buffer}, std::span(items).size_bytes());
    commands.EndPass();
    return {};
}
}
