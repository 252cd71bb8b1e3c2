#pragma once

#include <lantern/core/Result.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lantern::os
{
/// A program that runs beside this one, and ends with this object at the latest.
class CORE_API ChildProcess
{
public:
    /// The first argument is the program. No shell is involved.
    [[nodiscard]] static Result<std::unique_ptr<ChildProcess>> Start(const std::vector<std::string>& arguments);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Never waits. Appends what it has printed since the last call, and gives its exit status once it has ended.
    std::optional<int> Poll(std::string& output);

private:
    explicit ChildProcess(int output) : output_(output) {}

    int output_;
    int id_ = 0;
    std::optional<int> exitStatus_;
};
}
