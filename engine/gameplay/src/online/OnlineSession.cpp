#include <lantern/core/Files.h>
#include <lantern/core/Json.h>
#include <lantern/core/Log.h>
#include <lantern/core/MainThreadQueue.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/OnlineSession.h>
#include <lantern/transport/detail/Identity.h>

namespace lantern
{
namespace
{
constexpr int BansFormatVersion = 1;
constexpr std::size_t MaxBansFileSize = std::size_t{64} << 20U;
}

const net::Identity& OnlineSession::GetKeys(bool isServer)
{
    std::shared_ptr<net::Identity>& keys = keys_[isServer ? 1 : 0];
    if (keys)
        return *keys;
    Result<net::Identity> claimed =
        folder_.empty() ? net::Identity::Generate()
                        : net::Identity::Claim(JoinPath(folder_, "Identity"), isServer ? "Server" : "Player");
    if (!claimed)
        LogWarning("{}; this run has a key that is not kept", claimed.error().message);
    keys = std::make_shared<net::Identity>(claimed ? *std::move(claimed) : net::Identity::Generate());
    return *keys;
}

std::string OnlineSession::GetPlayerIdentity()
{
    return detail::Exchange(GetServices().Find<detail::Tape>(), detail::Tape::Lane::Identity,
                            GetKeys(false).GetPublicKey().ToText());
}

std::string OnlineSession::GetServerKey()
{
    return detail::Exchange(GetServices().Find<detail::Tape>(), detail::Tape::Lane::Identity,
                            GetKeys(true).GetPublicKey().ToText());
}

void OnlineSession::StartSearch(std::function<void(std::vector<SessionListing>)> onFound)
{
    GetServices().Get<MainThreadQueue>().Post(GetLifetime(), [onFound = std::move(onFound)] { onFound({}); });
}

void OnlineSession::Join(const SessionListing& listing, std::string_view options)
{
    GetGameInstance(*this)->ConnectToServer(Format(
        "{}{}{}{}", listing.address, listing.serverKey.empty() ? "" : "?ServerKey=", listing.serverKey, options));
}

Result<> OnlineSession::LoadBans()
{
    const std::string file = JoinPath(folder_, "Bans.json");
    if (!hasLoadedBans_ && !folder_.empty() && IsFile(file))
    {
        const Json json = LN_TRY(Json::Parse(LN_TRY(ReadFile(file, MaxBansFileSize)), file));
        JsonFields fields = LN_TRY(JsonFields::Open(json, file, "the list of bans"));
        LN_TRY(fields.ReadFormatVersion(BansFormatVersion));
        const Json* bans = fields.Find("Bans");
        if (bans && bans->GetKind() != Json::Kind::Object)
            return BadInput(R"({}: 'Bans' must be like {{"identity": "reason"}}, not {})", fields.Locate("Bans"),
                            bans->Describe());
        for (const Json& ban : bans ? bans->GetItems() : std::span<const Json>())
        {
            const Result<net::PublicKey> key = net::PublicKey::Parse(Trim(ban.GetKey()));
            if (!key)
                return InContext(Format("{}:{}", file, ban.GetLine()), key.error());
            if (ban.GetKind() != Json::Kind::String)
                return BadInput("{}:{}: a ban's reason must be text, not {}", file, ban.GetLine(), ban.Describe());
            bans_.emplace(key->ToText(), ban.AsString());
        }
        fields.WarnOfUnknownKeys();
    }
    hasLoadedBans_ = true;
    return {};
}

Result<> OnlineSession::SaveBans() const
{
    Json json = Json::Object();
    json.Add("FormatVersion", BansFormatVersion);
    Json& bans = json.Add("Bans", Json::Object());
    for (const auto& [identity, reason] : bans_)
        bans.Add(identity, reason);
    return folder_.empty() ? Result<>() : WriteFile(JoinPath(folder_, "Bans.json"), json.ToText());
}

Result<> OnlineSession::Ban(const std::string& identity, const std::string& reason)
{
    // What is not UTF-8 would make the whole file unreadable.
    bans_[LN_TRY(net::PublicKey::Parse(identity)).ToText()] = ToPlainLine(reason, reason.size());
    LN_TRY(LoadBans());
    return SaveBans();
}

Result<> OnlineSession::Unban(const std::string& identity)
{
    LN_TRY(LoadBans());
    if (bans_.erase(ToLower(identity)) == 0)
        return BadInput("nobody with the identity '{:.80}' is banned", identity);
    return SaveBans();
}
}
