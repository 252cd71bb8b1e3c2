#pragma once

#include "src/Program.h"

#include <lantern/core/Result.h>
#include <lantern/object/Object.h>

namespace lantern::graphs
{
/// Ends a run. It is logged with the node that threw it.
struct Fault
{
    std::string message;
    /// Ends the runs that led to this one too.
    bool isRunaway = false;
};

/// What an event is given.
struct Trigger
{
    void* const* arguments = nullptr;
    void* result = nullptr;
    Result<>* outcome = nullptr; ///< For a hook that can refuse.
};

/// Counts against the steps of the outermost run on this thread. Only a loop stops as soon as they are used up, so that
/// it is the one to be named.
void SpendOnLoop();
void Spend(std::int64_t steps);
void SpendOnItems(std::size_t count);

/// One event of one object, from its start to its end, with the values of its nodes.
class Run : public std::enable_shared_from_this<Run>
{
public:
    /// Runs the event of that node until it ends or waits.
    static void Start(Program& program, std::size_t node, Object& self, const Trigger& trigger);

    Run(Program& program, const Entry& entry, Object& self, const Trigger& trigger);
    ~Run();
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    [[nodiscard]] void* At(Operand operand) const
    {
        return reinterpret_cast<void*>(bases_[operand.base] + operand.offset);
    }
    template <class T>
    [[nodiscard]] T& At(Operand operand) const
    {
        return *static_cast<T*>(At(operand));
    }
    [[nodiscard]] Object& GetSelf() const { return *reinterpret_cast<Object*>(bases_[Operand::Self]); }
    [[nodiscard]] Program& GetProgram() const { return program_; }
    [[nodiscard]] const Trigger& GetTrigger() const { return trigger_; }

    /// Where to go on once the flow has come to an end. `loop` is the instruction that jumps out, if it is a loop's.
    void Push(const Instruction* resume, const Instruction* loop);
    [[nodiscard]] const Instruction* Pop() { return depth_ == 0 ? nullptr : pending_[--depth_].resume; }
    /// Null outside a loop.
    [[nodiscard]] const Instruction* LeaveLoop();

    /// For an entry that waits. Gives what goes on from `next`, which may be called once, while the object lives.
    [[nodiscard]] std::function<void()> Suspend(const Instruction* next);

private:
    static constexpr std::size_t MaxNesting = 32;

    struct Pending
    {
        const Instruction* resume;
        const Instruction* loop;
    };

    void Execute(const Instruction* op);
    void Report(const Instruction& op, const Fault& fault) const;
    [[nodiscard]] std::string ListEnclosingLoops(const Instruction& op) const;

    Program& program_;
    const Entry& entry_;
    Trigger trigger_;
    std::uintptr_t bases_[3];
    const Run* outer_ = nullptr;
    std::size_t depth_ = 0;
    Pending pending_[MaxNesting];
    alignas(std::max_align_t) std::byte room_[256];
};
}
