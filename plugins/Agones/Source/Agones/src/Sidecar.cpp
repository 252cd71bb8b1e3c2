#include "src/Sidecar.h"

#include <lantern/core/Text.h>
#include <lantern/http/detail/Http.h>

#include <algorithm>
#include <utility>

namespace lantern::agones
{
namespace
{
Result<std::string> Call(std::uint16_t port, const http::Request& request, double seconds)
{
    Result<http::Response> answer = http::Send("127.0.0.1", port, request, seconds);
    if (!answer)
        return InContext(request.path, answer.error());
    if (answer->status != 200)
        return Failure("{}: status {}: {}", request.path, answer->status, ToPlainLine(Trim(answer->body), 200));
    return std::move(answer->body);
}

std::optional<std::string> FindOneMissing(const Players& players, const Players& from)
{
    const auto missing = std::ranges::find_if(players, [&](const std::string& each) { return !from.contains(each); });
    return missing == players.end() ? std::nullopt : std::optional(*missing);
}
}

Result<> Sidecar::Post(const std::string& path, const Json& body) const
{
    LN_TRY(Call(port_, {"POST", path, body.ToText()}, timeoutSeconds_));
    return {};
}

Result<Json> Sidecar::Get(const std::string& path) const
{
    return Json::Parse(LN_TRY(Call(port_, {"GET", path}, timeoutSeconds_)), path);
}

Result<> Sidecar::SendReady()
{
    // An earlier one may have counted though its answer was lost, and another would undo an allocation made since.
    if (std::exchange(hasTriedReady_, true))
    {
        const Json record = LN_TRY(Get("/gameserver"));
        const Json* status = record.Find("status");
        if (const Json* state = status ? status->Find("state") : nullptr; state && state->AsString() == "Allocated")
            return {};
    }
    return Post("/ready");
}

Result<> Sidecar::StepTowards(const Players& players)
{
    if (!listed_)
    {
        const Json list = LN_TRY(Get(listPath_));
        listed_.emplace();
        if (const Json* values = list.Find("values"))
            for (const Json& value : values->GetItems())
                listed_->insert(value.AsString());
        return {};
    }
    // Those who left go first, to make room.
    const std::optional<std::string> gone = FindOneMissing(*listed_, players);
    const std::optional<std::string> player = gone ? gone : FindOneMissing(players, *listed_);
    if (!player)
        return {};
    Json body = Json::Object();
    body.Add("value", *player);
    Result<> posted = Post(listPath_ + (gone ? ":removeValue" : ":addValue"), body);
    if (!posted)
        listed_.reset();
    else if (gone)
        listed_->erase(*player);
    else
        listed_->insert(*player);
    return posted;
}
}
