#pragma once

#include <lantern/core/Json.h>
#include <lantern/core/Math.h>
#include <lantern/core/Result.h>
#include <lantern/object/ClassRegistry.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// What a node editor needs of a Blueprint's graph. A `document` is a whole .lclass file; docs/graphs.md has the
/// format.
namespace lantern::graphs
{
struct Program;

/// From an output to an input. The flow enters a node through the input whose name is empty.
struct Wire
{
    std::string fromNode;
    std::string fromPin;
    std::string toNode;
    std::string toPin;

    [[nodiscard]] bool IsFlow() const { return toPin.empty(); }
    bool operator==(const Wire&) const = default;
};

struct PinView
{
    std::string name;
    bool isFlow = false;
    /// Null for a flow, and for a pin that takes its type from a link that it lacks. It lasts as long as the view.
    /// One that is whole only until it is given a fraction shows as a double.
    const Type* type = nullptr;
    std::string typeName; ///< Like "flow", "any", "float", "Actor" or "List<Name>".
    bool isLinked = false;
    /// Of an input that is not linked: its literal in the form of a map's values, or what it is without one.
    Json literal;
    bool hasLiteral = false;
};

/// A key of the node itself, such as the name of a custom event or the text of a Format. SetSetting changes it.
struct SettingView
{
    std::string key;
    Json value; ///< Null where the node does not give it.
};

struct NodeView
{
    enum class Role : std::uint8_t
    {
        Event, ///< The flow starts here.
        Step,  ///< The flow passes through.
        Value, ///< Worked out whenever a step needs it.
    };

    std::string id;
    std::string title;
    std::string tooltip;
    Role role = Role::Step;
    std::optional<Vec2> at;
    std::vector<PinView> inputs;  ///< Flows first. A node that is wrong still has the pins that its links use.
    std::vector<PinView> outputs; ///< Flows first.
    std::vector<SettingView> settings;
    std::vector<std::string> errors;
    bool isLoose = false; ///< No event reaches it, so its errors are only warnings.
};

struct PaletteEntry
{
    std::string title;
    std::string category;
    std::string tooltip;
    Json node; ///< For AddNode.
};

/// A document's graph as the compiler sees it. The document may be unsaved, and wrong in any way. Make a new view after
/// each change, on the game thread. It loads the Blueprints that the graph names, and must not outlast `classes`.
class GRAPHS_API GraphView
{
public:
    /// `className` is the file's name without its folder and extension.
    GraphView(const ClassRegistry& classes, std::string className, Json document);
    ~GraphView();
    GraphView(GraphView&& other) noexcept;
    GraphView& operator=(GraphView&& other) noexcept;

    /// In the order of the file.
    [[nodiscard]] std::span<const NodeView> GetNodes() const;
    [[nodiscard]] const NodeView* FindNode(std::string_view id) const;
    /// Both ends of each are among the nodes' pins, under exactly these names.
    [[nodiscard]] std::span<const Wire> GetWires() const;
    /// Those that belong to no node, such as a variable's.
    [[nodiscard]] std::span<const std::string> GetErrors() const;
    /// Whether any keeps the class from loading.
    [[nodiscard]] bool HasErrors() const;

    /// Fails with the reason. It checks the graph as it would be, so ask for the pin under the pointer and not for all.
    [[nodiscard]] Result<> CheckLink(const Wire& wire) const;

    /// Some thousand entries, by category and title: list them when the palette opens. `blueprints` are the names of
    /// the game's Blueprints, to cast to and spawn; none is loaded for it.
    [[nodiscard]] std::vector<PaletteEntry> ListPalette(std::span<const std::string> blueprints = {}) const;
    /// Null if there is no such variable, or it is wrong. It lasts as long as the view.
    [[nodiscard]] const Type* FindVariableType(std::string_view name) const;
    /// Each may also stand in "List<...>", and a class in "SubclassOf<...>" or "SoftHandle<...>".
    [[nodiscard]] std::vector<std::string> ListVariableTypes(std::span<const std::string> blueprints = {}) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

// Each of these gives the changed document, with all else as it was. One that names a missing node changes nothing.

/// An id that the document does not have yet, made from a title.
[[nodiscard]] GRAPHS_API std::string MakeNodeId(const Json& document, std::string_view title);
[[nodiscard]] GRAPHS_API Json AddNode(const Json& document, std::string_view id, const Json& node, Vec2 at);
[[nodiscard]] GRAPHS_API Json MoveNode(const Json& document, std::string_view id, Vec2 at);
/// With every link from and to it.
[[nodiscard]] GRAPHS_API Json RemoveNode(const Json& document, std::string_view id);
/// A flow output and a value input each have one link, so this replaces any that was there.
[[nodiscard]] GRAPHS_API Json Link(const Json& document, const Wire& wire);
[[nodiscard]] GRAPHS_API Json Unlink(const Json& document, const Wire& wire);
/// In place of the input's link, if it has one. Null takes the literal away.
[[nodiscard]] GRAPHS_API Json SetLiteral(const Json& document, std::string_view id, std::string_view pin,
                                         const Json& value);
/// Null takes the setting away.
[[nodiscard]] GRAPHS_API Json SetSetting(const Json& document, std::string_view id, std::string_view key,
                                         const Json& value);
/// `declaration` is like {"Type": "float", "Edit": true}. Null removes the variable. Its entry in Defaults goes when it
/// does, or when its type changes.
[[nodiscard]] GRAPHS_API Json SetVariable(const Json& document, std::string_view name, const Json& declaration);

/// Notes which nodes of a loaded Blueprint run, in any of its objects. A graph that nobody watches notes nothing.
/// Game thread only. It may outlast the class.
class GRAPHS_API GraphWatch
{
public:
    /// A class without a graph of its own gives a watch that sees nothing.
    explicit GraphWatch(const Class& type);
    ~GraphWatch();
    GraphWatch(const GraphWatch&) = delete;
    GraphWatch& operator=(const GraphWatch&) = delete;

    /// The ids of those that have run since the last call.
    [[nodiscard]] std::vector<std::string> TakeNodesThatRan();

private:
    std::weak_ptr<Program> program_;
    std::vector<std::uint64_t> seen_;
};
}
