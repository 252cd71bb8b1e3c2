#include "src/Reporter.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace lantern::agones
{
Reporter::Reporter(const ServerMonitor& monitor, Settings settings)
    : monitor_(monitor),
      settings_(std::move(settings)),
      sidecar_(settings_.port, settings_.playerList, settings_.timeoutSeconds),
      thread_([this] { Run(); })
{
}

Reporter::~Reporter()
{
    {
        const std::scoped_lock lock(mutex_);
        wishes_.isStopping = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Reporter::Update(bool isReady, Players players)
{
    const std::scoped_lock lock(mutex_);
    if (wishes_.isReady == isReady && wishes_.players == players)
        return;
    wishes_.isReady = isReady;
    wishes_.players = std::move(players);
    changed_.notify_one();
}

void Reporter::Allocate()
{
    const std::scoped_lock lock(mutex_);
    ++wishes_.allocations;
    changed_.notify_one();
}

std::shared_ptr<const Json> Reporter::GetGameServer() const
{
    const std::scoped_lock lock(mutex_);
    return gameServer_;
}

void Reporter::Run()
{
    os::SetUpThread("Agones");
    std::unique_lock lock(mutex_);
    while (!wishes_.isStopping)
    {
        const Wishes wishes = wishes_;
        lock.unlock();
        const double next = CallSidecar(wishes);
        lock.lock();
        changed_.wait_for(lock, std::chrono::duration<double>(next - os::NowSeconds()),
                          [&] { return wishes_ != wishes; });
    }
    lock.unlock();
    const Result<> told =
        sidecar_.Post("/shutdown").or_else([this](const Error&) { return sidecar_.Post("/shutdown"); });
    if (!told)
        LogWarning("Agones was not told of the shutdown: {}", told.error().message);
}

double Reporter::CallSidecar(const Wishes& wishes)
{
    double next = INFINITY;
    const auto attempt = [&](Duty& duty, double pause, FunctionRef<Result<>()> call) {
        // Health goes between any two calls, so that slow ones cannot starve it.
        next = std::min(next, Attempt(health_, settings_.intervalSeconds,
                                      [this] { return monitor_.IsHealthy() ? sidecar_.Post("/health") : Result<>(); }));
        next = std::min(next, Attempt(duty, pause, call));
    };
    if (wishes.isReady && !hasSentReady_)
        attempt(ready_, 0, [this] {
            return sidecar_.SendReady().transform([this] {
                hasSentReady_ = true;
                LogInfo("Agones knows that the server is ready");
            });
        });
    if (hasSentReady_ && allocationsSent_ != wishes.allocations)
        attempt(allocation_, 0,
                [&] { return sidecar_.Post("/allocate").transform([&] { allocationsSent_ = wishes.allocations; }); });
    if (hasSentReady_ && !settings_.playerList.empty() && !sidecar_.IsListing(wishes.players))
        attempt(players_, 0, [&] {
            // Reading the list again is no success yet, or a full one would be tried without a pause.
            Result<> stepped = sidecar_.StepTowards(wishes.players);
            return stepped && players_.failures > 0 ? sidecar_.StepTowards(wishes.players) : stepped;
        });
    attempt(record_, settings_.intervalSeconds, [this] { return ReadGameServer(); });
    return next;
}

double Reporter::Attempt(Duty& duty, double pause, FunctionRef<Result<>()> call)
{
    constexpr int MaxDoublings = 4;
    if (const std::scoped_lock lock(mutex_); wishes_.isStopping || os::NowSeconds() < duty.due)
        return duty.due;
    const Result<> result = call();
    if (!result && duty.failures == 0)
        LogWarning("Cannot {} through Agones yet, and will keep trying: {}", duty.name, result.error().message);
    else if (result && duty.failures > 0)
        LogInfo("Can {} through Agones now", duty.name);
    if (!result)
        pause = std::ldexp(settings_.intervalSeconds, duty.failures - MaxDoublings);
    duty.failures = result ? 0 : std::min(duty.failures + 1, MaxDoublings);
    duty.due = os::NowSeconds() + pause;
    return duty.due;
}

Result<> Reporter::ReadGameServer()
{
    auto record = std::make_shared<const Json>(LN_TRY(sidecar_.Get("/gameserver")));
    const std::scoped_lock lock(mutex_);
    gameServer_.swap(record);
    return {};
}
}
