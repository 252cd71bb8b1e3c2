#pragma once

#include <lantern/rhi/detail/Device.h>

namespace lantern
{
/// A buffer on the GPU that is replaced by a larger one when need be.
class GrowingBuffer
{
public:
    explicit GrowingBuffer(const char* name) : name_(name) {}

    /// Outside any pass, since to keep the content it records a copy.
    [[nodiscard]] Result<> Reserve(rhi::Device& device, std::size_t size, bool keepsContent = false)
    {
        if (buffer_ && size <= size_)
            return {};
        size += size / 2;
        rhi::Buffer larger = LN_TRY(device.CreateBuffer({name_, size}));
        if (keepsContent && buffer_)
        {
            rhi::CommandList commands = device.GetCommands();
            commands.BeginPass({.name = "Upload", .work = rhi::Access::Copy, .reads = {buffer_}, .writes = {larger}});
            commands.CopyBuffer({buffer_}, {larger}, size_);
            commands.EndPass();
        }
        buffer_ = std::move(larger);
        size_ = size;
        address_ = device.GetAddress(buffer_);
        return {};
    }

    operator rhi::BufferId() const { return buffer_; }
    /// 0 until something is reserved.
    [[nodiscard]] rhi::Address GetAddress() const { return address_; }

private:
    const char* name_;
    rhi::Buffer buffer_;
    std::size_t size_ = 0;
    rhi::Address address_ = 0;
};
}
