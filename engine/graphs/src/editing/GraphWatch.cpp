#include "src/GraphClass.h"

namespace lantern::graphs
{
GraphWatch::GraphWatch(const Class& type)
{
    const auto* graphClass = dynamic_cast<const GraphClass*>(type.GetDescription().recipe);
    if (!graphClass)
        return;
    Program& program = graphClass->GetProgram();
    program_ = program.weak_from_this();
    ++program.watcherCount;
    for (const Program::Origin& node : program.nodes)
        seen_.push_back(node.watchedRuns);
}

GraphWatch::~GraphWatch()
{
    if (const std::shared_ptr<Program> program = program_.lock())
        --program->watcherCount;
}

std::vector<std::string> GraphWatch::TakeNodesThatRan()
{
    std::vector<std::string> ids;
    const std::shared_ptr<Program> program = program_.lock();
    for (std::size_t index = 0; program && index < seen_.size(); ++index)
        if (const Program::Origin& node = program->nodes[index];
            std::exchange(seen_[index], node.watchedRuns) != node.watchedRuns)
            ids.push_back(node.id);
    return ids;
}
}
