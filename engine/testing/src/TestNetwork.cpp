#include <lantern/testing/TestNetwork.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace lantern
{
TestNetwork::TestNetwork(TestOptions options, const net::LinkConditions& link, std::uint64_t seed,
                         const detail::TestProgram& program)
    : program_(program), link_(std::make_shared<net::MemoryNetwork>(seed)), options_(std::move(options))
{
    link_->SetConditions(link);
    options_.network = link_;
    options_.workers = options_.workers.value_or(0);
    const Result<Url> url = Url::Parse(options_.url);
    options_.isServer = !url || !url->IsOptionOn("listen");
    games_.push_back(std::make_unique<TestGame>(options_, program_));
}

TestNetwork::~TestNetwork()
{
    while (!games_.empty())
        games_.pop_back();
}

TestGame& TestNetwork::AddClient(std::string_view options, const std::function<void(TestOptions&)>& adjust)
{
    TestOptions own = options_;
    own.isServer = false;
    own.url = Format("127.0.0.1:{}{}", GetServer().GetGameInstance().GetPort(), options);
    if (adjust)
        adjust(own);
    return *games_.emplace_back(std::make_unique<TestGame>(std::move(own), program_));
}

TestGame& TestNetwork::Join(std::string_view options)
{
    TestGame& client = AddClient(options);
    const Lifetime listening;
    std::optional<std::string> refusal;
    client.GetEngine().onDisconnected.Add(listening,
                                          [&](GameInstance&, const Disconnection& why) { refusal = why.text; });
    if (!PlayUntil([&] { return refusal || client.GetPlayer().GetController(); }, 120) || refusal)
        throw std::runtime_error(Format("The client did not join: {}", refusal.value_or("two minutes went by")));
    return client;
}

void TestNetwork::SetFrozen(const TestGame& game, bool isFrozen)
{
    std::erase(frozen_, &game);
    if (isFrozen)
        frozen_.push_back(&game);
}

void TestNetwork::Remove(const TestGame& client)
{
    if (&client == &GetServer())
        throw std::runtime_error("The server stays; to end it, have it execute 'quit'");
    SetFrozen(client, false);
    std::erase_if(games_, [&](const auto& each) { return each.get() == &client; });
}

void TestNetwork::Step(int frames)
{
    for (; frames > 0; --frames)
    {
        link_->Advance(1.0 / options_.framesPerSecond);
        for (const auto& game : games_)
            if (!std::ranges::contains(frozen_, game.get()))
                game->Step();
    }
}

void TestNetwork::Play(double seconds)
{
    static_cast<void>(PlayUntil([] { return false; }, seconds));
}

bool TestNetwork::PlayUntil(FunctionRef<bool()> isDone, double maxSeconds)
{
    for (long left = TestGame::CountFrames(maxSeconds, 1 / options_.framesPerSecond); !isDone(); --left)
    {
        if (left == 0)
            return false;
        Step();
    }
    return true;
}
}
