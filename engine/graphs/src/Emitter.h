#pragma once

#include "src/Graph.h"
#include "src/Run.h"

#include <map>

namespace lantern::graphs
{
/// Writes the code of one event of a graph that has no mistakes.
class Emitter
{
public:
    /// Gives the graph's program an entry for each event, or a node a problem.
    static void EmitAll(Graph& graph);

    /// Works out an input, as a value of its pin's type. It is not to be changed.
    [[nodiscard]] Operand Read(const Input& input);
    /// The same in a copy, which keeps its value whatever then happens to a variable.
    [[nodiscard]] Operand ReadCopy(const Input& input);
    /// For inputs that are read only on one side of a jump, and so must be worked out again after it.
    void Conditionally(FunctionRef<void()> emit);

    [[nodiscard]] Operand GetOutput(const Node& node, std::size_t pin);
    /// Lets the output of a value be something that lies elsewhere already.
    void AliasOutput(const Node& node, std::size_t pin, Operand place);
    [[nodiscard]] Operand AddTemporary(const Type& type);

    /// Gives its place, for AimHere.
    std::size_t Add(Instruction op);
    void AddCopy(const Type& fromType, Operand from, const Type& toType, Operand to);
    [[nodiscard]] std::size_t AddJump();
    [[nodiscard]] std::size_t AddJumpUnless(Operand condition);
    [[nodiscard]] std::size_t GetPlace() const { return entry_.code.size(); }
    /// Makes an earlier instruction's jump lead to the next one that is added.
    void AimHere(std::size_t place);
    /// Goes on at the flow's node, or ends. The last one of a node costs nothing.
    void Follow(const Flow& flow);

    template <class T>
    [[nodiscard]] const T* Keep(T data)
    {
        return &program_.Keep<T>(std::move(data));
    }

private:
    Emitter(Program& program, std::size_t& instructionsLeft) : program_(program), instructionsLeft_(instructionsLeft) {}

    void EmitRun(const Node& start);
    void EmitNode(const Node& node, const Node::Emit& emit);
    [[nodiscard]] Operand ReadObject(const Input& input);

    using Pin = std::pair<const Node*, std::size_t>;

    Program& program_;
    std::size_t& instructionsLeft_;
    Entry entry_;
    std::uint32_t currentNode_ = 0;
    std::map<Pin, Operand> outputs_;
    std::vector<const Node*> freshValues_; ///< Those that the present step has worked out.
    std::vector<std::pair<std::size_t, const Node*>> jumps_;
};
}
