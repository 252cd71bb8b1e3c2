#pragma once

#include <lantern/core/Result.h>
#include <lantern/replication/detail/Channel.h>

#include <vector>

/// The messages of joining and travel, which are all reliable. Each starts with its kind.
namespace lantern::net
{
inline constexpr std::uint32_t ProtocolVersion = 2;

enum class SessionMessage : std::uint8_t
{
    Hello,
    Welcome,
    Loaded,
};

/// A client's first words. The versions come first, and stay so in every later protocol.
struct Greeting
{
    [[nodiscard]] std::string Write() const;
    /// One of another protocol has only that.
    [[nodiscard]] static Result<Greeting> Read(Reader& in);

    std::uint32_t protocol = ProtocolVersion;
    std::string game;
    std::string version;
    std::string layouts;
    std::string options;
    std::string passwordProof;
    std::string ticket;
};

/// The map to load, on joining and at each travel.
struct Welcome
{
    [[nodiscard]] std::string Write() const;
    [[nodiscard]] static Result<Welcome> Read(Reader& in);

    std::uint32_t epoch = 0;
    std::string map;
    std::string transitionMap; ///< Empty unless the travel is seamless.
    std::vector<NetId> kept;
};

[[nodiscard]] std::string WriteLoaded(std::uint32_t epoch);
}
