#pragma once

#include "src/Node.h"
#include "src/Program.h"
#include "src/Scope.h"

#include <lantern/object/AssetPath.h>
#include <lantern/object/detail/Methods.h>
#include <lantern/world/detail/RuntimeClass.h>

#include <unordered_map>

namespace lantern::graphs
{
/// What runs for one hook or tick.
struct HookPlan
{
    /// A delegate that the object listens to from BeginPlay on.
    struct Listener
    {
        Name component; ///< Empty for the object itself.
        const Class* sourceClass = nullptr;
        const detail::Event* event = nullptr;
        std::size_t node = 0;
    };

    std::string name;
    bool replaces = false;
    std::vector<Listener> listeners;
    std::vector<std::size_t> starts;
    const Node* eventNode = nullptr;
};

/// A document's nodes while they are read and checked. It goes on after a mistake, to find the others.
class Graph
{
public:
    static constexpr std::size_t MaxNodes = 4096;
    static constexpr int MaxValueDepth = 128;
    using AssetNoter = std::function<void(AssetPath path, int line)>;

    /// All three must outlive it.
    Graph(const Json& document, Scope& names, Program& compiled);

    /// Reads the variables and events, which give the class its members.
    void DeclareMembers();
    /// Once the class has those, and a default object. Reads the other nodes, and every link and literal.
    void Check(const AssetNoter& noteAsset);

    /// Those of loose nodes do not count.
    [[nodiscard]] bool HasProblems() const;
    /// A line for each.
    [[nodiscard]] std::string ListProblems() const;
    /// The same, with the problems of loose nodes.
    [[nodiscard]] std::vector<std::string> ListWarnings() const;

    // The rest is for the kinds of nodes.

    [[nodiscard]] const Json& GetDocument() const { return document_; }
    /// Null if there is none.
    [[nodiscard]] Node* FindNode(std::string_view id) const;
    [[nodiscard]] Result<Node*> RequireNode(std::string_view id) const;
    /// The type of what is linked to an input, or of an object that its literal names. Null if there is neither, or if
    /// a mistake leaves it open.
    [[nodiscard]] const Type* FindGivenType(const Node& node, std::string_view input);
    /// Makes the class override a hook, or have a tick. Its id is its place in `hooks`.
    HookPlan& RequireHook(std::string_view name);

    Scope& scope;
    Program& program;
    std::vector<Node> nodes;
    std::vector<Problem> problems; ///< Those of no node.
    std::vector<Problem> warnings;
    detail::RuntimeMembers members;
    std::vector<HookPlan> hooks;

private:
    [[nodiscard]] std::vector<std::string> ListLines(std::span<const Problem> general, bool ofLooseNodes) const;
    void ListNodes();
    void Describe(Node& node);
    void CheckKeys(Node& node);
    void BindFlows(Node& node);
    void BindInputs(Node& node, const AssetNoter& noteAsset);
    [[nodiscard]] Result<> BindLink(Input& input);
    [[nodiscard]] Result<std::pair<Node*, std::size_t>> FindSource(const Json& link);

    const Json& document_;
    std::unordered_map<std::string, Node*> byLowerId_;
    int describingDepth_ = 0;
};
}
