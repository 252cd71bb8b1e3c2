#pragma once

#include <lantern/core/Json.h>

#include <memory>

namespace lantern
{
/// A service, found with GetServices().Find<Agones>(), and null unless this server has a sidecar. No call waits for it.
class AGONES_API Agones
{
public:
    /// Marks this server as in use, so that its fleet does not scale it away. It is sent after Ready, until it is
    /// taken.
    virtual void Allocate() = 0;
    /// The GameServer record, read every few seconds. Null until the sidecar has answered.
    [[nodiscard]] virtual std::shared_ptr<const Json> GetGameServer() const = 0;

protected:
    ~Agones() = default;
};
}
