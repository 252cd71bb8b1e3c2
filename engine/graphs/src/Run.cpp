#include "src/Run.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/Memory.h>

#include <cstring>
#include <mutex>

namespace lantern::graphs
{
namespace
{
constexpr std::int64_t MaxSteps = 1'000'000;
constexpr std::int64_t UnitsPerStep = 16;
constexpr std::int64_t Overdraft = MaxSteps / 10 * UnitsPerStep;
constexpr int MaxNestedRuns = 64;
constexpr std::size_t MaxWaitingRuns = 262'144;

struct RunningThread
{
    const Run* innermost = nullptr;
    int depth = 0;
    std::int64_t unitsLeft = 0;
    bool hasRunAway = false;
};

[[gnu::tls_model("initial-exec")]] thread_local constinit RunningThread running;

void SpendUnits(std::int64_t units, std::int64_t floor)
{
    running.unitsLeft -= units;
    if (running.unitsLeft < floor) [[unlikely]]
        throw Fault{Format("stopped as endless, after {} steps in one event", MaxSteps), true};
}

bool IsPowerOfTen(std::uint64_t count)
{
    while (count % 10 == 0)
        count /= 10;
    return count == 1;
}

/// It keeps the code that it will go on in.
struct WaitingRun
{
    WaitingRun(std::shared_ptr<Program> code, std::shared_ptr<Run> waiting)
        : program(std::move(code)), run(std::move(waiting))
    {
        ++program->waitingCount;
    }
    ~WaitingRun() { --program->waitingCount; }
    WaitingRun(const WaitingRun&) = delete;
    WaitingRun& operator=(const WaitingRun&) = delete;

    std::shared_ptr<Program> program;
    std::shared_ptr<Run> run;
};
}

void SpendOnLoop()
{
    SpendUnits(UnitsPerStep, 0);
}

void Spend(std::int64_t steps)
{
    SpendUnits(steps * UnitsPerStep, -Overdraft);
}

void SpendOnItems(std::size_t count)
{
    SpendUnits(static_cast<std::int64_t>(count), -Overdraft);
}

void Run::Start(Program& program, std::size_t node, Object& self, const Trigger& trigger)
{
    // A class's default object exists before its code does.
    const Entry* entry = program.nodes[node].entry.get();
    if (!entry)
        return;
    if (entry->waits)
        std::make_shared<Run>(program, *entry, self, trigger)->Execute(entry->code.data());
    else
        Run(program, *entry, self, trigger).Execute(entry->code.data());
}

Run::Run(Program& program, const Entry& entry, Object& self, const Trigger& trigger)
    : program_(program), entry_(entry), trigger_(trigger)
{
    auto* frame = entry.frameSize <= sizeof(room_) ? room_ : static_cast<std::byte*>(detail::Allocate(entry.frameSize));
    std::memset(frame, 0, entry.frameSize);
    for (const Entry::Slot& slot : entry.slots)
        slot.type->construct(frame + slot.offset);
    bases_[Operand::Constant] = 0;
    bases_[Operand::Frame] = reinterpret_cast<std::uintptr_t>(frame);
    bases_[Operand::Self] = reinterpret_cast<std::uintptr_t>(&self);
}

Run::~Run()
{
    auto* frame = reinterpret_cast<std::byte*>(bases_[Operand::Frame]);
    for (const Entry::Slot& slot : entry_.slots)
        if (slot.type->destroy)
            slot.type->destroy(frame + slot.offset);
    if (frame != room_)
        detail::Free(frame);
}

void Run::Push(const Instruction* resume, const Instruction* loop)
{
    SpendOnLoop();
    if (depth_ == MaxNesting)
        throw Fault{Format("stopped as endless, with more than {} loops and sequences within each other", MaxNesting),
                    true};
    pending_[depth_++] = {resume, loop};
}

const Instruction* Run::LeaveLoop()
{
    while (depth_ > 0)
        if (const Instruction* loop = pending_[--depth_].loop)
            return loop->Jump();
    return nullptr;
}

std::function<void()> Run::Suspend(const Instruction* next)
{
    if (program_.waitingCount >= MaxWaitingRuns)
        throw Fault{Format("{} runs of this class are waiting already", MaxWaitingRuns)};
    trigger_ = {};
    return [next, waiting = std::make_shared<WaitingRun>(program_.shared_from_this(), shared_from_this())] {
        waiting->run->Execute(next);
    };
}

void Run::Execute(const Instruction* op)
{
    struct Leave
    {
        ~Leave()
        {
            running.innermost = outer;
            --running.depth;
        }
        const Run* outer;
    };

    outer_ = std::exchange(running.innermost, this);
    const Leave leave{outer_};
    if (running.depth++ == 0)
    {
        running.unitsLeft = MaxSteps * UnitsPerStep;
        running.hasRunAway = false;
    }
    try
    {
        if (running.depth > MaxNestedRuns) [[unlikely]]
            throw Fault{Format("stopped as an endless recursion, with {} events within each other", MaxNestedRuns),
                        true};
        Spend(1);
        if (program_.watcherCount == 0) [[likely]]
            while (op)
                op = op->handler(*op, *this);
        for (; op; op = op->handler(*op, *this))
            ++program_.nodes[op->node].watchedRuns;
    }
    catch (const Fault& fault)
    {
        Report(*op, fault);
    }
    catch (const detail::ForgivingActivity::FailedCheck& failed)
    {
        Report(*op, {failed.message});
    }
}

std::string Run::ListEnclosingLoops(const Instruction& op) const
{
    constexpr std::size_t LongEnough = 200;
    std::string text;
    for (const Run* run = this; run; run = run->outer_)
        for (std::size_t index = run->depth_; index > 0 && text.size() < LongEnough; --index)
            if (const Instruction* loop = run->pending_[index - 1].loop; loop && loop != &op)
                text += Format(", within the loop '{}'", run->program_.nodes[loop->node].id);
    return text;
}

void Run::Report(const Instruction& op, const Fault& fault) const
{
    if (trigger_.outcome)
        *trigger_.outcome = Failure("the graph of {} failed", GetSelf().GetClass().GetName());
    if (fault.isRunaway)
    {
        // With nothing left, the outer runs stop at their next step.
        running.unitsLeft = -Overdraft - 1;
        if (std::exchange(running.hasRunAway, true))
            return;
    }
    // A parallel tick may call a const hook.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    Program::Origin& origin = program_.nodes[op.node];
    if (IsPowerOfTen(++origin.faultCount))
        LogError("{}:{}: node '{}' of a {}: {}{}{}", program_.file, origin.line, origin.id,
                 GetSelf().GetClass().GetName(), fault.message, fault.isRunaway ? ListEnclosingLoops(op) : "",
                 origin.faultCount > 1 ? Format(" ({} times now)", origin.faultCount) : "");
}
}
