#include <lantern/core/detail/Os.h>
#include <lantern/http/detail/Http.h>

#define CPPHTTPLIB_REQUEST_URI_MAX_LENGTH 1024
#define CPPHTTPLIB_LISTEN_BACKLOG 32
#define CPPHTTPLIB_SEND_FLAGS MSG_NOSIGNAL
#define CPPHTTPLIB_NO_DEFAULT_USER_AGENT
#include <httplib.h>

#include <chrono>
#include <system_error>
#include <thread>

namespace lantern::http
{
namespace
{
constexpr std::size_t ThreadCount = 2;
constexpr std::size_t MaxWaitingConnections = 32;
constexpr std::size_t MaxRequestBody = 4096;
constexpr std::size_t MaxResponseBody = std::size_t{4} << 20U;
constexpr int RequestSeconds = 2;

/// The library times each read alone, so a client that sent a byte now and then could keep a thread for good.
class DeadlineServer final : public httplib::Server
{
    bool process_and_close_socket(socket_t socket) override
    {
        const auto answer = [this](httplib::Stream& stream) {
            bool isClosed = false;
            return process_request(stream, "", 0, "", 0, true, isClosed, nullptr);
        };
        const bool isAnswered =
            svr_sock_ != INVALID_SOCKET &&
            httplib::detail::process_client_socket(socket, RequestSeconds, 0, RequestSeconds, 0, RequestSeconds * 1000,
                                                   std::chrono::steady_clock::now(), answer);
        httplib::detail::shutdown_socket(socket);
        httplib::detail::close_socket(socket);
        return isAnswered;
    }
};

class ListeningServer final : public Server
{
public:
    explicit ListeningServer(Handler handler)
    {
        const auto answer = [handler = std::move(handler)](const httplib::Request& in, httplib::Response& out) {
            Response response = handler({in.method == "HEAD" ? "GET" : in.method, in.path, in.body});
            out.status = response.status;
            out.set_content(std::move(response.body), response.contentType);
        };
        server_.Get(".*", answer).Post(".*", answer);
        server_.new_task_queue = [] {
            return new httplib::ThreadPool(ThreadCount, ThreadCount, MaxWaitingConnections);
        };
        server_.set_address_family(AF_INET).set_payload_max_length(MaxRequestBody).set_write_timeout(RequestSeconds);
        // The library's default, SO_REUSEPORT, would let two servers share a port unawares.
        server_.set_socket_options(
            [](socket_t socket) { httplib::set_socket_opt(socket, SOL_SOCKET, SO_REUSEADDR, 1); });
    }

    ~ListeningServer() override
    {
        server_.stop();
        if (acceptor_.joinable())
            acceptor_.join();
    }

    Result<> Start(const std::string& address, std::uint16_t port)
    {
        errno = 0;
        port_ = port == 0 ? server_.bind_to_any_port(address) : server_.bind_to_port(address, port) ? port : -1;
        if (const int cause = errno; port_ < 0)
            return Failure("cannot serve HTTP on {}:{}: {}", address, port,
                           cause == EADDRINUSE ? "the port is in use"
                           : cause == EACCES   ? "the port needs privileges"
                                               : "that is no IPv4 address of this machine");
        acceptor_ = std::thread([this] {
            os::SetUpThread("Http");
            server_.listen_after_bind();
        });
        // Until then, stop would do nothing.
        server_.wait_until_ready();
        return {};
    }

    [[nodiscard]] std::uint16_t GetPort() const override { return static_cast<std::uint16_t>(port_); }

private:
    DeadlineServer server_;
    std::thread acceptor_;
    int port_ = 0;
};
}

Result<std::unique_ptr<Server>> Server::Listen(const std::string& address, std::uint16_t port, Handler handler)
{
    // The library would take it for every interface.
    if (address.empty())
        return BadInput("an address to serve HTTP on is needed, such as 127.0.0.1");
    auto server = std::make_unique<ListeningServer>(std::move(handler));
    LN_TRY(server->Start(address, port));
    return server;
}

Result<Response> Send(const std::string& address, std::uint16_t port, const Request& request, double seconds)
{
    const std::chrono::milliseconds limit(std::max(static_cast<std::int64_t>(seconds * 1000), std::int64_t{1}));
    httplib::ClientImpl client(address, port);
    client.set_address_family(AF_INET);
    client.set_connection_timeout(limit);
    client.set_write_timeout(limit);
    client.set_max_timeout(limit);
    client.set_payload_max_length(MaxResponseBody);
    const httplib::Result answer = request.method == "POST"
                                       ? client.Post(request.path, request.body, "application/json")
                                       : client.Get(request.path);
    if (!answer)
        return Failure("no answer from {}:{}: {}", address, port, httplib::to_string(answer.error()));
    return Response{answer->status, answer->body, answer->get_header_value("Content-Type")};
}
}
