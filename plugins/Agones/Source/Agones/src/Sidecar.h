#pragma once

#include <lantern/core/Json.h>

#include <cstdint>
#include <optional>
#include <set>
#include <string>

namespace lantern::agones
{
using Players = std::set<std::string>;

/// The sidecar's REST calls, each of which blocks. One thread.
class Sidecar
{
public:
    Sidecar(std::uint16_t port, std::string playerList, double timeoutSeconds)
        : port_(port), listPath_("/v1beta1/lists/" + std::move(playerList)), timeoutSeconds_(timeoutSeconds)
    {
    }

    [[nodiscard]] Result<> Post(const std::string& path, const Json& body = Json::Object()) const;
    [[nodiscard]] Result<Json> Get(const std::string& path) const;

    [[nodiscard]] Result<> SendReady();
    [[nodiscard]] bool IsListing(const Players& players) const { return listed_ == players; }
    /// One call that brings the list nearer to `players`, unless it IsListing them.
    [[nodiscard]] Result<> StepTowards(const Players& players);

private:
    std::uint16_t port_;
    std::string listPath_;
    double timeoutSeconds_;
    bool hasTriedReady_ = false;
    std::optional<Players> listed_; ///< Unknown at first, and after a call that may or may not have been carried out.
};
}
