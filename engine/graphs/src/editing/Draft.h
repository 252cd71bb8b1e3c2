#pragma once

#include "src/GraphClass.h"

namespace lantern::graphs
{
/// The class of a document that is being edited, which nothing else can find or make.
class Draft
{
public:
    Draft(const ClassRegistry& registry, std::string className, Json json);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    [[nodiscard]] Graph& GetGraph() const { return *graph_; }

    const ClassRegistry& classes;
    const std::string name;
    const Json document;

private:
    [[nodiscard]] Result<const Class*> FindParent() const;

    std::optional<GraphClass> class_;
    Graph* graph_ = nullptr;
};
}
