#pragma once

#include <lantern/core/Result.h>

#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace lantern::net
{
namespace transport
{
class Noise;
}

/// Names a player or a server.
struct TRANSPORT_API PublicKey
{
    /// Takes the 64 hexadecimal digits that ToText gives.
    [[nodiscard]] static Result<PublicKey> Parse(std::string_view hex);
    [[nodiscard]] std::string ToText() const;
    auto operator<=>(const PublicKey&) const = default;

    std::array<std::uint8_t, 32> bytes{};
};

/// A key pair. Any thread.
class TRANSPORT_API Identity
{
public:
    [[nodiscard]] static Identity Generate();
    /// The first of <folder>/<name>.key, <name>-2.key, ... that nobody holds, made on first use for its owner's eyes
    /// only. It is held as long as any copy lives, so several clients on one machine differ, and one that was killed
    /// gets its key back. A damaged file is an error, and is left as it is.
    [[nodiscard]] static Result<Identity> Claim(const std::string& folder, std::string_view name);
    [[nodiscard]] const PublicKey& GetPublicKey() const;

private:
    friend class transport::Noise;
    struct Keys;
    explicit Identity(std::shared_ptr<const Keys> keys) : keys_(std::move(keys)) {}

    std::shared_ptr<const Keys> keys_;
};
}
