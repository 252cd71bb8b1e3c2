#pragma once

#include <lantern/core/Console.h>

namespace lantern::variables
{
inline constexpr ConsoleVariable<int> ServerMatches{"Server.Matches", 1,
                                                    "How many matches a dedicated server starts with", 1, 256};
inline constexpr ConsoleVariable<int> ServerIdleTickRate{
    "Server.IdleTickRate", 1, "A dedicated server's frames a second with nobody connected; 0 never slows it", 0, 1000};
inline constexpr ConsoleVariable<float> ServerHealthSeconds{
    "Server.HealthSeconds", 5, "A server is unhealthy once no frame has ended for this long", 0.1F, 86400};
inline constexpr ConsoleVariable<int> ServerHttpPort{
    "Server.HttpPort", -1, "Where a dedicated server offers health and metrics; 0 is any free port, -1 none", -1,
    65535};
inline constexpr ConsoleVariable<std::string_view> ServerHttpBind{"Server.HttpBind", "127.0.0.1",
                                                                  "The address of that port; 0.0.0.0 is every one"};
}
