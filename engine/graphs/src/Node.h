#pragma once

#include "src/Types.h"

#include <lantern/core/Json.h>
#include <lantern/graphs/detail/GraphEditing.h>

#include <functional>

namespace lantern::graphs
{
class Emitter;
struct Node;

/// A mistake in the file.
struct Problem
{
    int line = 0;
    std::string message;
    std::string pin; ///< The input whose link or literal is wrong, if it is that.
};

/// A pin's type is null where a mistake elsewhere leaves it open.
struct Input
{
    /// What it is where the node gives neither a link nor a literal.
    enum class Unset : std::uint8_t
    {
        Zero,
        Self,
        World,
        Refused,
        Skipped, ///< The node does without it.
    };

    std::string name;
    const Type* type = nullptr;
    Unset unset = Unset::Zero;
    const Property* property = nullptr; ///< Whose range a literal must keep to.
    Json fallback;                      ///< Stands in for a literal, in place of zero.
    bool takesFraction = false;         ///< It is whole only for want of a literal that is not.
    /// Of one that is Skipped: what is used in its place, in the form of a literal. It is only for an editor.
    std::function<Json()> showSkipped;

    // Graph::Check fills in the rest.
    const Json* given = nullptr;
    Node* source = nullptr;
    std::size_t sourcePin = 0;
    const void* constant = nullptr;
    Name component;
    bool isSelf = false;
};

struct Output
{
    std::string name;
    const Type* type = nullptr;
    bool isUsed = false;
};

struct Flow
{
    std::string name;
    bool startsRun = false; ///< As those of an event do.
    Node* next = nullptr;
};

/// A node of the file. Its kind gives it its pins, and the means to write its code.
struct Node
{
    using Role = NodeView::Role;
    using Emit = std::function<void(Emitter& out, const Node& node)>;

    enum class State : std::uint8_t
    {
        Unread,
        Reading,
        Read,
        Broken, ///< Its kind could not tell its pins, so it has those that its links name.
    };

    /// Null if it is absent or null.
    [[nodiscard]] const Json* FindKey(std::string_view key) const;
    /// The same, for a key that this kind of node understands. It must outlive the node.
    const Json* ReadSetting(std::string_view key);
    [[nodiscard]] Result<bool> ReadFlag(std::string_view key);
    /// Empty if it is absent.
    [[nodiscard]] Result<std::string_view> ReadText(std::string_view key);

    [[nodiscard]] std::span<const Json> GetGivenInputs() const;
    [[nodiscard]] const Json* FindGiven(std::string_view input) const;

    void SetRole(Role newRole, std::initializer_list<std::string_view> flowNames = {});
    /// An empty name becomes that of the type, and one that is taken gets a number.
    void AddOutput(std::string_view name, const Type* type);
    void Complain(std::string message, const Json* where = nullptr, std::string pin = {});

    std::size_t index = 0;
    std::string id;
    const Json* json = nullptr;
    State state = State::Unread;

    Role role = Role::Step;
    std::string title;
    std::string tooltip;
    std::vector<std::string_view> settings;
    std::vector<Input> inputs;
    std::vector<Output> outputs;
    std::vector<Flow> flows;
    Emit emit;      ///< Of a step or value.
    Emit emitStart; ///< Of whatever starts a run. Its outputs are then that run's.

    /// What a Return may give an event.
    const Type* resultType = nullptr;
    bool canRefuse = false;
    const Node* returnsFrom = nullptr;
    bool waits = false;

    std::vector<Problem> problems;
    bool isMalformed = false; ///< Its id or its kind is wrong, which no editor does and nothing excuses.
    bool isLoose = false;     ///< No event reaches it, so it gets no code and its problems are only warnings.
};

/// "Node" and "Pin" of "@Node.Pin". Empty for a literal.
[[nodiscard]] std::optional<std::pair<std::string_view, std::string_view>> ParseLink(const Json* given);
/// A parameter's name as a pin's.
[[nodiscard]] std::string Capitalize(std::string_view name);
/// Fails unless it is letters, digits and '_'.
[[nodiscard]] Result<> CheckName(std::string_view name);
}
