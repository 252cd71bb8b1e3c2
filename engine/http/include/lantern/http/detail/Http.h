#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

/// Plain HTTP over IPv4, for probes, scrapers and sidecars. It has no TLS, so it is not for the open internet.
namespace lantern::http
{
struct Request
{
    std::string method; ///< GET or POST.
    std::string path;
    std::string body; ///< JSON.
};

struct Response
{
    int status = 200;
    std::string body;
    std::string contentType = "text/plain; charset=utf-8";
};

/// Answers on two threads of its own, one request for each connection.
class HTTP_API Server
{
public:
    /// Runs on either thread.
    using Handler = std::function<Response(const Request&)>;

    /// Port 0 is any that is free.
    [[nodiscard]] static Result<std::unique_ptr<Server>> Listen(const std::string& address, std::uint16_t port,
                                                                Handler handler);
    /// Waits for the requests that are being answered.
    virtual ~Server() = default;

    [[nodiscard]] virtual std::uint16_t GetPort() const = 0;
};

/// Blocks for about `seconds` at most. Fails where no answer came; an answer of any status is a value. Any thread.
[[nodiscard]] HTTP_API Result<Response> Send(const std::string& address, std::uint16_t port, const Request& request,
                                             double seconds);
}
