#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <string>
#include <vector>

namespace lantern
{
class Engine;
}

namespace lantern::replay
{
/// The note after each frame by which a replay knows that it still follows. With `checksActors` it has a hash of each
/// actor that has changed since the frame before.
class FrameCheck
{
public:
    explicit FrameCheck(bool checksActors) : checksActors_(checksActors) {}

    [[nodiscard]] std::string Write(const Engine& engine);
    /// The error says what differs.
    [[nodiscard]] Result<> Compare(const Engine& engine, std::string_view recorded);

private:
    bool checksActors_;
    std::vector<std::uint16_t> hashes_; ///< The recorded run's, by each actor's place.
};
}
