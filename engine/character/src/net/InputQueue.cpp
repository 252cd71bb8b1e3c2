#include "src/net/InputQueue.h"

#include "src/net/InputCodec.h"

#include <lantern/replication/detail/Wire.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
void InputQueue::Receive(std::uint32_t firstSequence, std::string_view packet)
{
    constexpr std::size_t MaxWaiting = 256;
    net::Reader in(packet);
    std::string_view bytes;
    for (std::uint32_t index = 0; index < MaxInputsInPacket && in.HasMore(); ++index)
    {
        if (const std::string_view block = in.Block(InputCodec::MaxInputBytes); !block.empty())
            bytes = block;
        if (!in.IsValid() || firstSequence + index <= newest_)
            continue;
        newest_ = firstSequence + index;
        if (waiting_.size() == MaxWaiting)
            waiting_.pop_front();
        waiting_.push_back({newest_, std::string(bytes)});
    }
}

InputQueue::Plan InputQueue::PlanStep(const GameNetworkManager& settings)
{
    // Two honest clocks differ by less than this.
    constexpr float Drift = 0.001F;
    constexpr float Forgiveness = 0.02F;
    constexpr float MaxExcuse = 600;
    // So that one stall of the server, which leaves a pile of inputs, proves nothing.
    constexpr float MaxSuspicionAtOnce = 15;
    constexpr int MaxStepsAtOnce = 8;
    constexpr int Slack = 6;
    const auto toSteps = [](float seconds) { return static_cast<int>(std::lround(seconds / World::FixedStepSeconds)); };
    const int patience = toSteps(settings.patienceSeconds);
    const int buffer = toSteps(settings.inputBufferSeconds);

    credit_ = std::min(credit_ + 1 + Drift, static_cast<float>(patience + Slack));
    suspicion_ -= std::clamp(suspicion_, 0.0F, Forgiveness);
    if (waiting_.empty())
    {
        silentSteps_ = std::min(silentSteps_ + 1, patience + 1);
        if (silentSteps_ <= patience)
            return {};
        credit_ -= 1;
        suspicion_ = std::max(suspicion_ - 1, -MaxExcuse);
        return {.idles = true};
    }
    silentSteps_ = 0;

    const int waiting = static_cast<int>(waiting_.size());
    Plan plan{std::clamp(waiting - buffer, 1, MaxStepsAtOnce)};
    if (!settings.limitsMovementTime)
        return plan;
    plan.inputs = std::min(plan.inputs, static_cast<int>(credit_));
    credit_ -= static_cast<float>(plan.inputs);
    // What can never be paid for would only delay all that follows.
    const int unpaid = waiting - plan.inputs - static_cast<int>(credit_) - buffer;
    if (unpaid <= Slack)
        return plan;
    waiting_.erase(waiting_.begin(), waiting_.begin() + unpaid);
    suspicion_ += std::min(static_cast<float>(unpaid), MaxSuspicionAtOnce);
    plan.isTooFast = suspicion_ >= static_cast<float>(toSteps(settings.cheatSeconds));
    if (plan.isTooFast)
        suspicion_ = 0;
    return plan;
}

std::string InputQueue::Take()
{
    Input input = std::move(waiting_.front());
    waiting_.pop_front();
    taken_ = input.sequence;
    return std::move(input.bytes);
}
}
