#include "src/server/ServerState.h"

namespace lantern::net
{
std::string ReplicationServer::Explain(const Actor& actor, const Channel& channel) const
{
    const Recipient* connection = state_->Find(channel);
    const NetActor* record = state_->table.Find(actor);
    if (!detail::NetAccess::HasJoinedWorld(actor))
        return "no: it is deferred, and waits for FinishSpawning";
    if (actor.IsA<GameRules>())
        return "no: a GameMode exists only on the server";
    if (actor.GetNet().relevancy == Relevancy::Never)
        return "no: its relevancy is Never";
    if (!record || (!record->needsSurvey && record->settings.relevancy == Relevancy::Never))
        return "no: neither it nor a component has a Replicated property or a remote function; add one, or set its "
               "relevancy with SetNet";
    if (!connection || !connection->IsActive())
        return "no: the client is still loading the map";
    if (!connection->HasLevelOf(*record))
        return Format("no: the client is still loading the level {}", record->level->GetPath());

    const Copy* copy = connection->FindCopy(record->id);
    if (copy && !copy->isDescribed)
        return Format("not yet: it waits for its turn within the budget of {} bytes a second", limits.bytesPerSecond);
    if (copy)
        return Format("yes, as {}; {}", record->owner == connection ? "its own" : "another's",
                      copy->waitingSince != 0 ? "a change waits for its turn within the budget"
                      : record->isAwake       ? "it is moving"
                                              : "it is dormant until it changes");
    if (record->settings.relevancy == Relevancy::OwnerOnly)
        return "no: its relevancy is OwnerOnly, and no chain of owners leads from it to this client's controller";
    if (!record->grid || !connection->viewpoint)
        return "not yet: it, or the player's view, is new in this frame";
    return Format("no: it is {:.0f} m from the player's view, and its distance is {} m",
                  glm::length((record->location - *connection->viewpoint) * Vec3(1, 0, 1)), record->settings.distance);
}

std::string ReplicationServer::DescribeTraffic() const
{
    std::vector<std::pair<std::string, Traffic>> rows;
    for (const auto& [member, traffic] : state_->table.traffic)
        if (traffic.count > 0)
            rows.emplace_back(Format("{}.{}", member.first->GetName(), member.second), traffic);
    std::ranges::sort(rows, [](const auto& first, const auto& second) {
        return std::tie(second.second.bits, first.first) < std::tie(first.second.bits, second.first);
    });
    const double seconds = std::max(state_->world.GetRealTime() - state_->trafficSince, 1e-3);
    std::string text = Format("{:<44} {:>10} {:>12} {:>10}", Format("Sent to all clients in {:.1f} s", seconds),
                              "Times", "Bytes", "Bytes/s");
    for (const auto& [name, traffic] : rows)
        text += Format("\n{:<44} {:>10} {:>12} {:>10.0f}", name, traffic.count, traffic.bits / 8,
                       static_cast<double>(traffic.bits) / 8 / seconds);
    return text;
}

void ReplicationServer::ResetTraffic()
{
    for (auto& [member, traffic] : state_->table.traffic)
        traffic = {};
    state_->trafficSince = state_->world.GetRealTime();
}
}
