#pragma once

#include "TestSupport.h"

#include <lantern/core/Json.h>
#include <lantern/http/detail/Http.h>

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

namespace lantern::test
{
/// Answers on loopback as the Agones sidecar does, or as badly as a test says.
class MockSidecar
{
public:
    enum class Mood
    {
        Well,
        Failing,
        LosingAnswers, ///< It carries out a POST, and then reports a failure.
        Stalled,
    };

    struct State
    {
        Mood mood = Mood::Well;
        std::string phase = "Scheduled";
        std::set<std::string> players;
        std::size_t capacity = 16;
        std::map<std::string, int> calls; ///< By path.
    };

    MockSidecar() { Open(); }
    ~MockSidecar() { SetMood(Mood::Well); }
    MockSidecar(const MockSidecar&) = delete;
    MockSidecar& operator=(const MockSidecar&) = delete;

    /// On the port that it had before, if any.
    void Open()
    {
        server_ = Must(http::Server::Listen("127.0.0.1", port_, [this](const auto& each) { return Answer(each); }));
        port_ = server_->GetPort();
    }
    void Close() { server_.reset(); }
    [[nodiscard]] std::uint16_t GetPort() const { return port_; }

    void Change(const std::function<void(State&)>& change)
    {
        const std::scoped_lock lock(mutex_);
        change(state_);
        changed_.notify_all();
    }
    void SetMood(Mood mood)
    {
        Change([mood](State& state) { state.mood = mood; });
    }
    [[nodiscard]] State Get() const
    {
        const std::scoped_lock lock(mutex_);
        return state_;
    }
    [[nodiscard]] int Count(const std::string& path) const { return Get().calls[path]; }

private:
    http::Response Answer(const http::Request& request)
    {
        std::unique_lock lock(mutex_);
        ++state_.calls[request.path];
        changed_.wait(lock, [this] { return state_.mood != Mood::Stalled; });
        if (state_.mood == Mood::Failing)
            return {503, "unavailable"};
        if (request.method == "GET")
            return Read(request.path);
        const http::Response answer = Write(request.path, Must(Json::Parse(request.body, request.path)));
        return state_.mood == Mood::LosingAnswers ? http::Response{504, "lost"} : answer;
    }

    [[nodiscard]] http::Response Read(const std::string& path) const
    {
        if (path == "/gameserver")
            return {200, Format(R"({{"object_meta": {{"name": "one"}}, "status": {{"state": "{}"}}}})", state_.phase)};
        if (path != "/v1beta1/lists/players")
            return {404, "not found"};
        Json values = Json::Array();
        for (const std::string& player : state_.players)
            values.Add(player);
        return {200,
                Format(R"({{"name": "players", "capacity": "{}", "values": {}}})", state_.capacity, values.ToText())};
    }

    http::Response Write(const std::string& path, const Json& body)
    {
        const std::map<std::string, std::string> phases{
            {"/ready", "Ready"}, {"/allocate", "Allocated"}, {"/shutdown", "Shutdown"}, {"/health", state_.phase}};
        bool isDone = phases.contains(path);
        if (isDone)
            state_.phase = phases.at(path);
        else if (path == "/v1beta1/lists/players:addValue")
            isDone =
                state_.players.size() < state_.capacity && state_.players.insert(body.Find("value")->AsString()).second;
        else if (path == "/v1beta1/lists/players:removeValue")
            isDone = state_.players.erase(body.Find("value")->AsString()) == 1;
        return {isDone ? 200 : 500, "{}"};
    }

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    State state_;
    std::uint16_t port_ = 0;
    std::unique_ptr<http::Server> server_;
};
}
