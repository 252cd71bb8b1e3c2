#pragma once

#include <lantern/object/detail/RuntimeTypes.h>

#include <memory>
#include <string>
#include <vector>

namespace lantern::graphs
{
class Run;

/// Where a value lies.
struct Operand
{
    enum Base : std::uint8_t
    {
        Constant, ///< Its offset is its address.
        Frame,
        Self,
    };

    std::uint64_t base : 2 = Constant;
    std::uint64_t offset : 62 = 0;

    [[nodiscard]] Operand Plus(std::size_t bytes) const { return {base, offset + bytes}; }
};

struct Instruction
{
    /// Gives the instruction that is to run next, or null at the end of the run. It may throw a Fault.
    using Handler = const Instruction* (*)(const Instruction& op, Run& run);

    template <class T>
    [[nodiscard]] const T& Get() const
    {
        return *static_cast<const T*>(data);
    }
    [[nodiscard]] const Instruction* Next() const { return this + 1; }
    [[nodiscard]] const Instruction* Jump() const { return this + jump; }

    Handler handler = nullptr;
    Operand out;
    Operand a;
    Operand b;
    Operand c;
    const void* data = nullptr;
    std::int32_t jump = 0;
    std::uint32_t node = 0;
};

/// The code of one event, and the layout of the frame that each of its runs has.
struct Entry
{
    struct Slot
    {
        const Type* type;
        std::size_t offset;
    };

    std::vector<Instruction> code;
    std::size_t frameSize = 0;
    std::vector<Slot> slots; ///< Those that are not simply zero.
    bool waits = false;
};

/// A class's compiled graph.
struct Program : std::enable_shared_from_this<Program>
{
    struct Origin
    {
        std::string id;
        int line = 0;
        std::unique_ptr<Entry> entry; ///< Null unless a run starts at this node.
        std::uint64_t faultCount = 0;
        std::uint64_t watchedRuns = 0;
    };

    /// Keeps a constant, or what an instruction's `data` points to.
    template <class T, class... Args>
    T& Keep(Args&&... arguments)
    {
        auto made = std::make_shared<T>(std::forward<Args>(arguments)...);
        kept.push_back(made);
        return *made;
    }

    /// Shared by an engine's graphs, whose values may have each other's types.
    std::shared_ptr<detail::RuntimeTypes> types;
    std::string file;
    std::vector<Origin> nodes;
    std::vector<std::shared_ptr<const void>> kept;
    int watcherCount = 0;
    std::size_t waitingCount = 0;
};
}
