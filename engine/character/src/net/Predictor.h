#pragma once

#include "src/net/InputCodec.h"

#include <deque>

namespace lantern
{
/// A client's steps that the server has not yet confirmed, which it runs again when the server disagrees.
class Predictor
{
public:
    /// Numbers its inputs on from `sequence`.
    Predictor(Character& character, const detail::MoveReport& start, std::uint32_t sequence, detail::MoveRecord& record,
              std::vector<MoveEvent>& events);

    void Step(const StepInput& input);
    /// True if it had to run its steps again.
    bool Reconcile(const detail::MoveReport& report, const PredictionSettings& settings);

    struct Packet
    {
        std::uint32_t firstSequence;
        std::string inputs;
    };
    /// Nothing unless there has been a step since the last.
    [[nodiscard]] std::optional<Packet> TakePacket(const PredictionSettings& settings);
    [[nodiscard]] std::uint32_t GetSequence() const { return sequence_; }

private:
    struct PastStep
    {
        std::uint32_t sequence;
        std::string input;
        detail::MoveRecord record;
        std::string predicted;
    };

    struct FiredEvent
    {
        Name name;
        std::uint32_t sequence;
        int timeline;
    };

    [[nodiscard]] bool AreAlike(detail::MoveRecord first, detail::MoveRecord second,
                                const PredictionSettings& settings) const;
    void Run(PastStep& step, bool isFirstRun);
    [[nodiscard]] bool HasFired(Name event, std::uint32_t sequence);

    Character& character_;
    InputCodec codec_;
    detail::MoveRecord& record_;
    std::vector<MoveEvent>& events_;
    std::deque<PastStep> steps_; ///< The first is the last that the server has confirmed, or else the start.
    std::vector<FiredEvent> fired_;
    int timeline_ = 0; ///< Counts the replays.
    std::uint32_t sequence_;
    std::uint32_t sent_;
};
}
