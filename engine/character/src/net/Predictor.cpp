#include "src/net/Predictor.h"

#include "src/Base.h"
#include "src/net/InputQueue.h"

#include <lantern/replication/detail/Wire.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr std::size_t MaxUnconfirmedSteps = 240;
/// How many steps a correction may shift an event, for it still to be the same one.
constexpr std::int64_t EventWindow = 20;
}

Predictor::Predictor(Character& character, const detail::MoveReport& start, std::uint32_t sequence,
                     detail::MoveRecord& record, std::vector<MoveEvent>& events)
    : character_(character), codec_(character), record_(record), events_(events), sequence_(sequence), sent_(sequence)
{
    record_ = start.record;
    codec_.Load(Prediction::Predicted, start.predicted);
    steps_.push_back({sequence, "", start.record, start.predicted});
}

void Predictor::Step(const StepInput& input)
{
    if (steps_.size() > MaxUnconfirmedSteps)
        steps_.pop_front();
    std::erase_if(fired_,
                  [&](const FiredEvent& each) { return each.sequence + EventWindow < steps_.front().sequence; });
    Run(steps_.emplace_back(++sequence_, codec_.WriteInput(input)), true);
}

// The step runs on what the server will read, and not on what was asked for.
void Predictor::Run(PastStep& step, bool isFirstRun)
{
    const std::ptrdiff_t known = std::ssize(events_);
    Stepper(character_, record_, events_).Run(codec_.ReadInput(step.input), isFirstRun);
    step.record = record_;
    step.predicted = codec_.Save(Prediction::Predicted);
    for (auto event = events_.begin() + known; event != events_.end();)
        event = HasFired(event->name, step.sequence) ? events_.erase(event) : event + 1;
}

// An event of an earlier timeline stands for the nearest one of its name in this.
bool Predictor::HasFired(Name event, std::uint32_t sequence)
{
    FiredEvent* nearest = nullptr;
    std::int64_t least = EventWindow + 1;
    for (FiredEvent& fired : fired_)
        if (const std::int64_t apart = std::abs(std::int64_t{fired.sequence} - sequence);
            fired.name == event && fired.timeline != timeline_ && apart < least)
        {
            nearest = &fired;
            least = apart;
        }
    (nearest ? *nearest : fired_.emplace_back()) = {event, sequence, timeline_};
    return nearest != nullptr;
}

bool Predictor::AreAlike(detail::MoveRecord first, detail::MoveRecord second, const PredictionSettings& settings) const
{
    constexpr float YawTolerance = 0.01F;
    FollowBase(first, character_.GetMovement().turnsWithBase);
    FollowBase(second, character_.GetMovement().turnsWithBase);
    const auto getCounts = [](const detail::MoveRecord& record) {
        return std::tuple(record.base.Get(), record.state.mode, record.state.isCrouching, record.jumps,
                          record.jumpWishSteps, record.clip, record.clipSteps, record.clipCount);
    };
    return getCounts(first) == getCounts(second) &&
           glm::distance(first.state.feet, second.state.feet) <= settings.tolerance &&
           glm::distance(first.state.velocity, second.state.velocity) * World::FixedStepSeconds <= settings.tolerance &&
           std::abs(WrapAngle(first.state.yaw - second.state.yaw)) <= YawTolerance;
}

bool Predictor::Reconcile(const detail::MoveReport& report, const PredictionSettings& settings)
{
    while (steps_.size() > 1 && steps_.front().sequence < report.sequence)
        steps_.pop_front();
    PastStep& confirmed = steps_.front();
    if (confirmed.predicted == report.predicted && AreAlike(confirmed.record, report.record, settings))
        return false;

    record_ = confirmed.record = report.record;
    confirmed.predicted = report.predicted;
    codec_.Load(Prediction::Predicted, report.predicted);
    ++timeline_;
    const std::string presentInput = codec_.Save(Prediction::MoveInput);
    for (std::size_t index = 1; index < steps_.size() && !character_.IsDestroyed(); ++index)
        Run(steps_[index], false);
    codec_.Load(Prediction::MoveInput, presentInput);
    return true;
}

std::optional<Predictor::Packet> Predictor::TakePacket(const PredictionSettings& settings)
{
    constexpr std::size_t MaxBytes = 900;
    const std::size_t unsent = sequence_ - std::exchange(sent_, sequence_);
    if (unsent == 0 || steps_.size() < 2)
        return std::nullopt;
    const auto resent =
        static_cast<std::size_t>(std::clamp(settings.resendSeconds, 0.0F, 2.0F) / World::FixedStepSeconds);
    const std::size_t most = std::min({std::max(resent, unsent), MaxInputsInPacket, steps_.size() - 1});

    std::size_t first = steps_.size() - 1;
    for (std::size_t size = steps_.back().input.size(); steps_.size() - first < most; --first)
    {
        size += steps_[first - 1].input == steps_[first].input ? 1 : steps_[first - 1].input.size() + 2;
        if (size > MaxBytes)
            break;
    }
    net::Writer out;
    for (std::size_t index = first; index < steps_.size(); ++index)
        out.Block(index > first && steps_[index].input == steps_[index - 1].input ? "" : steps_[index].input);
    return Packet{steps_[first].sequence, std::move(out.bytes)};
}
}
