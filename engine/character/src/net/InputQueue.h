#pragma once

#include <lantern/gameplay/GameNetworkManager.h>

#include <deque>
#include <string>

namespace lantern
{
/// A packet of inputs is a row of blocks, of which an empty one repeats the one before.
inline constexpr std::size_t MaxInputsInPacket = 120;

/// The server's queue of one client's inputs, and its budget: each step of the server's pays for one of the client's.
/// Steps that the client is late with are saved up, so lag costs it nothing.
class InputQueue
{
public:
    struct Plan
    {
        int inputs = 0;
        bool idles = false; ///< The client has been silent for too long, and gets one step without input.
        bool isTooFast = false;
    };

    void Receive(std::uint32_t firstSequence, std::string_view packet);
    /// Once for each of the server's steps. Take then gives that many inputs.
    [[nodiscard]] Plan PlanStep(const GameNetworkManager& settings);
    [[nodiscard]] std::string Take();
    /// Of the last input that was taken.
    [[nodiscard]] std::uint32_t GetSequence() const { return taken_; }

private:
    struct Input
    {
        std::uint32_t sequence;
        std::string bytes;
    };

    std::deque<Input> waiting_;
    std::uint32_t newest_ = 0;
    std::uint32_t taken_ = 0;
    float credit_ = 0;    ///< In steps.
    float suspicion_ = 0; ///< Refused steps that nothing explains.
    int silentSteps_ = 0;
};
}
