#pragma once

#include <lantern/core/Console.h>
#include <lantern/transport/detail/Host.h>

namespace lantern::variables
{
inline constexpr ConsoleVariable<std::string_view> NetVersion{"Net.Version", "",
                                                              "A client must have the same as its server"};
inline constexpr ConsoleVariable<int> NetBytesPerSecond{"Net.BytesPerSecond", 250'000,
                                                        "What a server may send each client", 1000, 1e9};
inline constexpr ConsoleVariable<int> NetCallsPerSecond{"Net.CallsPerSecond", 400,
                                                        "The remote calls that a client may make", 1, 1e6};
inline constexpr ConsoleVariable<int> NetCallBytesPerSecond{
    "Net.CallBytesPerSecond", 32'000, "What the arguments of a client's remote calls may take", 1000, 1e9};
inline constexpr ConsoleVariable<float> NetTimeoutSeconds{"Net.TimeoutSeconds", 15,
                                                          "The silence that ends a connection", 1, 3600};
inline constexpr ConsoleVariable<float> NetLoginSeconds{"Net.LoginSeconds", 20,
                                                        "The time to connect, and again to ask to log in", 1, 3600};
inline constexpr ConsoleVariable<float> NetLoadSeconds{"Net.LoadSeconds", 120,
                                                       "The time that a client has to load a map", 1, 3600};
inline constexpr ConsoleVariable<float> NetRejoinSeconds{
    "Net.RejoinSeconds", 300, "How long a server keeps the PlayerState of one who left", 0, 86400};
inline constexpr ConsoleVariable<float> NetInterpolationMs{"Net.InterpolationMs", 100,
                                                           "How far in the past a client shows movement", 0, 2000};
inline constexpr ConsoleVariable<float> SimulatedDelayMs{"Net.Simulate.DelayMs", 0,
                                                         "Added to what is sent, and to what is received", 0, 10000};
inline constexpr ConsoleVariable<float> SimulatedJitterMs{"Net.Simulate.JitterMs", 0,
                                                          "How much that delay varies, which reorders", 0, 10000};
inline constexpr ConsoleVariable<float> SimulatedLoss{"Net.Simulate.Loss", 0,
                                                      "The share of packets that are lost, each way", 0, 1};
inline constexpr ConsoleVariable<float> SimulatedDuplication{"Net.Simulate.Duplication", 0,
                                                             "The share that arrive twice", 0, 1};

[[nodiscard]] inline net::LinkConditions GetSimulatedLink(const Console& console)
{
    return {console.Get(SimulatedDelayMs) / 1000.0, console.Get(SimulatedJitterMs) / 1000.0, console.Get(SimulatedLoss),
            console.Get(SimulatedDuplication)};
}
}
