#pragma once

#include <lantern/core/FunctionRef.h>
#include <lantern/core/Result.h>

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace lantern
{
struct BootStep
{
    std::string name;
    std::vector<std::string> needs; ///< Steps that must come before it.
    std::string reason;             ///< What it does, and why here.
    std::function<Result<>()> run;
    /// Also called when `run` failed, so it must cope with work half done. May be empty.
    std::function<void()> undo;
};

/// Boot as data. Shutdown is the same table backwards.
class ENGINE_API BootTable
{
public:
    /// Each fails, naming the cause, where the step's name is taken, a need would not come first, or the place has
    /// already been passed.
    [[nodiscard]] Result<> Append(BootStep step);
    [[nodiscard]] Result<> InsertAfter(std::string_view previous, BootStep step);

    [[nodiscard]] std::span<const BootStep> GetSteps() const { return steps_; }

    // For the engine only.

    /// Runs the steps in order until one fails, or `check` fails for the one that has just run.
    [[nodiscard]] Result<> Run(FunctionRef<Result<>(const BootStep&)> check);
    /// Undoes and drops the newest step that has begun, and returns its name. Empty when none is left.
    std::string UndoLast();

private:
    Result<> Insert(std::size_t place, BootStep step);
    [[nodiscard]] std::size_t Find(std::string_view name) const;

    std::vector<BootStep> steps_;
    std::size_t begun_ = 0;
};
}
