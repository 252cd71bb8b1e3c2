#pragma once

#include <lantern/testing/TestGame.h>
#include <lantern/transport/MemoryNetwork.h>

namespace lantern
{
/// A server and its clients in one test, each a TestGame, on a link in memory and one virtual clock. The same seed
/// loses the same packets. Step them through this, and not one by one.
class TESTING_API TestNetwork
{
public:
    /// Starts the server: a dedicated one, unless the URL has `listen`. Clients get the same options but for the URL.
    explicit TestNetwork(TestOptions options = {}, const net::LinkConditions& link = {}, std::uint64_t seed = 1,
                         const detail::TestProgram& program = detail::ThisTestProgram);
    ~TestNetwork();
    TestNetwork(const TestNetwork&) = delete;
    TestNetwork& operator=(const TestNetwork&) = delete;

    [[nodiscard]] TestGame& GetServer() const { return *games_.front(); }
    /// To change its conditions, or to watch or alter its packets.
    [[nodiscard]] net::MemoryNetwork& GetLink() const { return *link_; }

    /// Starts a client that has yet to connect. `options` are like "?Name=Ada". `adjust` may make it differ.
    TestGame& AddClient(std::string_view options = {}, const std::function<void(TestOptions&)>& adjust = {});
    /// The same, and plays until it has its controller. Throws if that does not happen.
    TestGame& Join(std::string_view options = {});
    /// Stops stepping a game, as if its process had hung or been killed, or steps it again.
    void SetFrozen(const TestGame& game, bool isFrozen);
    /// Ends a client in order.
    void Remove(const TestGame& client);

    /// As TestGame's, for all the games together.
    void Step(int frames = 1);
    void Play(double seconds);
    [[nodiscard]] bool PlayUntil(FunctionRef<bool()> isDone, double maxSeconds = 60);

private:
    const detail::TestProgram& program_;
    std::shared_ptr<net::MemoryNetwork> link_;
    TestOptions options_;
    std::vector<std::unique_ptr<TestGame>> games_;
    std::vector<const TestGame*> frozen_;
};
}
