#pragma once

#include "src/Session.h"

#include <lantern/core/detail/ChildProcess.h>

namespace lantern::editor
{
/// Runs `lantern package` beside the editor, and shows how far it has come.
class PackagePanel
{
public:
    explicit PackagePanel(Session& session) : session_(session) {}
    /// Also while it does not show.
    void Update();
    void Draw();

private:
    [[nodiscard]] Result<> Start();

    Session& session_;
    std::unique_ptr<os::ChildProcess> child_;
    std::string output_;
    std::optional<int> exitStatus_;
    bool isForServer_ = false;
};
}
