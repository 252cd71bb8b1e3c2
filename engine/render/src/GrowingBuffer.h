#pragma once

#include <lantern/rhi/Device.h>

namespace lantern
{
/// A buffer on the GPU that is replaced by a larger one when need be.
class GrowingBuffer
{
public:
    explicit GrowingBuffer(const char* name) : name_(name) {}

    /// To keep the content it records a copy, between barriers of its own.
    [[nodiscard]] Result<> Reserve(rhi::Device& device, std::size_t size, bool keepsContent = false)
    {
        if (buffer_ && size <= size_)
            return {};
        size += size / 2;
        rhi::Buffer larger = LN_TRY(device.CreateBuffer({name_, size}));
        if (keepsContent && buffer_)
        {
            rhi::CommandList commands = device.GetCommands();
            commands.Barrier(rhi::Access::Compute, rhi::Access::Copy);
            commands.CopyBuffer({buffer_}, {larger}, size_);
            commands.Barrier(rhi::Access::Copy, rhi::Access::Copy | rhi::Access::Compute | rhi::Access::Draw);
        }
        buffer_ = std::move(larger);
        size_ = size;
        return {};
    }

    operator rhi::BufferId() const { return buffer_; }

private:
    const char* name_;
    rhi::Buffer buffer_;
    std::size_t size_ = 0;
};
}
