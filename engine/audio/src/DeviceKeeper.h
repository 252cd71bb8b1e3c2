#pragma once

#include "src/Device.h"

#include <lantern/core/detail/BackgroundJob.h>

namespace lantern::audio
{
/// Holds the device, and looks for another while there is none.
class DeviceKeeper
{
public:
    DeviceKeeper(Output output, TaskPool& tasks);

    /// Null while there is none.
    [[nodiscard]] Device* Get() const { return device_.get(); }
    [[nodiscard]] Output GetOutput() const { return output_; }
    [[nodiscard]] bool IsLost() const { return output_ == Output::Device && device_ && !device_->IsConnected(); }
    /// The lost device's sources must have gone.
    void DropLost();
    void Update(float dt);

private:
    static constexpr float SecondsBetweenSearches = 3;

    Output output_;
    TaskPool& tasks_;
    float secondsToSearch_ = SecondsBetweenSearches;
    std::unique_ptr<Device> device_;
    std::unique_ptr<Device> found_;
    std::optional<detail::BackgroundJob> search_;
};
}
