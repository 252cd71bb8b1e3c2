#include "TestSupport.h"

#include <lantern/http/detail/Http.h>

#include <latch>

namespace lantern::test
{
namespace
{
constexpr const char* Here = "127.0.0.1";

http::Response Echo(const http::Request& request)
{
    return {201, Format("{} {} {}", request.method, request.path, request.body)};
}
}

TEST(Http, CarriesARequestAndItsAnswer)
{
    const auto server = Must(http::Server::Listen(Here, 0, Echo));
    const http::Response answer = Must(http::Send(Here, server->GetPort(), {"POST", "/a:b", "{}"}, 60));
    EXPECT_EQ(answer.status, 201);
    EXPECT_EQ(answer.body, "POST /a:b {}");
}

TEST(Http, RefusesWhatIsTooLarge)
{
    const auto server = Must(http::Server::Listen(Here, 0, Echo));
    EXPECT_EQ(Must(http::Send(Here, server->GetPort(), {"GET", "/" + std::string(2000, 'a')}, 60)).status, 414);
    EXPECT_EQ(Must(http::Send(Here, server->GetPort(), {"POST", "/", std::string(5000, ' ')}, 60)).status, 413);
}

TEST(Http, ATakenPortAndNoAddressAreErrors)
{
    const auto server = Must(http::Server::Listen(Here, 0, Echo));
    const auto second = http::Server::Listen(Here, server->GetPort(), Echo);
    ASSERT_FALSE(second);
    EXPECT_THAT(second.error().message, testing::HasSubstr("the port is in use"));
    EXPECT_THAT(Refusal(http::Server::Listen("", 0, Echo)), testing::HasSubstr("an address"));
}

TEST(Http, GivesUpOnASilentServer)
{
    std::latch gaveUp(1);
    const auto server = Must(http::Server::Listen(Here, 0, [&](const http::Request&) {
        gaveUp.wait();
        return http::Response();
    }));
    EXPECT_FALSE(http::Send(Here, server->GetPort(), {"GET", "/"}, 0.05));
    gaveUp.count_down();
}
}
