#include "Harness.h"
#include "Links.h"

#include <lantern/object/GarbageCollector.h>

#include <algorithm>

namespace lantern::bench
{
namespace
{
constexpr std::size_t LinkCount = 1'000'000;
constexpr std::size_t GarbageCount = LinkCount / 10;
constexpr int ChangesPerFrame = 1000;

// A tree in shuffled order, as long play leaves a heap, with one more reference from each object to any other.
class LinkGraph
{
public:
    explicit LinkGraph(World& world) : anchor_(*world.SpawnActor<Anchor>())
    {
        for (std::size_t made = 0; made < LinkCount; ++made)
            kept_.push_back(&NewObject<Link>(anchor_));
        for (std::size_t left = kept_.size(); left > 1; --left)
            std::swap(kept_[left - 1], kept_[random_.Below(left)]);
        kept_.resize(LinkCount - GarbageCount);
        anchor_.top = kept_.front();
        for (std::size_t index = 1; index < kept_.size(); ++index)
        {
            Link& parent = *kept_[(index - 1) / 2];
            (index % 2 == 0 ? parent.left : parent.right) = kept_[index];
            kept_[index]->other = Pick();
        }
    }

    // In pairs that hold each other, and that refer into the tree. They fill the gaps that the last garbage left.
    void AddGarbage()
    {
        for (std::size_t made = 0; made < GarbageCount; made += 2)
        {
            Link& first = NewObject<Link>(anchor_);
            first.left = NewObject<Link>(anchor_);
            first.left->left = first;
            first.other = Pick();
        }
    }

    void ChangeReferences()
    {
        for (int change = 0; change < ChangesPerFrame; ++change)
            Pick()->other = Pick();
    }

    [[nodiscard]] std::size_t CountLinks() const
    {
        std::size_t count = 0;
        anchor_.GetWorld().ForEach<Link>([&](const Link&) { ++count; });
        return count;
    }

private:
    Link* Pick() { return kept_[random_.Below(kept_.size())]; }

    Anchor& anchor_;
    std::vector<Link*> kept_;
    Random random_{1};
};
}

// Whole frames are timed, at the default budget.
Result<Json> MeasureCollect()
{
    constexpr int Rounds = 15;
    Game game;
    auto& collector = game.GetWorld().GetServices().Get<GarbageCollector>();
    LinkGraph graph(game.GetWorld());
    collector.RequestFullCollection();
    game.RunFrame();

    const auto timeFrame = [&] { return TimeSeconds([&] { game.RunFrame(); }) * 1e3; };
    std::vector<double> full;
    std::vector<double> worst;
    std::vector<double> sliceCounts;
    for (int round = 0; round < Rounds * 2; ++round)
    {
        const bool isFull = round % 2 == 0;
        graph.AddGarbage();
        isFull ? collector.RequestFullCollection() : collector.RequestCollection();
        std::vector<double> slices;
        for (; collector.IsCollecting(); graph.ChangeReferences())
            slices.push_back(timeFrame());
        (isFull ? full : worst).push_back(std::ranges::max(slices));
        if (!isFull)
            sliceCounts.push_back(static_cast<double>(slices.size()));
        if (graph.CountLinks() != LinkCount - GarbageCount)
            return Failure("a collection left {} objects, so the figures mean nothing", graph.CountLinks());
    }

    Json figures = Json::Object();
    figures.Add("worst_slice_ms", Figure(Median(worst)));
    figures.Add("full_ms", Figure(Median(full)));
    figures.Add("slices", Figure(Median(sliceCounts)));
    return figures;
}
}
