#include "src/DeviceKeeper.h"

#include <lantern/core/Log.h>

namespace lantern::audio
{
DeviceKeeper::DeviceKeeper(Output output, TaskPool& tasks) : output_(output), tasks_(tasks)
{
    if (output == Output::None)
        return;
    Result<std::unique_ptr<Device>> opened = Device::Open(output);
    if (!opened)
    {
        LogWarning("{}, so the game runs silently", opened.error().message);
        return;
    }
    device_ = *std::move(opened);
    LogDebug("Sound plays through {}", device_->GetName());
}

void DeviceKeeper::DropLost()
{
    LogWarning("The audio device '{}' has gone, so the game runs silently until there is another", device_->GetName());
    device_.reset();
    secondsToSearch_ = SecondsBetweenSearches / 10;
}

void DeviceKeeper::Update(float dt)
{
    if (device_ || output_ != Output::Device)
        return;
    secondsToSearch_ -= dt;
    // On a worker, since a sound server may take long to answer.
    if (!search_ && secondsToSearch_ <= 0)
        search_.emplace(tasks_, [this](const std::atomic<bool>&) { found_ = Device::Open(output_).value_or(nullptr); });
    if (!search_ || !search_->IsDone())
        return;
    search_.reset();
    secondsToSearch_ = SecondsBetweenSearches;
    device_ = std::move(found_);
    if (device_)
        LogInfo("Sound plays through {}", device_->GetName());
}
}
